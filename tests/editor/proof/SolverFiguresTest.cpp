// The solver, slack, cheese and traps in levels that set their actors' figures.

#include "editor/proof/Cheese.h"
#include "editor/proof/Slack.h"
#include "editor/proof/Solver.h"
#include "editor/proof/Traps.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/FigureSets.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/Checks.h"
#include "tests/support/Figured.h"

#include <QTest>

#include <fmt/core.h>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

constexpr std::int64_t kTestBudget = 3'000'000;

/// Aria in a closed hall, and the goal on a step of that height.
LevelBuilder stepOf(double height)
{
    return LevelBuilder{40, 32}
        .add(Platform, {0, 30, 40, 2})
        .add(Wall, {0, 0, 1, 30})
        .add(Wall, {39, 0, 1, 30})
        .add(Aria, {3, 29})
        .add(Platform, {20, 30 - height, 19, height})
        .add(Goal, {37, 29 - height});
}

/// "solved", or the verdict and its reason.
std::string answerFor(const Level& level)
{
    const World world{level};
    const Proof proof = solve(world, kTestBudget);
    return proof.route && wins(world, *proof.route)
               ? "solved"
               : fmt::format("{}: {}", nameOf(proof.verdict), proof.reason);
}

std::string answerFor(const LevelBuilder& level, const std::string& settings)
{
    return answerFor(figured(level, settings).build());
}

} // namespace

class SolverFiguresTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictTurnsAtTheJumpHeight()
    {
        for (const double height : {1.0, 2.8, 4.2, 12.0, 20.0}) {
            for (const int gravity : {8, 32, 250}) {
                const std::string settings =
                    fmt::format("aria.jumpHeight={} aria.gravityRising={}", height, gravity);
                QCOMPARE(answerFor(stepOf(height), settings), "solved");
                QVERIFY_HAS(answerFor(stepOf(height + 0.05), settings), "unsolvable");
            }
        }
    }

    void theReasonGivesTheLevelsOwnFigures()
    {
        QCOMPARE(answerFor(stepOf(5), "aria.jumpHeight=4.2"),
                 "unsolvable: the goal is 5 tiles up and Aria rises 4.2");
        QCOMPARE(answerFor(stepOf(4.22), "aria.jumpHeight=4.2"),
                 "unsolvable: the goal is 4.22 tiles up and Aria rises 4.2");
        QVERIFY_HAS(answerFor(stepOf(1), "aria.jumpHeight=0.5"), "is 1 tile up and Aria rises 0.5");
        const LevelBuilder tunnel = stepOf(1).add(Wall, {25, -30, 1, 58}).add(Platform, {0, -1, 40, 1});
        QCOMPARE(answerFor(tunnel, "aria.height=1"), "solved");
        QCOMPARE(
            answerFor(tunnel, "aria.height=1.5"),
            "unsolvable: the goal is walled off from Aria by wall at 25, -30; Aria is 0.625 by 1.5 tiles");
    }

    void aGapIsClearedByWhatTheFiguresAllow()
    {
        QVERIFY_HAS(answerFor(gapOf(12), ""), "unsolvable: the goal is across a gap of 12 tiles");
        QCOMPARE(answerFor(gapOf(12), "aria.run=13"), "solved");
        QCOMPARE(answerFor(gapOf(12), "aria.fastestFall=2"), "solved");
        QVERIFY_HAS(answerFor(gapOf(6), "aria.run=4"), "unsolvable: the goal is across a gap of 6 tiles");
        // From the last tick on the floor, and from the best of a long grace.
        QCOMPARE(answerFor(gapOf(7), "aria.graceTicks=0"), "solved");
        QVERIFY_HAS(answerFor(gapOf(7.5), "aria.graceTicks=0"), "unsolvable");
        QCOMPARE(answerFor(gapOf(8.3), "aria.graceTicks=30"), "solved");
    }

    void aSlowStarterStepsBackForItsRunUp()
    {
        const LevelBuilder level = LevelBuilder{80, 20}
                                       .add(Platform, {0, 10, 30, 1})
                                       .add(Aria, {28, 9})
                                       .add(Platform, {43, 10, 30, 1})
                                       .add(Goal, {70, 9});
        QCOMPARE(answerFor(level, "aria.run=15 aria.speedingUp=6 aria.speedingUpInAir=1"), "solved");
    }

    void aCutJumpGoesUnderSpikes()
    {
        const LevelBuilder level = gapOf(3).add(Spikes, {0, 5, 30, 2});
        QCOMPARE(answerFor(level, "aria.jumpHeight=9 aria.jumpCut=0.8"), "solved");
    }

    void aGliderLandsOnASmallStone()
    {
        LevelBuilder level = gapOf(23);
        for (const double x : {16, 19, 25, 30})
            level.add(Platform, {x, 10, 0.5, 1});
        QCOMPARE(answerFor(level, "aria.slowingInAir=1 aria.speedingUpInAir=30"), "solved");
    }

    void theLightCastsWithOtherFigures()
    {
        for (const char* settings : {"light.run=10 light.jumpHeight=1.5", "light.width=1.5 light.height=1.8",
                                     "light.run=4 light.slowing=8 light.jumpCut=0 light.graceTicks=0"})
            QCOMPARE(answerFor(withFigures(drawn(kOnePlate), figuresOf(settings))), "solved");
    }

    void levelsOfKnownAnswerGetThatAnswer()
    {
        for (const FigureSet& set : kFigureSets) {
            for (std::uint64_t seed = 2000; seed < 2004; ++seed) {
                for (const bool solvable : {true, false}) {
                    const KnownLevel known = knownLevel(seed, solvable, set.figures());
                    const Proof answer = solve(World{known.level});
                    QVERIFY2(answer.verdict == (solvable ? Verdict::Solved : Verdict::Unsolvable),
                             fmt::format("{} {}: {}", set.name, known.recipe, answer.reason).c_str());
                }
            }
        }
    }

    void slackWidensWithTheJump()
    {
        const auto slackWith = [](const std::string& settings) {
            return findEasiestRoute(World{figured(gapOf(7.5), settings).build()}, {}, {.budget = kTestBudget})
                ->verdict;
        };
        QVERIFY(slackWith("") == SlackVerdict::TooTight);
        QVERIFY(slackWith("aria.jumpHeight=5") == SlackVerdict::Passes);
        QVERIFY(slackWith("aria.jumpHeight=5 aria.jumpCut=0.9") == SlackVerdict::Passes);
        QVERIFY(slackWith("aria.jumpHeight=2") == SlackVerdict::NoWin);
    }

    void aLowerJumpMakesAPitATrap()
    {
        const LevelBuilder level =
            gapOf(2).add(Platform, {11, 13, 4, 1}).add(Wall, {11, 11, 1, 2}).add(Wall, {14, 11, 1, 2});
        QVERIFY(findTraps(World{level.build()}, kTestBudget).traps.empty());
        const TrapReport report =
            findTraps(World{figured(level, "aria.jumpHeight=2.8").build()}, kTestBudget);
        QCOMPARE(report.traps.size(), std::size_t{1});
        QVERIFY_HAS(report.traps[0].message, "Aria rises 2.8");
    }

    void aHigherSlowerJumpIsCheese()
    {
        const Level level = withNeeds(
            stepOf(12).add(MovingPlatform, {16, 29, 3, 1}, "lift").with(Field::Travel, Pair{0, -11}).build(),
            {.uses = {"lift"}});
        QVERIFY(findCheese(World{level})->hits.empty());
        const CheeseReport report =
            *findCheese(World{withFigures(level, figuresOf("aria.jumpHeight=13 aria.gravityRising=5"))});
        QCOMPARE(report.hits.size(), std::size_t{1});
        QCOMPARE(report.hits[0].strategy, "one jump");
    }
};

QTEST_APPLESS_MAIN(SolverFiguresTest)
#include "SolverFiguresTest.moc"
