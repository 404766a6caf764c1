#include "shared/scene/EchoLooks.h"
#include "shared/sim/Echoes.h"

#include <optional>

namespace weaver {
namespace {

using enum ShapeKind;
using namespace colour;

/// Dots are even in time, so they crowd where the light was slow.
constexpr Tick kTicksPerDot = 3;
/// Shorter stands are only a turn, or a landing.
constexpr Tick kShortestPause = 8;
constexpr Tick kShortestTimedPause = 24;

/// Draws the path that a ghost would take.
class TrailPainter {
public:
    /// `now` is the level's clock at the last place of the path.
    TrailPainter(DrawList& list, const World& world, const Ghost& ghost, Tick now, double strength)
        : m_list(list),
          m_world(world),
          m_ghost(ghost),
          m_firstTick(now - ghost.path.size() + 1),
          m_tint(faded(ghost.reflected ? kReflection : kLight, strength))
    {
    }

    /// Those past `stop` are fainter, as no ghost would come there.
    void dots(Tick stop) const
    {
        const Memory& path = m_ghost.path;
        for (Tick index = 0; index + 1 < path.size(); ++index) {
            // By the clock, so that a dot keeps its place as the memory moves on.
            if ((m_firstTick + index) % kTicksPerDot != 0 || path[index] == path[index + 1])
                continue;
            const double newness = 1 - static_cast<double>(path.size() - index) / tuning::kMemoryTicks;
            const double size = (0.08 + 0.05 * newness) * (m_ghost.reflected ? 1.5 : 1);
            m_list.add(Layer::Item, {mark(), around(centreAt(index), size, size),
                                     faded(m_tint, (0.45 + 0.35 * newness) * (index < stop ? 1 : 0.3))});
        }
    }

    void pauses(Tick stop, bool timed) const
    {
        const Memory& path = m_ghost.path;
        std::optional<Vec2> lastLabel;
        for (Tick to = stop, from = stop; to > 0; to = from) {
            for (from = to - 1; from > 0 && path[from - 1] == path[to - 1];)
                --from;
            if (to - from < kShortestPause)
                continue;
            const Rect body = inTiles(m_world.bodyAt(m_ghost, to));
            pause(body, to - from);

            const Vec2 label{body.centre().x, body.top() - 0.62};
            const bool crowded = lastLabel && (label - *lastLabel).manhattanLength() < 1.05;
            if (timed && to - from >= kShortestTimedPause && to - from < tuning::kMemoryTicks && !crowded) {
                m_list.add(Layer::Item,
                           {Rounded, around(label, 1.02, 0.42), faded(kNormalWorld, 0.75), 0.21});
                m_list.addText(Layer::Item, label, 0.3, m_tint, tenthsOfSeconds(to - from) + " s");
                lastLabel = label;
            }
        }
    }

    /// Where the ghost would appear.
    void start() const
    {
        const double size = m_ghost.reflected ? 0.46 : 0.34;
        m_list.add(Layer::Item, {mark(), around(centreAt(0), size, size), faded(m_tint, 0.8), 0, 0.04});
    }

    /// Where it would stay.
    void end(Tick stop) const
    {
        m_list.add(Layer::Item,
                   {Rounded, inTiles(m_world.bodyAt(m_ghost, stop)), faded(m_tint, 0.7), 0.1, 0.04});
    }

private:
    ShapeKind mark() const { return m_ghost.reflected ? Diamond : Ellipse; }
    Vec2 centreAt(Tick index) const { return inTiles(m_world.bodyAt(m_ghost, index + 1).centre()); }

    /// An outline of the body, which is the fuller the longer the light stood there.
    void pause(const Rect& body, Tick ticks) const
    {
        const double share = static_cast<double>(ticks) / tuning::kMemoryTicks;
        const Rect fill = body.adjusted(0, body.height * (1 - share), 0, 0);
        m_list.add(Layer::Halo, {Glow, around(body.centre(), 2, 2), faded(m_tint, 0.12 + 0.2 * share)});
        m_list.add(Layer::Item, {Rounded, fill, faded(m_tint, 0.3), 0.1});
        m_list.add(Layer::Item, {Rounded, body, faded(m_tint, 0.6), 0.16, 0.035});
    }

    DrawList& m_list;
    const World& m_world;
    const Ghost& m_ghost;
    Tick m_firstTick;
    Colour m_tint;
};

} // namespace

void drawMemory(DrawList& list, const World& world, const State& state)
{
    if (state.memory.empty())
        return;
    const Ghost cast = ghostOfCast(world, state);
    const double strength = state.active == Actor::Light ? 1 : 0.5;
    if (cast.reflected) {
        const Ghost walked{.path = state.memory, .arrival = cast.arrival};
        const TrailPainter source{list, world, walked, state.tick, 0.45 * strength};
        source.dots(walked.arrival);
        source.pauses(walked.arrival, false);
    }
    const Tick stop = expectedArrival(world, cast, state.realm);
    const TrailPainter trail{list, world, cast, state.tick, strength};
    trail.dots(stop);
    trail.pauses(stop, true);
    trail.start();
    if (cast.feetAt(stop) != state.actor(Actor::Light).feet)
        trail.end(stop);
}

} // namespace weaver
