#include "tests/shared/sim/Fingerprint.h"

#include "shared/sim/Snapshot.h"
#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

namespace weaver::test {

Fingerprint takeFingerprint()
{
    Fingerprint fingerprint;
    Hasher hasher;
    Events events;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const World world{randomLevel(seed)};
        hasher.add(world.hash());
        RandomInput player{seed};
        State state = initialState(world);
        for (int tick = 1; tick <= 1500; ++tick) {
            step(world, state, player.next(), events);
            hasher.add(stateHash(world, state));
            for (const Event& event : events) {
                hasher.add(static_cast<int>(event.kind))
                    .add(event.piece)
                    .add(event.place.x)
                    .add(event.place.y);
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

} // namespace weaver::test
