// What only the fine model rules out. Each level stands beside one just across the bound, which is won.

#include "editor/proof/Prover.h"
#include "editor/proof/Traps.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/support/LevelBuilder.h"

#include <QTest>

using namespace weaver;
using namespace weaver::proof;
using namespace weaver::test;
using namespace std::string_literals;
using enum EntityType;

namespace {

/// "solved" or "unknown", or the reason why it is unsolvable.
std::string answerTo(const LevelBuilder& level, const Task& task = {})
{
    const Proof proof = solve(World{level.build()}, task, 3'000'000).value();
    return proof.verdict == Verdict::Unsolvable ? proof.reason : std::string{nameOf(proof.verdict)};
}

bool isRuledOut(const LevelBuilder& level, const Task& task = {})
{
    const World world{level.build()};
    const SearchProblem problem = SearchProblem::make(world, task).value();
    Budget budget{kDefaultSolveBudget};
    return Prover{problem}.disprove(budget).has_value();
}

Task atMost(Action action, int count)
{
    Task task;
    task.most[action] = count;
    return task;
}

/// A closed hall of that size inside, on a floor at y = 20 that has a gap from x = 12. The goal is at its
/// end.
LevelBuilder hall(EntityType actor, double width, double height, std::optional<int> hearts = {},
                  double gap = 0)
{
    LevelBuilder level{static_cast<int>(width) + 2, 24};
    level.rules({hearts, false}).add(actor, {2, 19}).add(Goal, {width - 1, 19});
    level.add(Wall, {0, 0, width + 2, 20 - height}).add(Wall, {0, 0, 1, 20}).add(Wall, {width + 1, 0, 1, 20});
    return level.add(Platform, {0, 20, 12, 4}).add(Platform, {12 + gap, 20, width - 10 - gap, 4});
}

LevelBuilder guarded(double height, int hearts, double x, double vision = 2)
{
    return hall(Aria, 40, height, hearts).add(Lantern, {x, 19}, "guard").with(Field::Vision, vision);
}

/// Two platforms that go to and fro in step, with that many tiles between their paths.
LevelBuilder ferries(double travel, double between, double secondSpeed = 4)
{
    const double pit = 2 * (travel + 2) + between;
    LevelBuilder level = hall(Aria, pit + 20, 12, 5, pit);
    level.add(MovingPlatform, {12, 20, 2, 1}, "first")
        .with(Field::Travel, Pair{travel, 0})
        .with(Field::Speed, 4.0);
    level.add(MovingPlatform, {14 + travel + between, 20, 2, 1}, "second");
    return level.with(Field::Travel, Pair{travel, 0}).with(Field::Speed, secondSpeed);
}

/// A pit or a bed of spikes under a roof of that height.
LevelBuilder crawlway(double height, double length, bool isPit)
{
    LevelBuilder level = hall(Light, 30, 6, {}, isPit ? length : 0);
    level.add(Wall, {11, 10, length + 2, 10 - height});
    return isPit ? level : level.add(Spikes, {12, 19, length, 1}, "teeth");
}

} // namespace

#define VERIFY_SAYS(answer, words)                                                                           \
    do {                                                                                                     \
        const std::string said = (answer);                                                                   \
        QVERIFY2(said.find(words) != std::string::npos, said.c_str());                                       \
    } while (false)

class FineModelTest : public QObject {
    Q_OBJECT

private slots:
    void aLanternInALowPassageCannotBePassed()
    {
        VERIFY_SAYS(answerTo(guarded(1, 1, 8)), "the goal is behind lantern `guard`, which Aria cannot pass");
        VERIFY_SAYS(answerTo(guarded(1.75, 1, 20)), "lantern `guard`");
        VERIFY_SAYS(answerTo(guarded(3, 1, 8)), "solved");
    }

