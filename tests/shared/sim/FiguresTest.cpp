#include "shared/level/Figures.h"

#include "shared/format/BugReport.h"
#include "shared/format/Diagram.h"
#include "shared/format/LevelText.h"
#include "shared/format/ReplayJson.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "tests/shared/sim/Trial.h"
#include "tests/support/Checks.h"
#include "tests/support/Figured.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

#include <fmt/core.h>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// Whether the actor, standing against a step of that height, gets onto it with one full jump.
bool climbs(const Figures& figures, Actor actor, double height)
{
    Trial trial{LevelBuilder{60, 40}
                    .rules({.actors = figures})
                    .add(Platform, {0, 30, 10, 1})
                    .add(Platform, {10, 30 - height, 50, height})
                    .add(typeOf(actor), {9, 29})};
    trial.hold(kRight, 90);
    trial.hold(kRight.with(kJump), 2);
    trial.holdUntil(kRight.with(kJump), [&] { return trial.active().grounded; });
    return trial.active().feet.y < 30 * kTile;
}

std::string levelWith(const std::string& actors)
{
    return R"({"format": "weaver-level", "version": 1, "size": [20, 10],
"rules": {"actors": )" +
           actors + R"(},
"entities": [{"id": "aria", "type": "aria", "x": 2, "y": 2}]})";
}

