#include "shared/core/Text.h"
#include "shared/format/ReplayJson.h"
#include "shared/sim/Crumble.h"
#include "shared/sim/Snapshot.h"
#include "tests/shared/sim/Allocations.h"
#include "tests/shared/sim/Fingerprint.h"
#include "tests/shared/sim/Trial.h"
#include "tests/support/RandomFigures.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/SeedCount.h"
#include "tests/support/Solids.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// A restless player, or where there is the light, one who casts and rides.
class Player {
public:
    Player(const World& world, std::uint64_t seed)
        : m_rides(world.pieceOf(Actor::Light) != kNoPiece), m_restless(seed), m_rider(world, seed)
    {
    }

    Input next(const State& state) { return m_rides ? m_rider.next(state) : m_restless.next(); }

private:
    bool m_rides;
    RandomInput m_restless;
    RandomRider m_rider;
};

Level levelOf(std::uint64_t seed, bool echoes)
{
    QFETCH(const bool, setsFigures);
    const Level level = echoes ? randomEchoLevel(seed) : randomLevel(seed);
    return setsFigures ? withFigures(level, randomFigures(seed)) : level;
}

void addFamilies()
{
    QTest::addColumn<bool>("echoes");
    QTest::addColumn<bool>("setsFigures");
    QTest::newRow("the campaign's pieces") << false << false;
    QTest::newRow("with the light") << true << false;
    QTest::newRow("random figures") << false << true;
    QTest::newRow("with the light and random figures") << true << true;
}

/// Plays at random, and starts again after each end. Returns the first step, from 1, after which
/// `holds(state)` is false, or 0.
template <class Holds>
int firstFailure(const World& world, std::uint64_t seed, int ticks, Holds holds)
{
    Player player{world, seed};
    State state = initialState(world);
    Events events;
    for (int tick = 1; tick <= ticks; ++tick) {
        step(world, state, player.next(state), events);
        if (!holds(state))
            return tick;
        if (state.outcome != Outcome::Running)
            state = initialState(world);
    }
    return 0;
}

/// The hashes of the next ticks, folded into one.
Hash futureOf(const World& world, State state, std::uint64_t seed, int ticks)
{
    Player player{world, seed};
    Events events;
    Hasher hasher;
    hasher.add(stateHash(world, state));
    // At first the buttons stay as they were, so that a lost hold shows as a press.
    for (int tick = 0; tick < ticks; ++tick) {
        step(world, state, tick < 3 ? state.held : player.next(state), events);
        // A state with ghosts is slow to hash, and a drift does not mend itself.
        if (tick < 8 || tick % 16 == 0 || state.memory.empty())
            hasher.add(stateHash(world, state));
        for (const Event& event : events)
            hasher.add(static_cast<int>(event.kind)).add(event.piece);
    }
    return hasher.value();
}

