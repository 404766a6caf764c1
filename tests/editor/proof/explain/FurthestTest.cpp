// How far a search is said to have got, when it has no verdict.

#include "editor/proof/explain/Furthest.h"

#include "editor/proof/Parallel.h"
#include "editor/proof/Solver.h"
#include "editor/proof/search/GreedySearch.h"
#include "tests/editor/proof/EditedLevel.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/support/Checks.h"
#include "tests/support/SeedCount.h"

using namespace weaver;
using namespace weaver::test;
using namespace std::string_literals;
using enum EntityType;

namespace {

constexpr std::int64_t kShortSearch = 400'000;

/// The way goes right, up, and back to above the start, over a gap that is too wide.
LevelBuilder switchback()
{
    LevelBuilder level{40, 20};
    level.add(Platform, {0, 18, 40, 2}).add(Aria, {3, 17}).add(Wall, {39, 0, 1, 18});
    level.add(Ledge, {34, 16, 5, 1}).add(Ledge, {34, 14, 5, 1}).add(Ledge, {34, 12, 5, 1});
    return level.add(Platform, {24, 10, 10, 1}).add(Platform, {0, 10, 14, 1});
}

/// What a search would say if the level had not been ruled out.
Proof searchedBlindly(const World& world)
{
    using namespace proof;
    const SearchProblem problem = SearchProblem::make(world, {}).value();
    Budget budget{kShortSearch};
    const ReachModel model = ReachModel::make(problem, budget).value();
    const PortfolioEntry entry{std::make_unique<GreedySearch>(problem, nullptr, GreedyOptions{})};
    entry.search->run(budget);
    Proof unknown;
    addFurthest(unknown, problem, &model, {&entry, 1});
    return unknown;
}

Point endOf(const World& world, const Furthest& furthest)
{
    Playback playback{world, furthest.replay};
    for (Events events; !playback.finished();)
        playback.step(events);
    return playback.state().actor(furthest.actor).feet;
}

} // namespace

class FurthestTest : public QObject {
    Q_OBJECT

private slots:
    void theBestAttemptIsFurthestAlongTheWayAndNotNearestToTheGoal()
    {
        const World world{switchback().add(Goal, {2, 9}).build()};
        const Proof proof = searchedBlindly(world);
        const Furthest& furthest = proof.furthest.value();
        QVERIFY_HAS(proof.reason, ", 10, and none reaches the goal");
        QVERIFY(std::abs(furthest.place.x - 24 * kUnitsPerTile) < 2 * kUnitsPerTile);
        QVERIFY(endOf(world, furthest) == furthest.place);
        QCOMPARE(furthest.unreached, std::vector{"goal"s});
        QCOMPARE(furthest.replay.expect, Expectation::None);
    }

    void itFollowsTheWayToTheKeyOfADoorThatStaysShut()
    {
        LevelBuilder level = switchback();
        level.add(Key, {2, 9}).add(Wall, {-1, 11, 1, 7}).add(Platform, {0, 11, 2, 4});
        const World world{level.add(LockedDoor, {1, 15, 1, 3}).add(Goal, {0, 17}).build()};
        const Furthest furthest = searchedBlindly(world).furthest.value();
        QCOMPARE(furthest.next, "key");
        QCOMPARE(furthest.place.y, 10 * kUnitsPerTile);
        QCOMPARE(furthest.unreached, (std::vector{"key"s, "goal"s}));
        QCOMPARE(furthest.unopened, std::vector{"locked_door"s});
    }

    void itAgreesWithItsReplayForAnyNumberOfThreads()
    {
        const JobLimit one{1};
        int unknown = 0;
        for (std::uint64_t seed = 0; seed < seedCount(16); ++seed) {
            const EditedLevel edited = editedLevel(LevelFamily::Echoes, seed);
            const World world{edited.level};
            const Proof proof = solve(world, kShortSearch / 4);
            if (!proof.furthest)
                continue;
            ++unknown;
            const JobLimit three{3};
            QVERIFY(solve(world, kShortSearch / 4).furthest == proof.furthest);
            QVERIFY2(endOf(world, *proof.furthest) == proof.furthest->place, edited.name.c_str());
            Playback playback{world, proof.furthest->replay};
            for (Events events; !playback.finished();) {
                playback.step(events);
                for (const std::string& door : proof.furthest->unopened)
                    QVERIFY(!playback.state().flags.test(world.piece(world.pieceWithId(door)).flag));
            }
        }
        QVERIFY(unknown > 0);
    }
};

QTEST_APPLESS_MAIN(FurthestTest)
#include "FurthestTest.moc"