    void oneActorOverAPitDoomsTheOther()
    {
        // The pit ends at x = 18.
        const auto starting = [](double x) { return hall(Aria, 40, 12, 5, 6).add(Shadow, {x, 19}); };
        const auto behind = [](double x) {
            LevelBuilder level{42, 24};
            level.add(Aria, {x, 19}).add(Shadow, {20, 19}).add(Goal, {39, 19});
            return level.add(Platform, {18, 20, 24, 4});
        };
        VERIFY_SAYS(answerTo(starting(17)), "Shadow falls at the start");
        VERIFY_SAYS(answerTo(starting(17.25)), "solved");
        VERIFY_SAYS(answerTo(behind(10)), "Aria falls at the start");
        VERIFY_SAYS(answerTo(behind(10).add(Spikes, {4, 22, 14, 1}, "teeth").add(Platform, {4, 23, 14, 1})),
                    "Aria falls onto spikes `teeth`");
        VERIFY_SAYS(answerTo(behind(10).add(Platform, {12, 23, 2, 1})), "solved");
        VERIFY_SAYS(answerTo(behind(10).add(Checkpoint, {23, 19})), "solved");
    }

    void suchALevelIsOneTrap()
    {
        const TrapReport report = findTraps(World{guarded(1, 1, 8).build()});
        QCOMPARE(report.traps.size(), 1U);
        VERIFY_SAYS(report.traps.front().message, "lantern `guard`");
    }

    void blinkingPassesOnlyALanternNearTheRespawn()
    {
        VERIFY_SAYS(answerTo(guarded(1, 5, 8)), "solved");
        VERIFY_SAYS(answerTo(guarded(1, 5, 30)), "lantern `guard`");
        VERIFY_SAYS(answerTo(guarded(1, 5, 30).add(Checkpoint, {24, 19})), "solved");
    }

    void aDoorBeyondItsPatrolDoesNotFreeALantern()
    {
        VERIFY_SAYS(answerTo(guarded(1, 1, 20).add(Key, {4, 19}).add(LockedDoor, {30, 19})),
                    "lantern `guard`");
    }

    void theLightPassesALanternOnlyWithRoomForAGhost()
    {
        const auto under = [](double height) {
            return hall(Light, 40, height).add(Lantern, {30, 19}, "guard");
        };
        VERIFY_SAYS(answerTo(under(1)), "lantern `guard`");
        QVERIFY(!isRuledOut(under(1.625)));
    }

    void aLanternThatSeesCanBeLuredIntoTheOpen()
    {
        const auto underARoof = [](double vision) {
            return guarded(5, 1, 20, vision).add(Wall, {14, 15, 12, 4});
        };
        VERIFY_SAYS(answerTo(underARoof(0)), "lantern `guard`");
        QVERIFY(!isRuledOut(underARoof(4)));
    }

    void aThrowOrASwapGetsPastALantern()
    {
        const LevelBuilder alone = hall(Shadow, 40, 1, 1).add(Lantern, {20, 19}, "guard");
        VERIFY_SAYS(answerTo(alone), "solved");
        VERIFY_SAYS(answerTo(alone, atMost(Action::Throw, 0)), "lantern `guard`");
        const LevelBuilder pair = guarded(1, 1, 20).add(Shadow, {3, 19});
        QVERIFY(!isRuledOut(pair, atMost(Action::Throw, 0)));
        VERIFY_SAYS(answerTo(pair, atMost(Action::Swap, 0)), "lantern `guard`");
    }

    void aLanternOfOneWorldIsPassedInTheOther()
    {
        VERIFY_SAYS(answerTo(guarded(1, 1, 20).rules({1, true})), "lantern `guard`");
        QVERIFY(!isRuledOut(guarded(1, 1, 20).with(Field::World, "normal"s).rules({1, true})));
    }