std::string placeOf(std::uint64_t seed, int tick)
{
    return "seed " + std::to_string(seed) + ", step " + std::to_string(tick);
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    void noTickEndsWithABodyInASolid_data() { addFamilies(); }

    void noTickEndsWithABodyInASolid()
    {
        QFETCH(bool, echoes);
        for (std::uint64_t seed = 0; seed < seedCount(600) / (echoes ? 3 : 1); ++seed) {
            const World world{levelOf(seed, echoes)};
            QVERIFY(!anyoneInASolid(world, initialState(world)));
            const int tick = firstFailure(world, seed, 2000,
                                          [&](const State& state) { return !anyoneInASolid(world, state); });
            QVERIFY2(tick == 0, placeOf(seed, tick).c_str());
        }
    }

    void aCopyAndASnapshotGoOnIdenticallyFromAnyTick_data() { addFamilies(); }

    void aCopyAndASnapshotGoOnIdenticallyFromAnyTick()
    {
        QFETCH(bool, echoes);
        for (std::uint64_t seed = 0; seed < seedCount(600) / (echoes ? 30 : 10); ++seed) {
            const World world{levelOf(seed, echoes)};
            const int tick = firstFailure(world, seed, 500, [&](const State& state) {
                if (state.outcome != Outcome::Running)
                    return true;
                const Restored restored = restore(world, takeSnapshot(world, state));
                const int ticks = state.tick % 50 == 0 ? 300 : 6;
                return restored.misfits.empty() &&
                       futureOf(world, restored.state, seed, ticks) == futureOf(world, state, seed, ticks);
            });
            QVERIFY2(tick == 0, placeOf(seed, tick).c_str());
        }
    }

    void aStateWithGhostsGoesOnIdenticallyFromItsJson()
    {
        int haunted = 0;
        int cracked = 0;
        for (std::uint64_t seed = 0; seed < 2 * seedCount(600) / 15; ++seed) {
            const Level level = randomEchoLevel(seed / 2);
            const World world{seed % 2 == 0 ? level : withFigures(level, randomFigures(seed))};
            const int tick = firstFailure(world, seed, 1000, [&](const State& state) {
                if (state.outcome != Outcome::Running || state.tick % 97 != 0)
                    return true;
                haunted += static_cast<int>(!state.ghosts.empty());
                cracked += static_cast<int>(!state.cracks.empty());
                const auto read =
                    parseReplay(formatReplay({.start = takeSnapshot(world, state)}), "start.json");
                if (!read)
                    return false;
                const Restored restored = restore(world, *read->start);
                return restored.misfits.empty() &&
                       futureOf(world, restored.state, seed, 300) == futureOf(world, state, seed, 300);
            });
            QVERIFY2(tick == 0, placeOf(seed, tick).c_str());
        }
        QVERIFY(haunted >= 50 && cracked >= 20);
    }

    /// Copies share one record of the memory, the ghosts' paths and the cracks, until one of them changes it.
    void playingOnLeavesACopyAsItWas()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const World world{randomEchoLevel(seed)};
            State copy = initialState(world);
            Hash hash = stateHash(world, copy);
            const int tick = firstFailure(world, seed, 1000, [&](const State& state) {
                if (state.tick % 40 != 0)
                    return true;
                const bool unchanged = stateHash(world, std::exchange(copy, state)) == hash;
                hash = stateHash(world, copy);
                return unchanged;
            });
            QVERIFY2(tick == 0, placeOf(seed, tick).c_str());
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

    void aRestartInAUsedWorldIsAFreshLoad_data() { addFamilies(); }

    void aRestartInAUsedWorldIsAFreshLoad()
    {
        QFETCH(bool, echoes);
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const World used{levelOf(seed, echoes)};
            futureOf(used, initialState(used), seed, 3000);
            const World fresh{levelOf(seed, echoes)};
            QCOMPARE(futureOf(used, initialState(used), 1, 500),
                     futureOf(fresh, initialState(fresh), 1, 500));
        }
    }

    void theOrderOfEntitiesInAFileDoesNotMatter_data() { addFamilies(); }

    void theOrderOfEntitiesInAFileDoesNotMatter()
    {
        QFETCH(bool, echoes);
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const World world{levelOf(seed, echoes)};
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
        constexpr int kKinds = static_cast<int>(EventKind::Won) + 1;
        constexpr int kEchoKinds =
            static_cast<int>(EventKind::CrumbleGrew) - static_cast<int>(EventKind::Cast) + 1;
        QCOMPARE(std::ssize(fingerprint.events), kKinds - kEchoKinds);
        QCOMPARE(formatHash(fingerprint.hash).c_str(), "7c01ee4f00d92305");

        const Fingerprint withTheLight = takeEchoFingerprint();
        QCOMPARE(std::ssize(withTheLight.events), kKinds);
        QCOMPARE(formatHash(withTheLight.hash).c_str(), "8c1e24e356f148d8");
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
