#include "editor/proof/reach/Arc.h"

#include "shared/sim/Actors.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// The speed in the first tick that does not rise, after a tick at `vy`.
Unit firstFallSpeed(const tuning::ActorTuning& figures, Unit vy)
{
    do
        vy = nextFallSpeed(figures, vy, false);
    while (vy < 0);
    return vy;
}

} // namespace

Arc::Arc(const tuning::ActorTuning& figures) : m_run(figures.run), m_fastestFall(figures.fastestFall)
{
    for (Unit vy = nextFallSpeed(figures, 0, true); vy < 0; vy = nextFallSpeed(figures, vy, false)) {
        m_depths.push_back(m_depths.back() + vy);
        ++m_apex;
    }
    const Unit slowestStart =
        std::min({firstFallSpeed(figures, -figures.jump), firstFallSpeed(figures, -figures.cutJump),
                  firstFallSpeed(figures, 0)});
    for (Unit vy = slowestStart; vy < m_fastestFall; vy = nextFallSpeed(figures, vy, false))
        m_depths.push_back(m_depths.back() + vy);
    // From the full jump to the one that is cut soonest, each no higher than the last.
    m_leastRises.resize(static_cast<std::size_t>(m_apex));
    for (auto held = m_leastRises.size(); held > 0; --held) {
        m_leastRise = 0;
        std::size_t tick = 0;
        for (Unit vy = nextFallSpeed(figures, 0, true); vy < 0;
             vy = nextFallSpeed(figures, vy, false, ++tick >= held)) {
            m_leastRises[tick] = m_leastRise;
            m_leastRise -= vy;
        }
    }
    Unit vy = 0;
    for (Tick tick = 0; tick < figures.graceTicks; ++tick) {
        vy = nextFallSpeed(figures, vy, false);
        m_drops.push_back(m_drops.back() + vy);
    }
}

int Arc::ticksToClear(Unit height) const
{
    if (height < 0)
        return 0;
    if (height >= rise())
        return m_apex + 1;
    const auto above = std::partition_point(m_depths.begin(), m_depths.begin() + m_apex + 1,
                                            [&](Unit depth) { return -depth <= height; });
    return static_cast<int>(above - m_depths.begin());
}

int Arc::lastTickBelow(Unit height) const
{
    // The cells of open air are mostly higher than a jump.
    if (m_leastRises.empty() || height >= m_leastRises.back())
        return m_apex;
    return static_cast<int>(std::ranges::upper_bound(m_leastRises, height) - m_leastRises.begin());
}

int Arc::ticksToSink(std::int64_t depth) const
{
    if (depth >= m_depths.back())
        return static_cast<int>(m_depths.size()) +
               static_cast<int>((depth - m_depths.back()) / m_fastestFall);
    return static_cast<int>(std::upper_bound(m_depths.begin() + m_apex, m_depths.end(), depth) -
                            m_depths.begin());
}

} // namespace weaver::proof
