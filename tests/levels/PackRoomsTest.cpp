#include "editor/proof/Attempts.h"
#include "editor/proof/Needs.h"
#include "editor/proof/Traps.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Solids.h"
#include "tests/levels/Packs.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

/// Let Go's known trick, into which a long enough wait turns any run at its gate: a ghost fades while the
/// light is in the tunnel, and the window for that is under the bar.
bool isTheFadeTrick(const World& world, const Slack& win)
{
    bool fadesInTheTunnel = false;
    Playback playback{world, *win.route};
    for (Events events; !playback.finished(); playback.step(events)) {
        const State& state = playback.state();
        const auto startsToFade = [](const Ghost& ghost) { return ghost.age == ghost.fadeAge(); };
        const Box above = world.body(state, Actor::Light).moved({0, -kUnitsPerTile / 2});
        fadesInTheTunnel =
            fadesInTheTunnel || (std::ranges::any_of(state.ghosts, startsToFade) &&
                                 solidOverlapping(world, state, above, trait::kSolid) != kNoPiece);
    }
    return world.level().properties().name == "Let Go" && fadesInTheTunnel &&
           win.verdict == SlackVerdict::TooTight;
}

} // namespace

/// What docs/levels.md asks of every room, but for cheese.
class PackRoomsTest : public QObject {
    Q_OBJECT

private slots:
    void itsRoomsLeadToTheGoalAndStateNeedsAndAnArea_data() { addLevelRows(); }
    void itsRoomsLeadToTheGoalAndStateNeedsAndAnArea()
    {
        const World world = worldOf(levelOfRow());
        const Level& level = world.level();
        std::string at = "start";
        for (const Room& room : level.properties().rooms) {
            QCOMPARE(room.from, at);
            at = room.to;
            QVERIFY2(!room.name.empty() && !breachesOf(level, room).empty(), room.name.c_str());
            QVERIFY2(room.area && room.area->w <= 42 && room.area->h <= 22, room.name.c_str());
            for (const Entity& entity : level.entities()) {
                // In a later room the actors begin at its waystone, and not where the level has them.
                const bool belongs =
                    specOf(entity.type).isActor
                        ? room.from == "start"
                        : entity.id == room.from || std::ranges::count(room.needs.uses, entity.id) > 0;
                QVERIFY2(!belongs || room.area->box().overlaps(entity.rect.box()), entity.id.c_str());
            }
        }
        QCOMPARE(at, "goal");
        for (const Waiver& waiver : level.properties().intent.waivers)
            for (const char* rule : {"cheese", "trap", "slack", "unproved", "reach"})
                QVERIFY2(waiver.rule != rule, rule);
    }

    void itsReplaysPlayAsTheyWereRecorded_data() { addLevelRows(); }
    void itsReplaysPlayAsTheyWereRecorded()
    {
        const World world = worldOf(levelOfRow());
        const std::map<std::string, Replay> replays = replaysOf(levelOfRow());
        const Replay& win = replays.at("win");
        QVERIFY(win.room.empty() && !win.start && win.expect == Expectation::Win);
        for (const auto& [name, replay] : replays) {
            const ReplayResult result = playToEnd(world, replay);
            QVERIFY2(result.passed() && replay.levelHash == world.hash(),
                     (name + ": " + result.describe()).c_str());
        }
    }

    /// Outside every area the camera would let go of its framing.
    void itsWinStaysInsideTheAreas_data() { addLevelRows(); }
    void itsWinStaysInsideTheAreas()
    {
        const World world = worldOf(levelOfRow());
        const Replay win = replaysOf(levelOfRow()).at("win");
        Playback playback{world, win};
        for (Events events; !playback.finished(); playback.step(events)) {
            const Box body = world.body(playback.state(), playback.state().active);
            const auto holdsIt = [&](const Room& room) {
                return room.area && room.area->box().overlaps(body);
            };
            QVERIFY2(std::ranges::any_of(world.level().properties().rooms, holdsIt),
                     ("at tick " + std::to_string(playback.ticks())).c_str());
        }
    }

    void eachRoomKeepsASolveThatMeetsTheBar_data() { addLevelRows(); }
    void eachRoomKeepsASolveThatMeetsTheBar()
    {
        const World world = worldOf(levelOfRow());
        for (const Room& room : world.level().properties().rooms) {
            const auto solves = replaysOf(levelOfRow(), world, room, Expectation::Win);
            QVERIFY2(!solves.empty(), room.name.c_str());
            for (const auto& [name, replay] : solves) {
                const Slack slack = measureSlack(world, replay, {.jitter = false});
                QVERIFY2(slack.passes(), (name + ": " + slack.reason).c_str());
            }
        }
    }

    void naiveAttemptsLoseAtEveryTiming_data() { addLevelRows(); }
    void naiveAttemptsLoseAtEveryTiming()
    {
        const World world = worldOf(levelOfRow());
        for (const Room& room : world.level().properties().rooms) {
            const auto attempts = replaysOf(levelOfRow(), world, room, Expectation::Lose);
            QVERIFY2(std::ssize(attempts) >= (room.name == "Let Go" ? 9 : 1), room.name.c_str());
            for (const auto& [name, replay] : attempts) {
                QVERIFY2(!replay.notes.empty(), (name + " does not say why it loses").c_str());
                Budget budget{kDefaultCheeseBudget};
                const AttemptSweep sweep = sweepAttempt(world, replay, budget).value();
                QVERIFY2(sweep.complete, name.c_str());
                QVERIFY2(!sweep.win || isTheFadeTrick(world, *sweep.win), name.c_str());
            }
        }
    }

    void noRoomHasATrap_data() { addLevelRows(); }
    void noRoomHasATrap()
    {
        const World world = worldOf(levelOfRow());
        for (const Room& room : world.level().properties().rooms) {
            const TrapReport report = findTrapsIn(world, room.name, kDefaultTrapsBudget / 10).value();
            for (const Trap& trap : report.traps)
                QFAIL((room.name + ": " + trap.message).c_str());
        }
    }
};

QTEST_APPLESS_MAIN(PackRoomsTest)
#include "PackRoomsTest.moc"