    void platformsInStepNeverMeet()
    {
        VERIFY_SAYS(answerTo(ferries(20, 6.5)),
                    "`first` never comes near enough to moving platform `second`");
        VERIFY_SAYS(answerTo(ferries(14, 4)), "never comes near enough");
        VERIFY_SAYS(answerTo(ferries(6, 1)), "solved");
        QVERIFY(!isRuledOut(ferries(20, 4, 3)));
    }

    void liftsInStepNeverMeet()
    {
        const auto lifts = [](double secondTravel) {
            LevelBuilder level{20, 40};
            level.add(Aria, {1, 37})
                .add(Platform, {0, 38, 4, 1})
                .add(Platform, {10, 16, 4, 1})
                .add(Goal, {12, 15});
            level.add(MovingPlatform, {4, 38, 2, 1}).with(Field::Travel, Pair{0, -10});
            level.add(MovingPlatform, {7, secondTravel < 0 ? 27.0 : 17.0, 2, 1});
            return level.with(Field::Travel, Pair{0, secondTravel});
        };
        VERIFY_SAYS(answerTo(lifts(-10)), "never comes near enough");
        VERIFY_SAYS(answerTo(lifts(10)), "solved");
    }

    void aShadowWallScrapesAriaOffHerRide()
    {
        const auto wallDownTo = [](double bottom) {
            LevelBuilder level = hall(Aria, 36, 12, 5, 12).add(ShadowWall, {22, 0, 1, bottom});
            return level.add(MovingPlatform, {12, 20, 3, 1}).with(Field::Travel, Pair{9, 0});
        };
        VERIFY_SAYS(answerTo(wallDownTo(20)), "Shadow Wall");
        VERIFY_SAYS(answerTo(wallDownTo(19.5)), "Shadow Wall");
        VERIFY_SAYS(answerTo(wallDownTo(19)), "solved");
    }

    void aSlantedPathIsNotItsWholeBox()
    {
        const auto goalAt = [](double x, double y) {
            LevelBuilder level{50, 40};
            level.add(Aria, {1, 37}).add(Platform, {0, 38, 4, 1}).add(Goal, {x, y});
            return level.add(MovingPlatform, {4, 38, 2, 1})
                .with(Field::Travel, Pair{30, -30})
                .with(Field::Speed, 6.0);
        };
        QVERIFY(isRuledOut(goalAt(5, 8)));
        QVERIFY(!isRuledOut(goalAt(32, 8)));
    }

    void noGhostCarriesTheLightThroughSpikes()
    {
        VERIFY_SAYS(answerTo(crawlway(1, 8, false)), "spikes");
        VERIFY_SAYS(answerTo(crawlway(1, 1, false)), "spikes");
        VERIFY_SAYS(answerTo(hall(Light, 30, 9).add(Spikes, {12, 2, 1, 18})), "spikes");
        VERIFY_SAYS(answerTo(crawlway(3, 2, false)), "solved");
        // With room to ride above them, a chain of ghosts crosses any length.
        QVERIFY(!isRuledOut(crawlway(4, 12, false)));
    }

    void onlyAPlatformOrARespawnAtHandUndoesThatProof()
    {
        const auto withALiftAt = [](double x) {
            return crawlway(1, 8, false).add(MovingPlatform, {x, 18, 2, 1}).with(Field::Travel, Pair{0, 1});
        };
        QVERIFY(isRuledOut(withALiftAt(24)));
        QVERIFY(!isRuledOut(withALiftAt(5)));
        QVERIFY(isRuledOut(crawlway(1, 8, false).add(Checkpoint, {14, -3})));
    }

