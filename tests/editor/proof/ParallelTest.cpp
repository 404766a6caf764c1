#include "editor/proof/Parallel.h"

#include "editor/proof/Solver.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EchoRoom.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/LevelBuilder.h"

#include <QTest>

#include <atomic>
#include <latch>
#include <thread>

using namespace weaver;
using namespace weaver::test;

namespace {

/// Two actors before a wall that only a flip too many would pass, so that the search stalls to the end.
Level stallingLevel()
{
    using enum EntityType;
    LevelBuilder builder;
    builder.add(Aria, {1, 9}).add(Shadow, {2, 9}).add(Platform, {0, 10, 40, 1}).add(Goal, {38, 9});
    builder.add(MovingPlatform, {4, 7, 2, 1}).with(Field::Travel, Pair{6, 0});
    builder.add(Wall, {20, -9, 1, 19}).with(Field::World, std::string{"normal"});
    return builder.add(Wall, {30, -9, 1, 19}).with(Field::World, std::string{"mirror"}).build();
}

} // namespace

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsDoEachCallOnceWithinTheLimit()
    {
        for (const int jobs : {1, 2, 5}) {
            const JobLimit limit{static_cast<std::size_t>(jobs)};
            std::array<int, 400> calls{};
            std::atomic<int> running = 0;
            std::atomic<bool> wasOver = false;
            forEachInParallel(20, {}, [&](std::size_t outer) {
                forEachInParallel(20, {}, [&](std::size_t inner) {
                    if (++running > jobs)
                        wasOver = true;
                    ++calls[20 * outer + inner];
                    std::this_thread::sleep_for(std::chrono::microseconds{20});
                    --running;
                });
            });
            QVERIFY(!wasOver);
            QCOMPARE(std::ranges::count(calls, 1), 400);
        }
    }

    void everyThreadOfTheLimitIsUsed()
    {
        const JobLimit limit{4};
        std::latch together{4};
        forEachInParallel(4, {}, [&](std::size_t) { together.arrive_and_wait(); });
        QVERIFY(together.try_wait());
    }

    void aStopOrAnExceptionEndsALoop()
    {
        const JobLimit limit{3};
        std::stop_source stop;
        std::atomic<int> calls = 0;
        forEachInParallel(1000, stop.get_token(), [&](std::size_t) {
            stop.request_stop();
            ++calls;
        });
        QVERIFY(calls >= 1 && calls <= 3);

        bool wasThrown = false;
        try {
            forEachInParallel(1000, {}, [](std::size_t index) {
                if (index == 500)
                    throw std::bad_alloc{};
            });
        } catch (const std::bad_alloc&) {
            wasThrown = true;
        }
        QVERIFY(wasThrown);
    }

    void aProofIsTheSameWithAnyNumberOfThreads()
    {
        Task oneFlip;
        oneFlip.most[Action::Mirror] = 1;
        for (const auto& [level, task] : {std::pair{knownLevel(29, true).level, Task{}},
                                          {stallingLevel(), oneFlip},
                                          {drawn(echoRoom(EchoIdea::Keeper, 2)), Task{}},
                                          {drawn(echoRoom(EchoIdea::Toll, 1)), Task{}}}) {
            const World world{level};
            std::optional<Proof> alone;
            for (const std::size_t jobs : {1U, 2U, 7U}) {
                const JobLimit limit{jobs};
                const Proof proof = solve(world, task, 400'000).value();
                if (!alone)
                    alone = proof;
                QVERIFY(!proof.searches.empty());
                QCOMPARE(proof.reason, alone->reason);
                QCOMPARE(proof.simulated, alone->simulated);
                QCOMPARE(proof.searches.front().stored, alone->searches.front().stored);
                QVERIFY(proof.route == alone->route && proof.furthest == alone->furthest);
            }
        }
    }
};

QTEST_APPLESS_MAIN(ParallelTest)
#include "ParallelTest.moc"
