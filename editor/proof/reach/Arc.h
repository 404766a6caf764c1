#pragma once

#include "shared/sim/Tuning.h"

#include <cstdint>
#include <vector>

namespace weaver::proof {

/// The trajectory of an actor's jump in free air, as a table made with the simulation's own functions. It is
/// the full jump unless a comment says otherwise. A jump that is cut short is never above it. Past its
/// apex it falls as slowly as any fall can begin: after a full jump, after a cut one, or from rest.
class Arc {
public:
    explicit Arc(const tuning::ActorTuning& figures);

    /// The most that it moves sideways in a tick.
    Unit run() const { return m_run; }
    /// How long after leaving an edge it may still jump.
    Tick graceTicks() const { return static_cast<Tick>(m_drops.size()) - 1; }
    /// The last tick in which it rises, and how far it has risen by then.
    int apex() const { return m_apex; }
    Unit rise() const { return -m_depths[static_cast<std::size_t>(m_apex)]; }

    /// How far below its start it is after that many ticks. Negative while it is above.
    std::int64_t depthAfter(int ticks) const
    {
        const int last = static_cast<int>(m_depths.size()) - 1;
        return ticks <= last ? m_depths[static_cast<std::size_t>(ticks)]
                             : m_depths.back() + std::int64_t{ticks - last} * m_fastestFall;
    }

    /// The first tick after which it has risen by more than `height`: 0 for a negative height, and more than
    /// `apex()` if it never does.
    int ticksToClear(Unit height) const;
    /// The last tick in which any jump, however it is cut, may be rising and not yet past that height.
    int lastTickBelow(Unit height) const;
    /// How far the jump that is cut soonest rises.
    Unit leastRise() const { return m_leastRise; }
    /// The first tick past the apex after which it is more than `depth` below its start.
    int ticksToSink(std::int64_t depth) const;
    /// How far it falls from rest in that many ticks, up to those of the jump's grace.
    Unit dropAfter(int ticks) const { return m_drops[static_cast<std::size_t>(ticks)]; }

private:
    Unit m_run;
    Unit m_fastestFall;
    int m_apex = 0;
    Unit m_leastRise = 0;
    /// By tick: the least that a jump has risen, of those that rise in the next tick too.
    std::vector<Unit> m_leastRises;
    std::vector<Unit> m_depths{0};
    std::vector<Unit> m_drops{0};
};

} // namespace weaver::proof
