#include "editor/proof/search/Search.h"

#include "editor/proof/Solver.h"
#include "tests/editor/proof/Corridor.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EchoRoom.h"
#include "tests/editor/proof/EditedLevel.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/support/Shipped.h"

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

/// A gap with so many thin walls across it, of each world in turn.
Level wallsOfEachWorld(EntityType actor, int walls, double gap)
{
    using enum EntityType;
    LevelBuilder builder{24, 14};
    builder.rules({.hearts = 1}).add(actor, {2, 9}).add(Goal, {20, 9}).add(Platform, {0, 0, 24, 1});
    builder.add(Platform, {1, 10, 7, 1}).add(Platform, {8 + gap, 10, 15 - gap, 1});
    for (int wall = 0; wall < walls; ++wall)
        builder.add(Wall, {8.5 + (gap - 1) / (walls - 1) * wall, 1, 0.25, 13})
            .with(Field::World, std::string{wall % 2 == 0 ? "normal" : "mirror"});
    return builder.build();
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void aPortfolioSharesOutRoundsThatDouble()
    {
        const World world{gapOf(4).build()};
        const SearchProblem problem = *SearchProblem::make(world, {});
        const std::array<PortfolioEntry, 2> entries{{{timed(problem, 600'000, Button::Left), 1, 0},
                                                     {timed(problem, 9'000'000, Button::Right), 5, 0}}};
        Budget budget{kDefaultSolveBudget};
        QVERIFY(runPortfolio(entries, budget)->front().input.has(Button::Left));
        QCOMPARE(entries[0].search->statistics().ticks, 600'000);
        QCOMPARE(entries[1].search->statistics().ticks, 50'000);
    }

    void aLastResortIsHeldBackForOneRound()
    {
        const World world{gapOf(4).build()};
        const SearchProblem problem = *SearchProblem::make(world, {});
        for (const auto& [ticks, winner] : {std::pair{500'000, Button::Left}, {1'000'000, Button::Right}}) {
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
            QCOMPARE(proof.searches.size(), 1U);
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

    void flipsAsOftenAsOneFlightNeeds()
    {
        using enum EntityType;
        for (const Level& level :
             {wallsOfEachWorld(Aria, 4, 6), wallsOfEachWorld(Shadow, 6, 7), wallsOfEachWorld(Light, 3, 3.5)})
            QCOMPARE(solve(World{level}, withCasts(0), 200'000)->verdict, Verdict::Solved);
    }

    void swapsInMidAirToUseAPlateThatHangs()
    {
        const Proof proof = solve(World{drawn(R"(
##################################################
#.....................................#..........#
#.....a...............................#..........#
#.....................................A..........#
#...................##................A..........#
#.@&................##................A........>.#
##################################################)")},
                                  50'000);
        QVERIFY2(proof.route, proof.reason.c_str());
    }

    void waitsForCrumbleToGrowBack()
    {
        for (const char actor : {'@', '0'}) {
            std::string diagram = R"(
##########################################
#>.[.@..................................$#
#######%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%###
#######^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^###)";
            std::ranges::replace(diagram, '@', actor);
            const Proof proof = solve(World{drawn(diagram)}, 300'000);
            QVERIFY2(proof.route && proof.reason.find("damage") == std::string::npos, proof.reason.c_str());
        }
    }

    void aLadderOfGhostsClimbsAndBridges_data()
    {
        QTest::addColumn<std::string>("diagram");
        const std::string air = "#......................#\n";
        const std::string hall = "########################\n" + air + air + air + air + air + air + air;
        QTest::newRow("a gap") << hall + "#.0..................>.#\n########^^^^^^^^^#######";
        QTest::newRow("a goal over the void") << hall + "#.0...............>....#\n########";
        QTest::newRow("a high goal") << "#...........>..........#\n" + air + air + hall.substr(air.size()) +
                                            "#.0....................#\n########################";
    }

    void aLadderOfGhostsClimbsAndBridges()
    {
        QFETCH(const std::string, diagram);
        const World world{drawn(diagram)};
        const Proof proof = solve(world, 3'000'000);
        QVERIFY2(proof.route, proof.reason.c_str());
        QVERIFY(castsOf(world, *proof.route) >= 2);
    }

    void theWorkGrowsWithTheLengthOfACorridor()
    {
        for (const CorridorKind kind :
             {CorridorKind::Keys, CorridorKind::Doors, CorridorKind::Relays, CorridorKind::Echoes}) {
            const Proof few = solve(World{corridorOf(kind, 8)});
            const Proof many = solve(World{corridorOf(kind, 80)}, 30 * few.simulated);
            QVERIFY2(few.route && many.route && many.simulated < 15 * few.simulated,
                     kCorridorNames[static_cast<std::size_t>(kind)]);
        }
        const Proof running = solve(World{corridorOf(CorridorKind::Keys, 300, false)});
        QCOMPARE(running.route->inputs.size(), 1U);
    }

    void roomsThatAnEditLeftAloneAreNotSearchedAgain()
    {
        const Level level = shippedLevel("levels/echoes/clockwork.level.json");
        const Proof before = solve(World{level});
        const Proof same = *solveWith(World{level}, {}, {.known = {&*before.route}});
        QVERIFY(same.route == before.route && same.searches.empty());

        // A block in the light's way spoils the route in its first second.
        Level edited = level;
        const World world{level};
        const TileRect start = world.entity(world.pieceOf(Actor::Light)).rect;
        applyEdit(edited, {.put = {{"block", EntityType::Wall, {start.x + 1, start.y + 0.5, 0.5, 0.5}}}});
        QVERIFY(!proveByReplay(World{edited}, *before.route));
        const Proof repaired = *solveWith(World{edited}, {}, {.known = {&*before.route}});
        QVERIFY(repaired.route && wins(World{edited}, *repaired.route));
        QVERIFY(2 * repaired.simulated < solve(World{edited}).simulated);
    }

    void aKnownRouteNeverChangesAVerdict()
    {
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            const EditedLevel edit = editedLevel(LevelFamily::TwoActors, seed);
            const World world{edit.level};
            const Replay route = solve(World{edit.original}).route.value();
            const Verdict afresh = solve(world, 300'000).verdict;
            const Proof guided = *solveWith(world, {}, {.budget = 1'000'000, .known = {&route}});
            QVERIFY2(afresh == Verdict::Unknown || guided.verdict == afresh, edit.name.c_str());
            QVERIFY(!guided.route || wins(world, *guided.route));
        }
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

    void aReflectionIsSentThroughTheFootOfACrumbleWall()
    {
        const Proof proof = solve(World{drawn(R"(
#########################
###########.%%%%%%......#
###########.%%%%%%......#
#...........%%%%%%......#
#.......0./.%%%%%%......#
###########.%%%%%%....>.#
#########################)")},
                                  1'000'000);
        QVERIFY2(proof.verdict == Verdict::Solved, proof.reason.c_str());
    }

    void aGhostIsLeftToBreakAHatchAgain()
    {
        const Proof proof = solve(World{drawn(R"(
#########################
#.................A.....#
#.0...............A...>.#
########.......##########
########.......##########
#############%%##########
#..............##########
#...########===##########
#..............##########
#............aa##########
#########################)")},
                                  3'000'000);
        QVERIFY2(proof.verdict == Verdict::Solved, proof.reason.c_str());
    }
};

QTEST_APPLESS_MAIN(SearchTest)
#include "SearchTest.moc"
