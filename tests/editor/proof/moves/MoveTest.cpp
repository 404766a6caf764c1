#include "editor/proof/moves/Move.h"

#include "editor/proof/moves/PlatformSuccessors.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/support/Property.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using namespace weaver::proof;

namespace {

constexpr std::array kSteerings{Steering::Rough, Steering::Exact};

} // namespace

class MoveTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkComesToRestAtItsAim()
    {
        const World world{gapOf(4).build()};
        const SearchProblem problem = *SearchProblem::make(world, {});
        for (const Steering steering : kSteerings) {
            Budget budget{1000};
            Player player{&problem, &budget, {problem.start()}};
            playMove(player, {.steering = steering, .aim = {toUnits(8), toUnits(10)}});
            QCOMPARE(player.actor().vx, 0);
            QVERIFY(std::abs(player.actor().feet.x - toUnits(8)) <= tuning::pixels(3));
        }
    }

    void aRunUpEndsAtTheEdgeAndTheJumpClearsTheGap()
    {
        const World world{gapOf(7).build()};
        const SearchProblem problem = *SearchProblem::make(world, {});
        for (const Steering steering : kSteerings) {
            const Move leap{.steering = steering,
                            .runUp = 1,
                            .runUpTicks = 500,
                            .graceTicks = Move::kLastGrace,
                            .jumpTicks = Move::kTapJump,
                            .aim = {toUnits(21), toUnits(10)}};
            for (const std::int64_t ticks : {100, 1000}) {
                Budget budget{ticks};
                Player player{&problem, &budget, {problem.start()}};
                playMove(player, leap);
                // A move that the budget cuts short is lost.
                QVERIFY(player.status == (ticks == 100 ? RunStatus::Lost : RunStatus::Playing));
                QCOMPARE(player.actor().grounded && player.actor().feet.x > toUnits(18), ticks == 1000);
            }
        }
    }

    void movesRecordAndPayForEveryTick()
    {
        QVERIFY(holds("the recording plays to the same state", [](std::uint16_t seed, bool isExact) {
            const World world{randomLevel(seed)};
            const SearchProblem problem = *SearchProblem::make(world, {});
            Budget budget{1'000'000};
            Player player{&problem, &budget, {problem.start()}, Replay{}};
            Random random{seed};
            for (Move move : PlatformSuccessors{problem, nullptr, problem.start(), true}.sampled(random, 6)) {
                move.steering = isExact ? Steering::Exact : Steering::Rough;
                if (player.status == RunStatus::Playing)
                    playMove(player, move);
            }
            RC_ASSERT(budget.spent() == std::int64_t{player.recording->length()} * problem.tickCost());
            const bool isSame = problem.play(player.recording->inputs).state == player.run.state;
            RC_ASSERT(isSame);
        }));
    }
};

QTEST_APPLESS_MAIN(MoveTest)
#include "MoveTest.moc"
