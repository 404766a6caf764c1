#include "editor/proof/LeastJump.h"

#include "editor/proof/Solver.h"
#include "shared/core/Random.h"
#include "shared/level/LevelEdit.h"
#include "shared/sim/Playback.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"

#include <QTest>

using namespace std::string_literals;
using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// Aria on a floor at 30, and the goal on a step that high.
LevelBuilder stepOf(double height)
{
    LevelBuilder level{30, 32};
    level.add(Platform, {0, 30, 30, 2}).add(Aria, {2, 29}).add(Platform, {12, 30 - height, 18, height});
    return level.add(Goal, {27, 29 - height});
}

/// A gap in a floor at 30.
LevelBuilder gapOf(double width)
{
    LevelBuilder level{60, 32};
    level.add(Platform, {0, 30, 20, 2}).add(Aria, {2, 29}).add(Platform, {20 + width, 30, 40 - width, 2});
    return level.add(Goal, {57, 29});
}

World withFigures(Level level, const Figures& figures)
{
    LevelProperties properties = level.properties();
    properties.rules.actors = figures;
    applyEdit(level, {.properties = properties});
    return World{std::move(level)};
}

bool routeWins(const Level& level, const WinningJump& win)
{
    const ReplayResult result = playToEnd(withFigures(level, win.figures), win.route);
    return result.outcome == Outcome::Win && result.passed() && !result.levelChanged;
}

} // namespace

class LeastJumpTest : public QObject {
    Q_OBJECT

private slots:
    void aStepNeedsItsOwnHeight()
    {
        const Level level = stepOf(4.15).build();
        const LeastJump found = findLeastJump(level).found.value();
        QVERIFY_HAS(found.obstacle, "rises 3.1");
        QCOMPARE(found.describe(), "a jump of 4.2 tiles for Aria is the least that wins it"s);
        QCOMPARE(found.win->label(), "Let Aria jump 4.2 tiles"s);
        QVERIFY(found.win->figures == Figures{}.set(Actor::Aria, Figure::JumpHeight, 4.2));
        QVERIFY(routeWins(level, *found.win));
    }

    void everyClaimHoldsOnRandomStepsAndGaps()
    {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Random random{seed};
            const Level level =
                (seed % 2 == 0 ? stepOf(random.between(14, 60) / 4.0) : gapOf(random.between(36, 60) / 4.0))
                    .build();
            const WinningJump win = findLeastJump(level).found.value().win.value();
            QVERIFY(routeWins(level, win) && !win.run);
            QVERIFY(*win.jumpHeight - *win.disprovedBelow < 1);
            for (int tenths = 5; tenths / 10.0 < *win.disprovedBelow; ++tenths) {
                const Figures lower = Figures{}.set(Actor::Aria, Figure::JumpHeight, tenths / 10.0);
                QVERIFY(solve(withFigures(level, lower)).verdict == Verdict::Unsolvable);
            }
        }
    }

    void aNarrowBandUnderSpikesIsFound()
    {
        const Level level = stepOf(6).add(Platform, {0, 20, 30, 1.5}).add(Spikes, {0, 21.5, 30, 1}).build();
        QVERIFY(
            solve(withFigures(level, Figures{}.set(Actor::Aria, Figure::JumpHeight, 9)), 200'000).verdict !=
            Verdict::Solved);
        const WinningJump win = findLeastJump(level).found.value().win.value();
        QVERIFY(win.jumpHeight == 6.0 && win.isLeast() && routeWins(level, win));
    }

    void aGapUnderALowCeilingNeedsARun()
    {
        const Level level =
            gapOf(9).add(Platform, {0, 27, 60, 1}).add(Wall, {0, 28, 1, 2}).add(Wall, {59, 28, 1, 2}).build();
        const LeastJump found = findLeastJump(level).found.value();
        QVERIFY(found.win && found.win->run > 7.5 && !found.win->jumpHeight && !found.win->isLeast());
        QVERIFY(routeWins(level, *found.win));
        QVERIFY_HAS(found.describe(), ", but a run of ");
    }

    void aTunnelAndAStepNeedBoth()
    {
        const Level level =
            gapOf(9).add(Platform, {0, 0, 40, 28}).add(Wall, {0, 28, 1, 2}).add(Wall, {50, 25, 1, 5}).build();
        const WinningJump win = findLeastJump(level).found.value().win.value();
        QVERIFY(win.run > 7.5 && win.jumpHeight >= 5.0 && win.jumpHeight < 5.5 && routeWins(level, win));
    }

    void onlyTheActorsWhoNeedItChange()
    {
        const Level forEither = stepOf(5).add(Shadow, {4, 29}).build();
        const WinningJump one = findLeastJump(forEither).found.value().win.value();
        QVERIFY(one.actors == std::vector{Actor::Aria} && routeWins(forEither, one));

        const Level forAll = withField(forEither, Goal, Field::For, "all"s);
        const WinningJump both = findLeastJump(forAll).found.value().win.value();
        QCOMPARE(both.label(), "Let Aria and Shadow jump 5 tiles"s);
        QVERIFY(routeWins(forAll, both));
    }

    void aStepPastTheRangeHasNoAnswer()
    {
        const LeastJump found = findLeastJump(stepOf(27).build()).found.value();
        QVERIFY(!found.win && found.noHeightWins);
    }

    void otherLevelsGetNoAdvice_data()
    {
        QTest::addColumn<std::string>("diagram");
        QTest::newRow("winnable") << "#@..>#\n######"s;
        QTest::newRow("no goal") << "#@...#\n######"s;
        QTest::newRow("walled in") << "#######\n#@.#.>#\n#######"s;
        QTest::newRow("a door that a high jump would pass")
            << "#..A..#\n#..A..#\n#..A..#\n#..A..#\n#@.A.>#\n#######"s;
    }

    void otherLevelsGetNoAdvice()
    {
        QFETCH(const std::string, diagram);
        QVERIFY(!findLeastJump(drawn(diagram)).found);
    }

    void leastIsSaidOnlyOfWhatIsDisproved()
    {
        const Level level = stepOf(12).build();
        int hedged = 0;
        for (std::int64_t budget = 0; budget < 200'000; budget += 5'000) {
            const auto [found, gaveUp, simulated] = findLeastJump(level, budget);
            QVERIFY(simulated <= budget);
            QCOMPARE(gaveUp, !found || !found->win);
            if (!found || !found->win)
                continue;
            const bool saysLeast = found->describe().find("least") != std::string::npos;
            QVERIFY(routeWins(level, *found->win) && saysLeast == found->win->isLeast());
            QVERIFY(!saysLeast || found->win->jumpHeight == 12.0);
            hedged += saysLeast ? 0 : 1;
        }
        QVERIFY(hedged > 0);
    }
};

QTEST_APPLESS_MAIN(LeastJumpTest)
#include "LeastJumpTest.moc"
