#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "tests/editor/audit/Audited.h"
#include "tests/support/Checks.h"
#include "tests/support/Figured.h"

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// Plays the light by sight, and records it.
class Player {
public:
    explicit Player(const LevelBuilder& level) : m_world(level.build()), m_recorder(m_world) {}

    Player& hold(Input input, Tick ticks)
    {
        for (Tick tick = 0; tick < ticks; ++tick)
            m_recorder.step(input, m_events);
        return *this;
    }

    Player& wait(Tick ticks) { return hold({}, ticks); }
    Player& cast() { return hold({Button::Act}, 1); }

    /// Gives up after five seconds.
    Player& runTo(double x)
    {
        for (int tick = 0; tick < 300 && m_recorder.state().actor(Actor::Light).feet.x < toUnits(x); ++tick)
            hold({Button::Right}, 1);
        return *this;
    }

    /// It expects a win if it has won.
    Replay replay() const { return m_recorder.replay(); }

private:
    World m_world;
    Recorder m_recorder;
    Events m_events;
};

/// A plate at 4, and its door at 14, with that many tiles of crumble before it.
LevelBuilder corridor(double crumble)
{
    LevelBuilder level{30, 12};
    level.add(Wall, {0, 0, 1, 12}).add(Wall, {29, 0, 1, 12}).add(Light, {2, 9}).add(Goal, {16, 9});
    level.add(Platform, {1, 10, 13 - crumble, 2}).add(Platform, {14, 10, 15, 2});
    if (crumble > 0)
        level.add(Crumble, {14 - crumble, 10, crumble, 1});
    level.add(Plate, {4, 9}).with(Field::Channel, "a");
    return level.add(Door, {14, 0, 1, 10}).with(Field::Channel, "a");
}

/// Crosses the plate, casts, and runs for the door as late as still wins. Throws if nothing does.
Replay dashThrough(const LevelBuilder& level, Tick firstWait, Tick onThePlate, double castAt = 9)
{
    for (Tick wait = 200; wait >= 0; --wait) {
        Player player{level};
        player.wait(firstWait)
            .runTo(4.2)
            .wait(onThePlate)
            .runTo(castAt)
            .cast()
            .wait(wait)
            .hold({Button::Right}, 90);
        if (player.replay().expect == Expectation::Win)
            return player.replay();
    }
    throw std::runtime_error{"no dash wins"};
}

Replay asAttempt(std::vector<InputRun> inputs)
{
    return {.inputs = std::move(inputs), .expect = Expectation::Lose};
}

/// A pause at the start is reflected onto a plate at 16.
LevelBuilder hall(double plateWidth)
{
    LevelBuilder level = walledFloor().add(Light, {4, 9}).add(Shrine, {10, 9}).add(Goal, {22, 9});
    level.add(Plate, {16, 9, plateWidth, 1}).with(Field::Channel, "a");
    return level.add(Door, {19, 0, 1, 10}).with(Field::Channel, "a");
}

} // namespace

class EchoRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aWaitOnCrumbleForABriefPress()
    {
        const auto saidWithWin = [](double crumble, Tick onThePlate) {
            const LevelBuilder level = corridor(crumble);
            return Audited{level}.keep(dashThrough(level, 180, onThePlate)).said("wait-on-crumble");
        };
        QVERIFY_HAS(saidWithWin(2, 0),
                    "warning wait-on-crumble: the player waits on crumble for door `door`");
        QCOMPARE(saidWithWin(1, 0), "");
        QCOMPARE(saidWithWin(2, 60), "");
        QVERIFY_HAS(said(corridor(2), "wait-on-crumble"), "note wait-on-crumble");
        QCOMPARE(said(corridor(1), "wait-on-crumble"), "");
    }

    void aNaiveAttemptMustLoseWithEitherMemory()
    {
        const LevelBuilder level = corridor(0);
        const World world{level.build()};
        std::vector<InputRun> late = dashThrough(level, 0, 0, 13).inputs;
        late.insert(late.begin(), {180, {}});
        std::vector<InputRun> early = dashThrough(level, 180, 0, 13).inputs;
        early.erase(early.begin());
        for (const auto& [inputs, how] :
             {std::pair{late, "from a fresh respawn"}, std::pair{early, "with a full memory"}}) {
            QVERIFY(playToEnd(world, asAttempt(inputs)).passed());
            const AuditReport report = Audited{level}.keep(asAttempt(inputs)).report();
            QVERIFY_HAS(Audited::textOf(report, "early-ghost"), std::string{"`kept` wins "} + how);
            QVERIFY(playToEnd(world, *report.findings.at(0).replay).outcome == Outcome::Win);
        }
        QCOMPARE(Audited{level}.keep(asAttempt({{180, {}}, {400, {Button::Right}}})).said("early-ghost"), "");
    }

    void aPlateBesideCrumbleOrAShrine()
    {
        const auto withPlate = [](double x) {
            return corridor(1).add(Shrine, {7, 9}).add(Plate, {x, 9}, "it").with(Field::Channel, "a");
        };
        const Audited byShrine = withPlate(8);
        QVERIFY_HAS(byShrine.said("crowded-plate"), "plate `it` is within a tile of shrine `shrine`");
        QCOMPARE(byShrine.fixed("crowded-plate").level(), withPlate(9).build());
        const Audited byCrumble = withPlate(11.5);
        QVERIFY_HAS(byCrumble.said("crowded-plate"), "of crumble `crumble`");
        QCOMPARE(byCrumble.fixed("crowded-plate").level(), withPlate(11).build());
        for (const double x : {9, 11})
            QCOMPARE(said(withPlate(x), "crowded-plate"), "");
        // Crumble on the roof of its pocket is not in the light's way.
        QCOMPARE(said(withPlate(9).add(Crumble, {8, 8, 3, 1}), "crowded-plate"), "");
        QVERIFY_HAS(said(figured(withPlate(9), "light.slowing=15"), "crowded-plate"),
                    "is within 2 tiles of shrine `shrine`, and the light slides 20 to 21 px");
    }

    void aReflectedStandOnANarrowPlate()
    {
        const auto withWin = [](double width) {
            const Replay win = Player{hall(width)}.wait(120).runTo(10.5).cast().runTo(23).replay();
            return Audited{hall(width)}.keep(win);
        };
        QVERIFY_HAS(withWin(1).said("narrow-plate"), "a reflection has to stand on plate `plate`");
        QCOMPARE(withWin(1).fixed("narrow-plate").level(), hall(2).build());
        QCOMPARE(withWin(2).said("narrow-plate"), "");

        // A plain ghost keeps the door here, so the plate is wide enough.
        const Replay plain = Player{hall(1)}.runTo(16.2).wait(200).cast().runTo(23).replay();
        QVERIFY(plain.expect == Expectation::Win);
        QCOMPARE(withWin(1).keep(plain).said("narrow-plate"), "");
    }

    void aHangingPlateIsForAReflection()
    {
        const auto overAPit = [](double width) {
            LevelBuilder level{30, 14};
            level.add(Platform, {0, 10, 14, 4}).add(Light, {4, 9}).add(Shrine, {10, 9});
            return level.add(Plate, {16, 9, width, 1}).add(Crumble, {14, 8, 6, 1});
        };
        QVERIFY_HAS(said(overAPit(1), "narrow-plate"), "plate `plate`");
        QCOMPARE(said(figured(overAPit(1), "light.width=1.7"), "narrow-plate"), "");
        for (const char* rule : {"narrow-plate", "floating", "crowded-plate"})
            QCOMPARE(said(overAPit(2), rule), "");

        // Nobody can pause inside rock.
        const auto withAFarPlate = [&] { return overAPit(2).add(Plate, {19, 9}, "far"); };
        QVERIFY_HAS(said(withAFarPlate(), "narrow-plate"), "plate `far`");
        QCOMPARE(said(withAFarPlate().add(Platform, {0, 7, 3, 3}), "narrow-plate"), "");
    }

    void aJumpOntoAGhost()
    {
        LevelBuilder bare = walledFloor().add(Light, {12, 9});
        bare.add(Platform, {14, 6.5, 15, 3.5}, "shelf").add(Goal, {18, 5.5});
        const LevelBuilder stepped = LevelBuilder{bare}.add(Platform, {8, 9, 4, 1});
        const Input leap{Button::Jump, Button::Right};
        const auto finish = [&](Player& player) { return player.wait(40).hold(leap, 30).runTo(19).replay(); };
        const Replay jumps = finish(Player{bare}.wait(200).cast().hold({Button::Jump}, 10));
        const Replay atTheWall =
            finish(Player{bare}.runTo(13.3).wait(200).cast().hold(leap, 10).hold({Button::Right}, 30));
        const Replay walks = finish(
            Player{stepped}.wait(200).cast().hold({Button::Jump, Button::Left}, 18).wait(40).runTo(12.2));
        for (const Replay& replay : {jumps, atTheWall, walks})
            QVERIFY(replay.expect == Expectation::Win);

        QVERIFY_HAS(Audited{bare}.keep(jumps).said("jump-onto-ghost"), "jump onto a ghost at 12, 9");
        QCOMPARE(Audited{bare}.keep(atTheWall).said("jump-onto-ghost"), "");
        QCOMPARE(Audited{bare}.keep(jumps).keep(atTheWall).said("jump-onto-ghost"), "");
        QCOMPARE(Audited{stepped}.keep(walks).said("jump-onto-ghost"), "");
        // This win jumps, but the step lets a player walk.
        QVERIFY(playToEnd(World{stepped.build()}, jumps).passed());
        QCOMPARE(Audited{stepped}.keep(jumps).said("jump-onto-ghost"), "");
    }
};

QTEST_APPLESS_MAIN(EchoRulesTest)
#include "EchoRulesTest.moc"
