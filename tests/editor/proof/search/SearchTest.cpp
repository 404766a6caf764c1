#include "editor/proof/search/Search.h"

#include "editor/proof/Solver.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EchoRoom.h"
#include "tests/editor/proof/Fixtures.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using namespace weaver::proof;

namespace {

Task withCasts(int most)
{
    Task task;
    task.most[Action::Cast] = most;
    return task;
}

/// Stands in for a search that finds its route, one press of a button, after so many ticks.
class TimedSearch : public Search {
public:
    TimedSearch(const SearchProblem& problem, std::int64_t ticks, Button button)
        : Search("timed", problem), m_ticks(ticks), m_button(button)
    {
    }

private:
    bool step(Budget& budget) override
    {
        m_ticks -= 1000;
        if (m_ticks == 0)
            m_route = std::vector<InputRun>{{1, {m_button}}};
        return budget.spend(1000);
    }

    std::int64_t m_ticks;
    Button m_button;
};

std::unique_ptr<Search> timed(const SearchProblem& problem, std::int64_t ticks, Button button)
{
    return std::make_unique<TimedSearch>(problem, ticks, button);
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void aPortfolioSharesOutRoundsThatDouble()
    {
        const World world{gapOf(4).build()};
        const SearchProblem problem = *SearchProblem::make(world, {});
        const std::array<PortfolioEntry, 2> entries{{{timed(problem, 2'500'000, Button::Left), 1, 0},
                                                     {timed(problem, 9'000'000, Button::Right), 4, 0}}};
        Budget budget{kDefaultSolveBudget};
        QVERIFY(runPortfolio(entries, budget)->front().input.has(Button::Left));
        QCOMPARE(entries[0].search->statistics().ticks, 2'500'000);
        QCOMPARE(entries[1].search->statistics().ticks, 250'000);
    }

    void aLastResortIsHeldBackForOneRound()
    {
        const World world{gapOf(4).build()};
        const SearchProblem problem = *SearchProblem::make(world, {});
        for (const auto& [ticks, winner] : {std::pair{2'000'000, Button::Left}, {4'000'000, Button::Right}}) {
            const std::array<PortfolioEntry, 2> entries{
                {{timed(problem, ticks, Button::Left)},
                 {.search = timed(problem, 1000, Button::Right), .isLastResort = true}}};
            Budget budget{kDefaultSolveBudget};
            QVERIFY(runPortfolio(entries, budget)->front().input.has(winner));
        }
    }

    void aProofSaysWhatEachSearchDid()
    {
        for (const auto& [level, name] :
             {std::pair{gapOf(6).build(), "greedy"}, {drawn(kOnePlate), "novelty"}}) {
            const Proof proof = solve(World{level});
            const SearchStatistics& first = proof.searches.at(0);
            QVERIFY(proof.route && first.name == name);
            QVERIFY(first.expanded > 0 && first.stored > 0);
            QVERIFY(first.stored + first.deadEnds < first.generated);
            QVERIFY(first.ticks >= proof.route->length() && first.ticks < proof.simulated);
            QCOMPARE(proof.searches.back().generated, 0);
        }
        QVERIFY(solve(World{gapOf(12).build()}).searches.empty());
    }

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
};

QTEST_APPLESS_MAIN(SearchTest)
#include "SearchTest.moc"
