#include "editor/proof/Attempts.h"
#include "editor/proof/Cheese.h"
#include "editor/proof/Solver.h"
#include "editor/proof/slack/Script.h"
#include "shared/core/Random.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EchoRoom.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

constexpr std::string_view kOnePlate = R"(
##################
#..........#.....#
#..........A.....#
#.0...a....A...>.#
##################)";

Task withCasts(int most)
{
    Task task;
    task.most[Action::Cast] = most;
    return task;
}

int castsOf(const World& world, const Replay& replay)
{
    int casts = 0;
    Playback playback{world, replay};
    for (Events events; !playback.finished(); casts += static_cast<int>(events.has(EventKind::Cast)))
        playback.step(events);
    return casts;
}

} // namespace

class EchoSolverTest : public QObject {
    Q_OBJECT

private slots:
    void roomsOfEachIdeaAreSolvedFromNothing_data()
    {
        QTest::addColumn<std::size_t>("idea");
        for (std::size_t idea = 0; idea < kEchoIdeaNames.size(); ++idea)
            QTest::newRow(kEchoIdeaNames[idea]) << idea;
    }

    void roomsOfEachIdeaAreSolvedFromNothing()
    {
        QFETCH(const std::size_t, idea);
        for (const std::uint64_t seed : {1U, 2U}) {
            const std::string diagram = echoRoom(static_cast<EchoIdea>(idea), seed);
            const World world{drawn(diagram)};
            const Proof proof = solve(world);
            QVERIFY2(proof.verdict == Verdict::Solved, (proof.reason + '\n' + diagram).c_str());
            QVERIFY(playToEnd(world, *proof.route).outcome == Outcome::Win);
            QVERIFY(castsOf(world, *proof.route) > 0);
        }
    }

    void aVerdictDependsOnTheBudgetAlone()
    {
        const World world{drawn(echoRoom(EchoIdea::Keeper, 3))};
        QVERIFY(solve(world, 2000).verdict == Verdict::Unknown);
        const Proof first = solve(world);
        const Proof second = solve(world);
        QVERIFY(first.route && first.route == second.route);
        QCOMPARE(first.simulated, second.simulated);
    }

    void aLimitOnCastsIsKept()
    {
        const World world{drawn(kOnePlate)};
        QVERIFY(solve(world, withCasts(0), 500'000)->verdict != Verdict::Solved);
        const Proof proof = solve(world, withCasts(1)).value();
        QVERIFY(proof.route);
        QCOMPARE(castsOf(world, *proof.route), 1);
    }

    void keysLanternsAndTheMirrorWorldWorkWithTheLight()
    {
        const Level level = drawn(R"(
################################
#...........#.......#..........#
#....$......#.......#..........#
#...===.....[.......A..........#
#.0.........[..a....A....!...>.#
#####################::::#######
#####################^^^^#######)");
        LevelProperties properties = level.properties();
        properties.rules.mirrorWorld = true;
        const Proof proof = solve(World{{properties, {level.entities().begin(), level.entities().end()}}});
        QVERIFY2(proof.verdict == Verdict::Solved, proof.reason.c_str());
    }

    void aReflectionIsSentToBreakCrumble()
    {
        const Proof proof = solve(World{drawn(R"(
##########################
#..........#.............#
#..........#.............#
#.......0./#...........>.#
#==..########%%%##########
#........................#
##########################)")},
                                  3'000'000);
        QVERIFY2(proof.verdict == Verdict::Solved, proof.reason.c_str());
    }

    void aScriptPlaysJustAsItsInputsDid()
    {
        const World world{drawn(echoRoom(EchoIdea::Ledges, 1))};
        const proof::SearchProblem problem = *proof::SearchProblem::make(world, {});
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random{seed};
            Replay replay;
            while (replay.length() < 500)
                replay.append(Input{}
                                  .set(random.oneIn(3) ? Button::Left : Button::Right, !random.oneIn(4))
                                  .set(Button::Jump, random.oneIn(2))
                                  .set(Button::Act, random.oneIn(8)),
                              random.between(1, 14));
            const proof::Script script = proof::scriptOf(problem, replay.inputs);
            proof::ScriptRun performance{{problem.start()}};
            Playback playback{world, replay};
            for (Events events; !playback.finished();) {
                playback.step(events);
                performance.play(problem, performance.dueIn(script), events);
                QVERIFY2(performance.run.state.actors == playback.state().actors,
                         qPrintable(QString{"seed %1, tick %2"}.arg(seed).arg(performance.ticks)));
            }
        }
    }

    void oneCastOnTheWayIsCheeseWhereTwoAreMeant()
    {
        const CheeseReport report = findCheese(World{withNeeds(drawn(kOnePlate), {.casts = 2})}).value();
        QVERIFY(report.hasFairHit());
        QCOMPARE(castsOf(World{withNeeds(drawn(kOnePlate), {})}, report.hits.front().replay), 1);
    }

    void anAttemptThatLosesOnlyByItsTimingIsFoundOut()
    {
        const World world{drawn(kOnePlate)};
        const auto castAfter = [](Tick ticks) {
            return Replay{.inputs = {{ticks, {Button::Right}},
                                     {1, {Button::Right, Button::Act}},
                                     {400, {Button::Right}}},
                          .expect = Expectation::Lose};
        };
        Budget budget{kDefaultCheeseBudget};
        QVERIFY(playToEnd(world, castAfter(20)).passed());
        const AttemptSweep early = sweepAttempt(world, castAfter(20), budget).value();
        QVERIFY(early.win && early.win->passes());

        const AttemptSweep none = sweepAttempt(world, {.inputs = {{400, {Button::Right}}}}, budget).value();
        QVERIFY(none.complete && none.tries > 50 && !none.win);
    }
};

QTEST_APPLESS_MAIN(EchoSolverTest)
#include "EchoSolverTest.moc"
