#include "shared/core/Text.h"
#include "shared/sim/Snapshot.h"
#include "tests/shared/sim/Allocations.h"
#include "tests/shared/sim/Fingerprint.h"
#include "tests/shared/sim/Trial.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// Plays at random, and starts again after each end. Returns the first step, from 1, after which
/// `holds(state)` is false, or 0.
template <class Holds>
int firstFailure(const World& world, std::uint64_t seed, int ticks, Holds holds)
{
    RandomInput player{seed};
    State state = initialState(world);
    Events events;
    for (int tick = 1; tick <= ticks; ++tick) {
        step(world, state, player.next(), events);
        if (!holds(state))
            return tick;
        if (state.outcome != Outcome::Running)
            state = initialState(world);
    }
    return 0;
}

/// By a look at every piece, with neither the index nor the traits.
bool anyoneInASolid(const World& world, const State& state)
{
    for (const Piece& piece : world.pieces()) {
        const bool shut = (piece.type == Door || piece.type == LockedDoor) && !state.flags.test(piece.flag);
        const bool solid =
            shut || piece.type == Platform || piece.type == Wall || piece.type == MovingPlatform;
        for (const Actor actor : world.actors())
            if ((solid || (piece.type == ShadowWall && actor != Actor::Shadow)) &&
                piece.existsIn(state.realm) && world.boxAt(piece, state.tick).overlaps(state.body(actor)))
                return true;
    }
    return false;
}

/// The hashes of the next ticks, folded into one.
Hash futureOf(const World& world, State state, std::uint64_t seed, int ticks)
{
    RandomInput player{seed};
    Events events;
    Hasher hasher;
    hasher.add(stateHash(world, state));
    // At first the buttons stay as they were, so that a lost hold shows as a press.
    for (int tick = 0; tick < ticks; ++tick) {
        step(world, state, tick < 3 ? state.held : player.next(), events);
        hasher.add(stateHash(world, state));
        for (const Event& event : events)
            hasher.add(static_cast<int>(event.kind)).add(event.piece);
    }
    return hasher.value();
}

QByteArray placeOf(std::uint64_t seed, int tick)
{
    return "seed " + QByteArray::number(qulonglong{seed}) + ", step " + QByteArray::number(tick);
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    void noTickEndsWithABodyInASolid()
    {
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            const World world{randomLevel(seed)};
            QVERIFY(!anyoneInASolid(world, initialState(world)));
            const int tick = firstFailure(world, seed, 2000,
                                          [&](const State& state) { return !anyoneInASolid(world, state); });
            QVERIFY2(tick == 0, placeOf(seed, tick));
        }
    }

    void aCopyAndASnapshotGoOnIdenticallyFromAnyTick()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const World world{randomLevel(seed)};
            const int tick = firstFailure(world, seed, 500, [&](const State& state) {
                if (state.outcome != Outcome::Running)
                    return true;
                const Restored restored = restore(world, takeSnapshot(world, state));
                const int ticks = state.tick % 50 == 0 ? 300 : 6;
                return restored.misfits.empty() &&
                       futureOf(world, restored.state, seed, ticks) == futureOf(world, state, seed, ticks);
            });
            QVERIFY2(tick == 0, placeOf(seed, tick));
        }
    }

    void aCopySharesNothingEvenInALevelTooLargeToFitInside()
    {
        LevelBuilder level = onFloor().add(Shadow, {1, 9});
        for (int count = 0; count < 300; ++count)
            level.add(count % 30 == 0 ? Lantern : Shard, {3 + count / 10.0, 9});
        Trial trial{level};
        const State copy = trial.state;
        trial.hold(kRight.with({Button::Act}), 100);
        QVERIFY(trial.state.flags != copy.flags && trial.state.lanterns != copy.lanterns);
        QVERIFY(copy == initialState(trial.world));
    }

    void aRestartInAUsedWorldIsAFreshLoad()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const World used{randomLevel(seed)};
            futureOf(used, initialState(used), seed, 3000);
            const World fresh{randomLevel(seed)};
            QCOMPARE(futureOf(used, initialState(used), 1, 500),
                     futureOf(fresh, initialState(fresh), 1, 500));
        }
    }

    void theOrderOfEntitiesInAFileDoesNotMatter()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const World world{randomLevel(seed)};
            std::vector<Entity> entities{world.level().entities().begin(), world.level().entities().end()};
            Random random{seed};
            for (Entity& entity : entities)
                std::swap(entity, entities[random.next() % entities.size()]);
            const World shuffled{{world.level().properties(), entities}};
            QCOMPARE(futureOf(shuffled, initialState(shuffled), seed, 1000),
                     futureOf(world, initialState(world), seed, 1000));
        }
    }

    // A new hash means new rules, which old replays do not follow, unless it was the random levels that
    // changed.
    void randomPlayUsesEveryMechanicAndGivesItsPinnedHash()
    {
        const Fingerprint fingerprint = takeFingerprint();
        QCOMPARE(std::ssize(fingerprint.events), static_cast<int>(EventKind::Won) + 1);
        QCOMPARE(formatHash(fingerprint.hash).c_str(), "367c87d7883df9fa");
    }

    void steppingAndCopyingAllocateNothing()
    {
        if (!allocationsSoFar())
            QSKIP("this build's allocator cannot be watched");
        std::vector<Level> levels(50);
        std::ranges::generate(levels, [seed = 0U]() mutable { return randomLevel(seed++); });
        // A long line of sight, past hundreds of separate tiles.
        LevelBuilder tiled = onFloor().add(Aria, {1, 9}).add(Lantern, {40, -10}).with(Field::Vision, 100.0);
        for (int x = 5; x < 40; ++x)
            for (int y = -8; y < 4; ++y)
                tiled.add(Platform, {1.0 * x, 1.0 * y});
        levels.push_back(tiled.build());

        for (const Level& level : levels) {
            const auto atFirst = allocationsSoFar();
            const World world{level};
            const auto loaded = allocationsSoFar();
            QVERIFY(loaded > atFirst);
            const int tick = firstFailure(world, 1, 2000, [&](const State& state) {
                return State{state} == state && allocationsSoFar() == loaded;
            });
            QCOMPARE(tick, 0);
        }
    }
};

QTEST_APPLESS_MAIN(RandomPlayTest)
#include "RandomPlayTest.moc"
