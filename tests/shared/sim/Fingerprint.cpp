#include "tests/shared/sim/Fingerprint.h"

#include "shared/level/Patterns.h"
#include "shared/sim/Snapshot.h"
#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"
#include "tests/support/PatternedLevel.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <bit>

namespace weaver::test {
namespace {

/// The kinds of the light and of crumble are numbered apart, so that they do not shift the others.
int pinnedNumberOf(EventKind kind)
{
    constexpr int kFirst = static_cast<int>(EventKind::Cast);
    constexpr int kEnd = static_cast<int>(EventKind::CrumbleGrew) + 1;
    const int number = static_cast<int>(kind);
    return number < kFirst ? number : number < kEnd ? 100 + number : number - (kEnd - kFirst);
}

/// `playerOf(world, seed)` gives a function from a state to the next input.
template <class PlayerOf>
Fingerprint fingerprintOf(Level (*levelOf)(std::uint64_t), std::uint64_t seeds, PlayerOf playerOf)
{
    Fingerprint fingerprint;
    Hasher hasher;
    Events events;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const World world{levelOf(seed)};
        hasher.add(world.hash());
        auto player = playerOf(world, seed);
        State state = initialState(world);
        for (int tick = 1; tick <= 1500; ++tick) {
            step(world, state, player(state), events);
            hasher.add(stateHash(world, state));
            for (const Event& event : events) {
                hasher.add(pinnedNumberOf(event.kind)).add(event.piece).add(event.place.x).add(event.place.y);
                ++fingerprint.events[event.kind];
            }
            if (state.outcome != Outcome::Running)
                state = initialState(world);
            else if (tick % 500 == 0)
                state = restore(world, takeSnapshot(world, state)).state;
        }
    }
    fingerprint.hash = hasher.value();
    return fingerprint;
}

} // namespace

Fingerprint takeFingerprint()
{
    return fingerprintOf(randomLevel, 100, [](const World&, std::uint64_t seed) {
        return [player = RandomInput{seed}](const State&) mutable { return player.next(); };
    });
}

Fingerprint takeEchoFingerprint()
{
    return fingerprintOf(randomEchoLevel, 40, [](const World& world, std::uint64_t seed) {
        return [player = RandomRider{world, seed}](const State& state) mutable { return player.next(state); };
    });
}

Hash takePatternFingerprint()
{
    Hasher hasher;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Level level = expandPatterns(patternedLevel(seed));
        // Every bit, which is finer than the simulation's units.
        for (const Entity& entity : level.entities())
            for (const double number : {entity.rect.x, entity.rect.y, entity.rect.w, entity.rect.h})
                hasher.add(entity.id).add(std::bit_cast<std::uint64_t>(number));
    }
    return hasher.value();
}

} // namespace weaver::test
