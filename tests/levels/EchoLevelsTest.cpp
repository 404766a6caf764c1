#include "editor/proof/Attempts.h"
#include "editor/proof/Cheese.h"
#include "editor/proof/Solver.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Solids.h"
#include "tests/levels/Echoes.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

std::filesystem::path examplePath(const std::string& name)
{
    return sourcePath("levels/examples/" + name + ".level.json");
}

/// A level of one room stores that room's replays as the whole level's.
bool isOf(const Replay& replay, const Room& room, const World& world)
{
    return replay.room == room.name || world.level().properties().rooms.size() == 1;
}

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

class EchoLevelsTest : public QObject {
    Q_OBJECT

    static void addLevels()
    {
        QTest::addColumn<QString>("path");
        for (const std::filesystem::path& path : echoPaths())
            QTest::newRow(path.filename().string().c_str()) << QString::fromStdString(path.string());
    }

    static std::filesystem::path levelPath()
    {
        QFETCH(const QString, path);
        return path.toStdString();
    }

private slots:
    void thePackIsATeachingActAndFifteenRooms()
    {
        std::vector<std::pair<std::string, std::size_t>> rooms;
        for (const std::filesystem::path& path : echoPaths()) {
            const World world{loadLevel(path).value().level};
            QVERIFY(world.actors().size() == 1 && world.actors()[0] == Actor::Light);
            QVERIFY(std::ranges::count(world.pieces(), EntityType::Sign, &Piece::type) > 0);
            rooms.emplace_back(world.level().properties().name, world.level().properties().rooms.size());
        }
        rooms.erase(rooms.begin(), rooms.begin() + kTeachingLevels);
        QVERIFY((rooms == decltype(rooms){{"Clockwork", 3},
                                          {"Hall of Mirrors", 2},
                                          {"Three Steps Behind", 3},
                                          {"Let Go", 3},
                                          {"The Last Light", 4}}));
    }

    void itsReplaysPlayAsTheyWereRecorded_data() { addLevels(); }
    void itsReplaysPlayAsTheyWereRecorded()
    {
        const World world{loadLevel(levelPath()).value().level};
        const std::map<std::string, Replay> replays = replaysOf(levelPath());
        QVERIFY(replays.at("win").room.empty() && replays.at("win").expect == Expectation::Win);
        for (const auto& [name, replay] : replays) {
            const ReplayResult result = playToEnd(world, replay);
            QVERIFY2(result.passed() && replay.levelHash == world.hash(),
                     (name + ": " + result.describe()).c_str());
        }
    }

    void eachRoomKeepsASolveThatMeetsTheBar_data() { addLevels(); }
    void eachRoomKeepsASolveThatMeetsTheBar()
    {
        const World world{loadLevel(levelPath()).value().level};
        for (const Room& room : world.level().properties().rooms) {
            int solves = 0;
            for (const auto& [name, replay] : replaysOf(levelPath())) {
                if (replay.expect != Expectation::Win || !isOf(replay, room, world))
                    continue;
                const Slack slack = measureSlack(world, replay);
                QVERIFY2(slack.passes(), (name + ": " + slack.reason).c_str());
                ++solves;
            }
            QVERIFY2(solves > 0, room.name.c_str());
        }
    }

    void slackFindsAKindRouteOfEachRoomByItself_data() { addLevels(); }
    void slackFindsAKindRouteOfEachRoomByItself()
    {
        const World world{loadLevel(levelPath()).value().level};
        for (const Room& room : world.level().properties().rooms) {
            const Slack slack = findEasiestRoute(world, {.room = room.name}, {.jitter = false}).value();
            QVERIFY2(slack.passes(), (room.name + ": " + slack.reason).c_str());
        }
    }

    void naiveAttemptsLoseAtEveryTiming_data() { addLevels(); }
    void naiveAttemptsLoseAtEveryTiming()
    {
        const World world{loadLevel(levelPath()).value().level};
        for (const Room& room : world.level().properties().rooms) {
            int attempts = 0;
            for (const auto& [name, replay] : replaysOf(levelPath())) {
                if (replay.expect != Expectation::Lose || !isOf(replay, room, world))
                    continue;
                ++attempts;
                QVERIFY2(!replay.notes.empty(), "an attempt names the reason that it loses");
                Budget budget{kDefaultCheeseBudget};
                const AttemptSweep sweep = sweepAttempt(world, replay, budget).value();
                QVERIFY(sweep.complete);
                QVERIFY2(!sweep.win || isTheFadeTrick(world, *sweep.win), name.c_str());
            }
            QVERIFY2(attempts >= (room.name == "Let Go" ? 9 : 1), room.name.c_str());
        }
    }

    void theSolverWinsEachRoomFromNothing_data() { addLevels(); }
    void theSolverWinsEachRoomFromNothing()
    {
        const World world{loadLevel(levelPath()).value().level};
        for (const Room& room : world.level().properties().rooms) {
            const Proof proof = solve(world, {.room = room.name}).value();
            QVERIFY2(proof.verdict == Verdict::Solved, room.name.c_str());
        }
        QVERIFY(solve(world).verdict == Verdict::Solved);
    }

    void theStaircaseFailsOnSlackAndIsShallow()
    {
        const World world{loadLevel(examplePath("ghost-staircase")).value().level};
        const Slack slack = measureSlack(world, replaysOf(examplePath("ghost-staircase")).at("win"));
        QVERIFY(slack.verdict == SlackVerdict::TooTight);
        QVERIFY(slack.decisions[*slack.narrowest].action.find("cast") != std::string::npos);
        const CheeseReport cheese = findCheese(world, kDefaultCheeseBudget / 6).value();
        QVERIFY(!cheese.intended.empty() && cheese.intended[0].find("ladder") != std::string::npos);
    }

    void theReplayedJumpLosesByAPixelButTheShelfCanBeWon()
    {
        const World world{loadLevel(examplePath("replayed-jump")).value().level};
        const Replay ride = replaysOf(examplePath("replayed-jump")).at("ride-the-jump");
        Playback playback{world, ride};
        const Unit floor = playback.state().actor(Actor::Light).feet.y;
        Unit top = floor;
        for (Events events; !playback.finished();
             top = std::min(top, playback.state().actor(Actor::Light).feet.y))
            playback.step(events);
        QCOMPARE((floor - top) * 10 / kUnitsPerPixel, 628);
        QVERIFY(playback.state().outcome == Outcome::Running);
        QVERIFY(solve(world).verdict == Verdict::Solved);
    }

    void threeActorsPlayAndSolveTogether()
    {
        const World world{loadLevel(examplePath("three-together")).value().level};
        QCOMPARE(world.actors().size(), 3U);
        QVERIFY(playToEnd(world, replaysOf(examplePath("three-together")).at("win")).outcome == Outcome::Win);
        QVERIFY(solve(world).verdict == Verdict::Solved);
    }
};

QTEST_APPLESS_MAIN(EchoLevelsTest)
#include "EchoLevelsTest.moc"
