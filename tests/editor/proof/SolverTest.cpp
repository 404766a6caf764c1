#include "editor/proof/Solver.h"

#include "editor/proof/Reach.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"

#include <QTest>

#include <future>

using namespace std::string_literals;
using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

constexpr std::int64_t kTestBudget = 4'000'000;

/// How often a route does that, if it wins from a fresh load; otherwise -1.
int countInWin(const Level& level, const Proof& answer, EventKind kind)
{
    if (!answer.route)
        return -1;
    const World fresh{level};
    Playback playback{fresh, *answer.route};
    int count = 0;
    for (Events events; !playback.finished(); count += static_cast<int>(events.has(kind)))
        playback.step(events);
    return playback.result().passed() && playback.result().outcome == Outcome::Win ? count : -1;
}

Level gapLevel(EntityType actor, double gap)
{
    return LevelBuilder{}
        .add(actor, {1, 9})
        .add(Platform, {0, 10, 8, 1})
        .add(Platform, {8 + gap, 10, 8, 1})
        .add(Goal, {14 + gap, 9})
        .build();
}

Task forbidding(Action action)
{
    Task task;
    task.most[action] = 0;
    return task;
}

const char* const kRelay = R"(
#..............A.......#
#..............A.......#
#..............A.......#
#..............A.......#
#.@&..a........A.....>.#
########################)";

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void solves_data()
    {
        QTest::addColumn<std::string>("diagram");
        QTest::newRow("a held plate") << std::string{kRelay};
        QTest::newRow("three tiles, for Aria") << "....>\n...##\n...##\n&@.##\n#####"s;
        QTest::newRow("round an overhang") << "#...>....#\n#..###...#\n#........#\n#..###...#\n#........#\n"
                                              "#...@....#\n##########"s;
        QTest::newRow("back under a floor")
            << "#..@......#\n#######...#\n#.........#\n#.>.......#\n#######...#"s;
        QTest::newRow("one-tile pillars") << "@.....................>\n#.....#.....#.....#...#"s;
        QTest::newRow("a door for a floor") << "#@&.a....#\n######AA##\n#>.......#\n##########"s;
        QTest::newRow("a throw in the air") << "#....A..................1#\n#....A...................#\n"
                                               "#....A...................#\n#>...A..&................#\n"
                                               "##########...............#"s;
        QTest::newRow("a Shadow Wall for a floor") << "&@...................>\n###||||||||||||||||###"s;
        QTest::newRow("a key above a one-way drop") << "#$....@..#....#\n#####.####....#\n#........#....#\n"
                                                       "#........#....#\n#........#....#\n#........[..>.#\n"
                                                       "###############"s;
        QTest::newRow("one key and two doors") << "###############\n#>.....[.@$[.*#\n###############"s;
        QTest::newRow("a lantern in a tunnel")
            << "####################\n&.........!........>\n####################"s;
        QTest::newRow("spikes") << "@....^^^^....^^^^^..>\n#####################"s;
        QTest::newRow("a mirror wall and floor") << "@.....:.............>\n###:::::::::::::::###"s;
    }

    void solves()
    {
        QFETCH(const std::string, diagram);
        const Level level = drawn(diagram);
        const Proof answer = solve(World{level}, kTestBudget);
        QCOMPARE(answer.verdict, Verdict::Solved);
        QCOMPARE(countInWin(level, answer, EventKind::Hurt), 0);
    }

    void saysWhyNot_data()
    {
        QTest::addColumn<std::string>("diagram");
        QTest::addColumn<std::string>("reason");
        QTest::newRow("no goal") << "@.\n##"s << "the level has no goal"s;
        QTest::newRow("no actor") << ">.\n##"s << "the level has no actor"s;
        QTest::newRow("four up") << "....>\n...##\n...##\n...##\n@..##\n#####"s
                                 << "the goal is 4 tiles up and Aria rises 3.1"s;
        QTest::newRow("three up") << ".....>\n...###\n...###\n&..###\n######"s
                                  << "the goal is 3 tiles up and Shadow rises 2.9"s;
        QTest::newRow("a gap") << "&..............>\n##.........#####"s
                               << "the goal is across a gap of 9 tiles and Shadow clears 8.8"s;
        QTest::newRow("a gap under a ceiling") << "###########\n#@.......>#\n###....####"s << "the goal"s;
        QTest::newRow("own door") << "########\n#@.[.$>#\n########"s
                                  << "the gold key is behind its own door"s;
        QTest::newRow("no key") << "########\n#@.[..>#\n########"s << "the level has no gold key"s;
        QTest::newRow("one key short") << "#########\n#@$[.[.>#\n#########"s << "no gold key is left"s;
        QTest::newRow("alone on a plate")
            << "##########\n#@.a...A>#\n##########"s << "nobody is left to hold"s;
        QTest::newRow("no Shadow") << "########\n#@.1.A>#\n########"s << "only Shadow can set"s;
        QTest::newRow("no trigger") << "########\n#@...A>#\n########"s << "no switch or plate opens it"s;
        QTest::newRow("walled in") << "..###\n@.#>#\n#####"s << "the goal is walled off from Aria"s;
        QTest::newRow("a wall") << ".....#.....\n.....#.....\n.....#.....\n.....#.....\n.....#.....\n.....#.."
                                   "...\n.@...#...>.\n###########"s
                                << "the goal is behind a wall 7 tiles high and Aria rises 3.1"s;
        QTest::newRow("a wall to the left")
            << "..#............\n..#............\n..#............\n>.#...........&\n###############"s
            << "the goal is behind a wall 4 tiles high and Shadow rises 2.9"s;
        QTest::newRow("spikes in a tunnel") << "##############\n#@..^^^^^^..>#\n##############"s
                                            << "the goal is behind spikes at 4, 1 that Aria cannot pass"s;
        QTest::newRow("walled in with spikes")
            << "..#######\n@.#^^^.>#\n#########"s << "the goal is walled off from Aria"s;
        QTest::newRow("a Shadow Wall")
            << "...|...\n...|...\n...|...\n@..|..>\n#######"s << "keeps Aria from the goal"s;
        QTest::newRow("spikes") << "@..^^^^^^^^^^..>\n################"s << "across a gap"s;
        QTest::newRow("no way back")
            << "##########\n#@....[.>#\n##..######\n##..#\n##..#\n##..#\n##$.#\n#####"s
            << "whoever goes to the gold key has no way back"s;
    }

    void saysWhyNot()
    {
        QFETCH(const std::string, diagram);
        QFETCH(const std::string, reason);
        const Proof answer = solve(World{drawn(diagram)}, kTestBudget);
        QCOMPARE(answer.verdict, Verdict::Unsolvable);
        QVERIFY_HAS(answer.reason, reason);
    }

    void decidesGapsToWithinAnEighthOfATile()
    {
        for (const EntityType actor : {Aria, Shadow}) {
            int unknown = 0;
            Verdict last = Verdict::Solved;
            for (int sixteenths = 7 * 16; sixteenths < 10 * 16; ++sixteenths) {
                const Verdict verdict = solve(World{gapLevel(actor, sixteenths / 16.0)}, 500'000).verdict;
                QVERIFY(verdict != Verdict::Solved || last != Verdict::Unsolvable);
                unknown += static_cast<int>(verdict == Verdict::Unknown);
                last = verdict == Verdict::Unknown ? last : verdict;
            }
            QCOMPARE(last, Verdict::Unsolvable);
            QVERIFY(unknown <= 2);
        }
    }

    void getsBothActorsThroughADoorThatOnePlateHolds()
    {
        // One holds the plate until the other stands in the door, and so holds it for the first.
        const Level level = withField(drawn(kRelay), Goal, Field::For, std::string{"all"});
        QVERIFY(countInWin(level, solve(World{level}), EventKind::Swapped) >= 2);
    }

    void aLoneActorSlipsThroughADoorBesideItsPlate()
    {
        const Level level = drawn("#########\n#@..aA.>#\n#########");
        QCOMPARE(countInWin(level, solve(World{level}), EventKind::Hurt), 0);
    }

    void takesDamageOnlyWhereThereIsNoOtherWay()
    {
        // Only Shadow comes to the checkpoint, and only Aria climbs to the goal.
        const Level level = drawn(R"(
####|#########
#...|.......>#
#...|......###
#...|......###
#@&.|.+.^..###
##############)");
        const Proof answer = solve(World{level});
        QCOMPARE(countInWin(level, answer, EventKind::Hurt), 1);
        QVERIFY(answer.reason.ends_with("taking damage once"));

        LevelProperties frail = level.properties();
        frail.rules.hearts = 1;
        QCOMPARE(solve(World{{frail, {level.entities().begin(), level.entities().end()}}}).verdict,
                 Verdict::Unsolvable);
    }

    void flipsInTheAirPastAWallOfEachWorld()
    {
        LevelBuilder builder;
        builder.add(Aria, {1, 9})
            .add(Goal, {18, 9})
            .add(Platform, {0, 10, 20, 1})
            .with(Field::World, std::string{"normal"});
        builder.add(Wall, {8, -9, 1, 30}).with(Field::World, std::string{"normal"});
        QVERIFY(countInWin(builder.build(), solve(World{builder.build()}), EventKind::Flipped) >= 2);
        builder.add(Door, {8, -9, 1, 30}).with(Field::World, std::string{"mirror"});
        QCOMPARE(solve(World{builder.build()}).verdict, Verdict::Unsolvable);
    }

    void changesFromOneFerryToAnother()
    {
        LevelBuilder builder{80};
        builder.add(Aria, {1, 9})
            .add(Platform, {0, 10, 4, 1})
            .add(Platform, {60, 10, 4, 1})
            .add(Goal, {62, 9});
        builder.add(MovingPlatform, {5, 10, 2, 1}).with(Field::Travel, Pair{22, 0});
        builder.add(MovingPlatform, {32, 10, 2, 1}).with(Field::Travel, Pair{24, 0}).with(Field::Speed, 3.0);
        QCOMPARE(countInWin(builder.build(), solve(World{builder.build()}), EventKind::Hurt), 0);
    }

    void keepsToItsTask()
    {
        const World relay{drawn(kRelay)};
        QCOMPARE(solve(relay, forbidding(Action::Swap))->verdict, Verdict::Unsolvable);
        QCOMPARE(solve(relay, forbidding(Action::Throw))->verdict, Verdict::Solved);
        QCOMPARE(solve(relay, {.without = {"shadow"}})->verdict, Verdict::Unsolvable);
        QVERIFY(solve(relay, {.without = {"shadw"}}).error().message.ends_with("did you mean `shadow`?"));
        QVERIFY(!solve(relay, {.room = "nowhere"}));

        const Level shards = drawn("*....*......\n............\n*..@....>..*\n############");
        QCOMPARE(countInWin(shards, *solve(World{shards}, {.allShards = true}), EventKind::ShardTaken), 4);
        const World high{drawn("*...\n\n\n\n\n\n@..>\n####")};
        QCOMPARE(solve(high).verdict, Verdict::Solved);
        QCOMPARE(solve(high, {.allShards = true})->entities.front(), "shard-0-0");
    }

    void solvesARoomFromItsCheckpoint()
    {
        LevelBuilder builder;
        builder.add(Aria, {1, 9})
            .add(Platform, {0, 10, 4, 1})
            .add(Platform, {20, 10, 30, 1})
            .add(Goal, {48, 9});
        builder.add(Checkpoint, {22, 9}, "one").add(Checkpoint, {32, 9}, "two");
        builder.room({"first", "start", "one"}).room({"second", "one", "two"});
        const World world{builder.build()};
        QCOMPARE(solve(world, {"first"})->verdict, Verdict::Unsolvable);
        const Proof second = *solve(world, {"second"});
        QCOMPARE(countInWin(world.level(), second, EventKind::CheckpointSet), 1);
        QCOMPARE(second.route->room, "second");
    }

    void playsAnOldProofAgain()
    {
        const Replay route = *solve(World{gapLevel(Aria, 4)}).route;
        QVERIFY(!proveByReplay(World{gapLevel(Aria, 12)}, route));
        const Level edited = withField(gapLevel(Aria, 4), Goal, Field::For, std::string{"aria"});
        const std::optional<Proof> again = proveByReplay(World{edited}, route);
        QCOMPARE(again->route->levelHash, World{edited}.hash());

        // Its start is not trusted either.
        Replay cheat{.inputs = {{1, {}}}, .start = Snapshot{}};
        cheat.start->actors["aria"].feet = {toUnits(26.5), toUnits(10)};
        QCOMPARE(playToEnd(World{gapLevel(Aria, 12)}, cheat).outcome, Outcome::Win);
        QVERIFY(!proveByReplay(World{gapLevel(Aria, 12)}, cheat));
    }

    /// Each has a one-way drop before a relay. Whoever drops first is then the nearer to the goal.
    void actorsThatChangePartsAtADropDoNotStall()
    {
        for (const std::uint64_t seed : {1344U, 1923U, 2136U})
            QCOMPARE(solve(World{knownLevel(seed, true).level}, 2'000'000).verdict, Verdict::Solved);
    }

    void noBudgetGivesAWrongVerdictOrIsExceeded()
    {
        const World world{knownLevel(3, true).level};
        QCOMPARE(solve(world, 10).verdict, Verdict::Unknown);
        for (std::int64_t budget = 0; budget < 200'000; budget += 1 + budget / 4) {
            const Proof answer = solve(world, budget);
            QVERIFY(answer.verdict != Verdict::Unsolvable);
            QVERIFY(answer.simulated <= budget);
        }
    }

    void repeatsOnAnyThread()
    {
        const World world{knownLevel(5, true).level};
        auto other = std::async(std::launch::async, [&] { return solve(world); });
        const Proof mine = solve(world);
        const Proof theirs = other.get();
        QCOMPARE(mine.verdict, Verdict::Solved);
        QVERIFY(mine.route == theirs.route);
        QCOMPARE(mine.simulated, theirs.simulated);
    }

    void aVerdictIsTheSameWithoutItsExplanation()
    {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const World world{knownLevel(seed, false).level};
            const Proof bare = *solveWith(world, {}, {.explains = false});
            QCOMPARE(bare.verdict, Verdict::Unsolvable);
            QVERIFY(!bare.blocker && bare.simulated <= solve(world).simulated);
        }
    }

    void stopsWhenCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        const World world{drawn(kRelay)};
        const Proof answer = solve(world, kDefaultSolveBudget, stop.get_token());
        QCOMPARE(answer.verdict, Verdict::Unknown);
        QVERIFY(answer.simulated < 100);
        QVERIFY(!analyseReach(world, kDefaultSolveBudget, stop.get_token()).complete);
    }

    void keepsToItsBudgetInAHugeLevel()
    {
        LevelBuilder builder{16'384, 400};
        builder.add(Aria, {0, 1}).add(Goal, {16'380, 1});
        for (int piece = 0; piece < 100'000; ++piece)
            builder.add(Platform,
                        {piece % 4000 * 4.0 + piece % 7 * 0.13, 2 + 15 * std::floor(piece / 4000.0)});
        const World world{builder.build()};
        QCOMPARE(solve(world, 300'000).verdict, Verdict::Unknown);
        QVERIFY(!analyseReach(world, 300'000).complete);
    }

    void marksEachSurfaceWithWhoReachesIt()
    {
        const World world{drawn(R"(
.........##

.........*.
...........
......##...
...........
@&.........
###########)")};
        const Reach reach = analyseReach(world);
        const auto at = [](int left, int right, int y, bool aria, bool shadow) {
            return Surface{toUnits(left), toUnits(right), toUnits(y), {aria, shadow}};
        };
        QVERIFY(reach.surfaces == (std::vector{at(9, 11, 0, false, false), at(6, 8, 4, true, false),
                                               at(0, 11, 7, true, true)}));
        QCOMPARE(reach.touchers[world.pieceWithId("shard-9-2")], 1);
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "SolverTest.moc"