    void aKeyInSpikesIsTakenFromAGhostAtTheCostOfAHeart()
    {
        const auto keyAt = [](double x) {
            LevelBuilder level{32, 24};
            level.rules({3, false}).add(Light, {6, 19}).add(Goal, {1, 19}).add(LockedDoor, {3, 17, 1, 3});
            level.add(Wall, {0, 0, 32, 17}).add(Wall, {0, 0, 1, 20}).add(Wall, {31, 0, 1, 20});
            return level.add(Platform, {0, 20, 32, 4}).add(Spikes, {12, 14, 8, 6}).add(Key, {x, 17, 1, 3});
        };
        const World world{keyAt(12.3).build()};
        const SearchProblem problem = SearchProblem::make(world, {}).value();
        const std::vector<InputRun> ride{{100, {}},
                                         {51, {Button::Right}},
                                         {10, {}},
                                         {51, {Button::Left}},
                                         {10, {}},
                                         {1, {Button::Act}},
                                         {8, {Button::Jump}},
                                         {40, {}},
                                         {2, {Button::Right}},
                                         {51, {}},
                                         {14, {Button::Right}},
                                         {150, {Button::Left}}};
        QVERIFY(problem.judge(problem.play(ride)) == RunStatus::Won);
        QVERIFY(!isRuledOut(keyAt(12.3)));
        QVERIFY(isRuledOut(keyAt(14)));
    }

    void ghostsBridgeNoPitWithoutHeadroom()
    {
        QVERIFY(isRuledOut(crawlway(1, 6, true)));
        VERIFY_SAYS(answerTo(crawlway(1, 1.5, true)), "solved");
        QVERIFY(!isRuledOut(crawlway(5, 12, true)));
    }

    void aLightThatNeverStandsRidesNoGhost()
    {
        LevelBuilder level;
        level.rules({{}, false}).add(Light, {2, 5}).add(Platform, {12, 10, 8, 1}).add(Goal, {15, 9});
        QVERIFY(isRuledOut(level));
        QVERIFY(!isRuledOut(level.add(Platform, {2, 14, 1, 1})));
    }

    void eachCastClimbsAJumpAndABody()
    {
        const auto shelf = [](double height) {
            LevelBuilder level{30, 30};
            level.rules({{}, false}).add(Light, {2, 27}).add(Platform, {0, 28, 30, 2});
            return level.add(Platform, {15, 28 - height, 15, height}).add(Goal, {25, 27 - height});
        };
        QVERIFY(!isRuledOut(shelf(7), atMost(Action::Cast, 1)));
        VERIFY_SAYS(answerTo(shelf(7.25), atMost(Action::Cast, 1)), "7.3 tiles up");
        QVERIFY(!isRuledOut(shelf(11), atMost(Action::Cast, 2)));
        QVERIFY(isRuledOut(shelf(11.25), atMost(Action::Cast, 2)));
        QVERIFY(!isRuledOut(shelf(24)));
    }

    void noGhostHoldsAPlateThatOnlyAFatalFallTouches()
    {
        constexpr std::string_view kPocket = R"(
#####################
#..............#....#
#..............A....#
#..............A..>.#
#.........#%%%%######
#.0.....?.#.aa.######
###########....######
###########^^^^######)";
        const auto verdictWith = [&](char letter) {
            std::string diagram{kPocket};
            std::ranges::replace(diagram, '?', letter);
            return solve(World{drawn(diagram)}, 3'000'000).verdict;
        };
        QCOMPARE(verdictWith('.'), Verdict::Unsolvable);
        QCOMPARE(verdictWith('/'), Verdict::Solved);
    }

    void aGhostFadesBeforeTheLightGetsToAFarDoor()
    {
        const auto doorAt = [](double x, double height) {
            LevelBuilder level =
                hall(Light, x + 5, height).add(Plate, {4, 19}, "far").with(Field::Channel, "a"s);
            return level.add(Door, {x, 20 - height, 1, height}).with(Field::Channel, "a"s);
        };
        VERIFY_SAYS(answerTo(doorAt(48, 1)), "solved");
        VERIFY_SAYS(answerTo(doorAt(50, 1)), "plate `far` is");
        VERIFY_SAYS(answerTo(doorAt(110, 3)), "plate `far` is");
    }
};

QTEST_APPLESS_MAIN(FineModelTest)
#include "FineModelTest.moc"