/// A shaft 100 tiles deep, with the actor at its top.
LevelBuilder shaftFor(EntityType actor)
{
    return LevelBuilder{10, 110}.rules({.hearts = 9}).add(Platform, {0, 100, 10, 1}).add(actor, {4, 1});
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultsAreTheIntegersOfVersion1()
    {
        using tuning::ActorTuning;
        QVERIFY((defaultTuningOf(Actor::Aria) ==
                 ActorTuning{3600, 5400, 720, 120, 180, 120, 180, 1392, 1392, 52, 52, 2280, 6, 53}));
        QVERIFY((defaultTuningOf(Actor::Shadow) ==
                 ActorTuning{3600, 5400, 845, 120, 180, 120, 180, 1344, 1344, 52, 52, 2280, 6, 51}));
        QVERIFY((defaultTuningOf(Actor::Light) ==
                 ActorTuning{3600, 4320, 600, 90, 110, 60, 35, 1860, 660, 90, 150, 1680, 6, 37}));
    }

    void theTableIsInOrderAndHoldsItsDefaults()
    {
        QCOMPARE(allFigures().size(), kFigureCount);
        for (const FigureSpec& spec : allFigures()) {
            QVERIFY(&specOf(spec.figure) == &spec && figureNamed(spec.name) == spec.figure);
            for (const double value : spec.defaults)
                QVERIFY(spec.least <= value && value <= spec.most);
        }
        // A tick's run is not swept for touches, and a throw starts inside its thrower.
        QVERIFY(specOf(Figure::Run).most / kTicksPerSecond <= specOf(Figure::Width).least);
        QVERIFY(tuning::kThrowSize <=
                toUnits(std::min(specOf(Figure::Width).least, specOf(Figure::Height).least)));
    }

    void statedDefaultsPlayAndHashAsNoFiguresDo()
    {
        Figures stated;
        for (const Actor actor : kAllActors)
            for (const FigureSpec& spec : allFigures())
                stated.set(actor, spec.figure, defaultFigure(actor, spec.figure));
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const World plain{randomEchoLevel(seed)};
            const World world{withFigures(plain.level(), stated)};
            QCOMPARE(world.hash(), plain.hash());
            Recorder recorder{plain};
            RandomInput player{seed};
            Events events;
            for (int tick = 0; tick < 600; ++tick)
                recorder.step(player.next(), events);
            const ReplayResult result = playToEnd(world, recorder.replay());
            QVERIFY2(!result.drift && !result.levelChanged, result.describe().c_str());
        }
    }

    void theJumpHeightIsTheHighestStep()
    {
        for (const double height : {0.5, 1.0, 2.8, 4.2, 7.0, 12.0, 24.0}) {
            for (const double gravity : {5.0, 32.5, 77.0, 300.0}) {
                for (const Actor actor : kAllActors) {
                    Figures figures;
                    figures.set(actor, Figure::JumpHeight, height).set(actor, Figure::GravityRising, gravity);
                    const std::string name = fmt::format("{} tiles at {}", height, gravity);
                    QVERIFY2(climbs(figures, actor, height), name.c_str());
                    QVERIFY2(!climbs(figures, actor, height + (gravity > 30 && height < 20 ? 0.01 : 0.04)),
                             name.c_str());
                }
            }
        }
    }

    void theDefaultHeightStaysWhenGravityChanges()
    {
        const Figures figures = figuresOf("aria.gravityRising=120 aria.gravityFalling=9");
        QVERIFY(climbs(figures, Actor::Aria, 3.114) && !climbs(figures, Actor::Aria, 3.12));
    }

    void eachFigureIsWhatPlayMeasures()
    {
        Trial trial{figured(LevelBuilder{400, 100}.add(Platform, {0, 30, 400, 1}).add(Aria, {5, 29}),
                            "aria.width=1.5 aria.height=2.25 aria.run=10 aria.speedingUp=20 aria.slowing=50 "
                            "aria.speedingUpInAir=10 aria.slowingInAir=5 aria.jumpHeight=20 "
                            "aria.gravityRising=10 aria.gravityFalling=60 aria.fastestFall=15")};
        QVERIFY((trial.world.body(trial.state, Actor::Aria) == TileRect{4.75, 27.75, 1.5, 2.25}.box()));
        const auto runs = [&] { return trial.aria().vx == 10 * kTile / kTicksPerSecond; };
        const auto stands = [&] { return trial.aria().vx == 0; };
        QCOMPARE(trial.holdUntil(kRight, runs), 30);
        QCOMPARE(trial.holdUntil(kIdle, stands), 12);
        trial.hold(kJump);
        QCOMPARE(trial.holdUntil(kRight, runs), 60);
        QCOMPARE(trial.holdUntil(kIdle, [&] { return trial.aria().vy >= 0; }), 60);
        QCOMPARE(trial.holdUntil(kIdle, [&] { return trial.aria().vy == 15 * kTile / kTicksPerSecond; }), 15);
        QCOMPARE(trial.holdUntil(kIdle, stands), 45);
    }

    void theCutTakesItsShareOfTheTakeOff()
    {
        for (const auto& [cut, share] : {std::pair{0.0, 1.0}, {0.5, 0.25}, {1.0, 0.0}}) {
            Trial trial{
                figured(onFloor().add(Aria, {5, 9}), fmt::format("aria.jumpHeight=8 aria.jumpCut={}", cut))};
            trial.hold(kJump);
            trial.holdUntil(kIdle, [&] { return trial.aria().vy >= 0; });
            QVERIFY(std::abs(10 - toTiles(trial.aria().feet.y) - 8 * share) < 0.4);
        }
    }

    void theGraceLastsItsTicks()
    {
        for (const int grace : {0, 1, 14, 30}) {
            for (const int late : {grace, grace + 1}) {
                Trial trial{figured(LevelBuilder{60, 60}.add(Platform, {0, 10, 8, 1}).add(Aria, {5, 9}),
                                    fmt::format("aria.graceTicks={}", grace))};
                if (late > 0)
                    trial.holdUntil(kRight, [&] { return !trial.aria().grounded; });
                trial.hold(kRight, late - 1);
                trial.hold(kJump);
                QCOMPARE(trial.events.has(EventKind::Jumped), late == grace);
            }
        }
    }

    void theFastestSmallestBodyPassesThroughNothing()
    {
        const std::string fast = "aria.height=0.5 aria.width=0.5 aria.fastestFall=80 aria.gravityFalling=300 "
                                 "aria.gravityRising=300 aria.jumpHeight=24";
        for (int step = 0; step < 30; ++step) {
            const TileRect thin{0, 60 + step / 10.0, 10, 0.01};
            for (const auto& [type, kind] : {std::pair{Spikes, EventKind::Hurt},
                                             {Shard, EventKind::ShardTaken},
                                             {Key, EventKind::KeyTaken},
                                             {Checkpoint, EventKind::CheckpointSet},
                                             {Goal, EventKind::Won},
                                             {Ledge, EventKind::Landed},
                                             {Platform, EventKind::Landed}}) {
                Trial down{figured(shaftFor(Aria).add(type, thin), fast)};
                QVERIFY(down.holdFor(kIdle, kind) > 0);
                QVERIFY(down.latest[kind].place.y < 70 * kTile);
            }
            // Upwards, through spikes, and through a lantern on a ledge.
            const double y = 25 + step / 10.0;
            for (const bool lantern : {false, true}) {
                LevelBuilder level = LevelBuilder{10, 40}.add(Platform, {0, 32, 10, 1}).add(Aria, {4, 31});
                if (lantern)
                    level.add(Ledge, {4, y + 1}).add(Lantern, {4, y}).with(Field::Patrol, Pair{0, 0});
                else
                    level.add(Spikes, {0, y, 10, 0.01});
                Trial up{figured(level, fast)};
                up.hold(kJump, 6);
                QCOMPARE(up.counts[EventKind::Hurt], 1);
            }
        }
    }

    void aFastGhostStopsAtAThinVeil()
    {
        for (int step = 0; step < 15; ++step) {
            Trial trial{figured(shaftFor(Light).add(Veil, {0, 60 + step / 10.0, 10, 0.01}),
                                "light.height=0.5 light.fastestFall=80 light.gravityFalling=300")};
            trial.holdFor(kIdle, EventKind::Landed);
            trial.tap(Button::Act);
            trial.hold(kIdle, 120);
            const Box ghost = trial.world.body(trial.state.ghosts[0]);
            QVERIFY(ghost.height() == kTile / 2 && ghost.top < 63 * kTile);
        }
    }

    void aSmallerBodyMakesAPlatformFast()
    {
        const LevelBuilder level = onFloor()
                                       .add(Aria, {5, 9})
                                       .add(MovingPlatform, {20, 9, 0.25, 1})
                                       .with(Field::Travel, Pair{-18, 0})
                                       .with(Field::Speed, 50.0);
        QVERIFY(!World{level.build()}.has(trait::kFast));
        Trial trial{figured(level, "aria.width=0.5")};
        QVERIFY(trial.world.has(trait::kFast));
        trial.hold(kIdle, 21);
        QVERIFY(trial.aria().feet.x < 4 * kTile);
    }

    void aLargeBodyStartsAndRespawnsBesideAWallAndUnderACeiling()
    {
        Trial trial{figured(onFloor()
                                .add(Wall, {0, 0, 1, 10})
                                .add(Aria, {1, 9})
                                .add(Platform, {8, 0, 20, 5})
                                .add(Wall, {21, 5, 1, 5})
                                .add(Checkpoint, {20, 5, 1, 3})
                                .rules({.hearts = std::nullopt}),
                            "aria.width=2.5 aria.height=3.5")};
        QVERIFY((trial.aria().feet == Point{toUnits(2.25), 10 * kTile}));
        QVERIFY(trial.holdFor(kRight, EventKind::CheckpointSet) > 0);
        trial.hold({Button::Respawn});
        QVERIFY((trial.aria().feet == Point{toUnits(19.75), toUnits(8.5)}));
    }

    void aBodyWithNoRoomIsLiftedAndNeverPutUnderItsLedge()
    {
        Trial trial{
            figured(onFloor().add(Ledge, {0, 6, 20, 1}).add(Platform, {0, 4, 20, 1}).add(Aria, {5, 5}),
                    "aria.height=2")};
        QCOMPARE(trial.aria().feet.y, 4 * kTile);
    }

    void aStateFromBeforeAChangeIsHeldToTheNewFigures()
    {
        const LevelBuilder level = onFloor().add(Aria, {5, 9}).add(Wall, {20, 0, 1, 10});
        Trial before{figured(level, "aria.run=20")};
        before.hold(kRight, 20);
        const World slower{figured(level, "aria.run=4 aria.width=2").build()};
        const Restored running = restore(slower, takeSnapshot(before.world, before.state));
        QCOMPARE(running.state.actor(Actor::Aria).vx, 4 * kTile / kTicksPerSecond);
        QVERIFY_HAS(running.misfits.at(0), "`aria` has more speed or grace than the level's figures allow");

        before.hold(kRight, 100);
        const Restored atTheWall = restore(slower, takeSnapshot(before.world, before.state));
        QVERIFY((atTheWall.misfits.empty() &&
                 atTheWall.state.actor(Actor::Aria).feet == Point{19 * kTile, 10 * kTile}));

        // With no figures, what the first release refused still does not fit, and what it took still does.
        const World plain{level.build()};
        QVERIFY(restore(plain, {.actors = {{"aria", {.vx = 845, .vy = -1860}}}}).misfits.empty());
        QVERIFY(!restore(plain, {.actors = {{"aria", {.vx = 846}}}}).misfits.empty());
    }

    void theHashCoversEveryFigureOfAnActorThatIsThere()
    {
        const Level level = onFloor().add(Aria, {5, 9}).build();
        const Hash plain = World{level}.hash();
        for (const FigureSpec& spec : allFigures()) {
            QVERIFY(World{withFigures(level, Figures{}.set(Actor::Aria, spec.figure, spec.most))}.hash() !=
                    plain);
            QCOMPARE(World{withFigures(level, Figures{}.set(Actor::Light, spec.figure, spec.most))}.hash(),
                     plain);
        }
    }

    void aLevelThatSetsAnyIsVersion2()
    {
        const LevelBuilder level = onFloor().add(Aria, {5, 9});
        QVERIFY_HAS(formatLevel(level.build()), R"("version": 1)");
        const World world{figured(level, "aria.run=9").build()};
        QVERIFY_HAS(formatLevel(world.level()), R"("version": 2)");
        const Replay replay = rerecord(world, {.inputs = {{90, kRight}}});
        QVERIFY(replay.rulesVersion == 2);
        QVERIFY_HAS(formatBugReport({.level = world.level(), .replay = replay}),
                    R"("weaver-bug-report", "version": 2)");

        Replay old = rerecord(World{level.build()}, replay);
        QVERIFY(old.rulesVersion == 1 && playToEnd(world, old).levelChanged);
        old.levelHash.reset();
        QVERIFY_HAS(playToEnd(world, old).describe(),
                    "version 1 of the rules, in which `rules.actors` did nothing");
    }

    void figuresCommentsAndUnknownKeysSurviveASave()
    {
        const LoadedLevel loaded = parseLevel(levelWith(R"({
            // As in the old game.
            "Aria": {"JumpHeight": 4.2, /* brisk */ "run": 9, "dash": [1, 2]},
            "boss": {"run": 3}})"),
                                              "a.json")
                                       .value();
        QCOMPARE(loaded.level.properties().rules.actors.value(Actor::Aria, Figure::JumpHeight), 4.2);
        QCOMPARE(loaded.warnings.size(), std::size_t{2});
        const std::string saved = formatLevel(loaded.level);
        for (const char* part : {"// As in the old game.", "/* brisk */", R"("jumpHeight": 4.2)",
                                 R"("dash": [1, 2])", R"("boss": {"run": 3})"})
            QVERIFY_HAS(saved, part);
        QCOMPARE(formatLevel(parseLevel(saved, "a.json").value().level), saved);

        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Level level = withFigures(randomLevel(seed), randomFigures(seed));
            QVERIFY(parseLevel(formatLevel(level), "a.json").value().level.properties() ==
                    level.properties());
        }
    }

    void aBadFigureIsRefusedWithItsPlaceAndRange()
    {
        const auto complaint = [](const std::string& actors) {
            return complaintOf(parseLevel(levelWith(actors), "a.json"));
        };
        QCOMPARE(complaint(R"({"aria": {"jumpHeight": 40}})"),
                 "a.json:2:45: `rules.actors.aria.jumpHeight` is `40`, outside its limits of 0.5 to 24");
        QVERIFY_HAS(complaint(R"({"light": {"gravityRising": 0}})"), "outside its limits of 5 to 300");
        QVERIFY_HAS(complaint(R"({"aria": {"graceTicks": 2.5}})"), "must be a whole number");
        QVERIFY_HAS(complaint(R"({"aria": {"run": "9"}})"), "write it without quotes");
        QVERIFY_HAS(complaint(R"({"aria": 4})"), "`rules.actors.aria` must be an object");
        QVERIFY_HAS(
            parseLevel(levelWith(R"({"aria": {"jump_height": 4}})"), "a.json")->warnings.at(0).message,
            "did you mean `jumpHeight`?");
    }

    void aDiagramSaysThatItLosesThem()
    {
        const Level level = figured(onFloor().add(Aria, {5, 9}), "aria.run=9").build();
        QCOMPARE(std::ranges::count(formatDiagram(level).losses, "the actors' figures in `rules.actors`"), 1);
    }

    void aSettingIsReadFromText()
    {
        const FigureSetting lower{Actor::Aria, Figure::JumpHeight, 2.8};
        for (const char* text :
             {"aria.jumpHeight=2.8", " Aria.JUMPHEIGHT = 2.80 ", "rules.actors.aria.jumpHeight=2.8"})
            QVERIFY2(parseFigureSetting(text).value() == lower, text);
        QCOMPARE(lower.text(), "aria.jumpHeight=2.8");
        QVERIFY(figuresOf("light.run=3 light.run=default") == Figures{});

        const auto complaint = [](const char* text) { return complaintOf(parseFigureSetting(text)); };
        QCOMPARE(complaint("arai.run=9"), "no actor `arai`; did you mean `aria`?");
        QCOMPARE(complaint("aria.jumpHieght=3"), "no figure `jumpHieght`; did you mean `jumpHeight`?");
        QCOMPARE(complaint("aria.run=31"), "`aria.run` is `31`, outside its limits of 1 to 30 tiles/s");
        for (const char* text : {"aria.run=1e999", "aria.run=inf", "aria.run=-9", "aria.run=0"})
            QVERIFY_HAS(complaint(text), "outside its limits");
        for (const char* text : {"aria.run=nan", "aria.run=9x", "aria.run=fast"})
            QVERIFY_HAS(complaint(text), "must be a number from 1 to 30");
        for (const char* text : {"", "aria.run", "run=9", "=."})
            QVERIFY_HAS(complaint(text), "ACTOR.FIGURE=VALUE");
        QVERIFY_HAS(complaint("aria.run=7,5"), "write decimals with a point");
        QVERIFY_HAS(complaint("aria.run="), "has no value");
        QVERIFY_HAS(complaint("aria.graceTicks=1.5"), "must be a whole number");
    }
};

QTEST_APPLESS_MAIN(FiguresTest)
#include "FiguresTest.moc"
