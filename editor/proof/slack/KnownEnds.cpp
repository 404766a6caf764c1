#include "editor/proof/slack/KnownEnds.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// About 15 MB.
constexpr std::size_t kMostKnownEnds = 250'000;
/// Changed runs stay this near to the script's own. An area is rounded to it too, so that small changes to
/// the script leave the keys as they are.
constexpr Unit kAreaGrain = 2 * kUnitsPerTile;

std::uint64_t packed(std::int32_t high, std::int32_t low)
{
    return std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

Box roundedOut(const Box& box)
{
    const auto rounded = [](Unit length) { return length / kAreaGrain * kAreaGrain; };
    return Box{rounded(box.left), rounded(box.top), rounded(box.right), rounded(box.bottom)}.grown(
        2 * kAreaGrain);
}

bool hasPlatformIn(const World& world, const Box& area)
{
    bool found = false;
    if (!world.paths().empty())
        world.spatialIndex().forEachIn(
            area, [&](PieceIndex index) { found = found || world.piece(index).has(trait::kMoves); });
    return found;
}

/// All that the lantern can see or touch until something alerts it anew.
Box rangeOf(const LanternPost& post, const LanternState& lantern)
{
    const bool follows = lantern.mode == LanternMode::Chase || lantern.mode == LanternMode::Pursue;
    const auto [left, right] =
        std::minmax({post.from, post.to, post.home.x, lantern.x, follows ? lantern.lastSeenX : lantern.x});
    return Box{left, post.home.y, right, post.home.y}.grown(post.vision + 2 * kUnitsPerTile);
}

void addPath(Hasher& hasher, const Memory& places, Tick first, Tick end)
{
    // One multiplication a place, as there are hundreds.
    std::uint64_t folded = 0;
    for (Tick index = first; index < end; ++index) {
        folded = (folded ^ packed(places[index].x, places[index].y)) * 0x9e3779b97f4a7c15U;
        folded ^= folded >> 29U;
    }
    hasher.add(folded).add(end - first);
}

} // namespace

Footprint Footprint::at(const World& world, const State& state)
{
    Footprint footprint{world.body(state, state.active)};
    footprint.extend(world, state, {}, 0);
    return footprint;
}

void Footprint::extend(const World& world, const State& state, const Events& events, Tick ticks)
{
    for (const Actor actor : world.actors())
        area = area.united(world.body(state, actor));
    if (const Point centre = state.shadowThrow.centre; state.shadowThrow.inFlight())
        area = area.united(Box{centre.x, centre.y, centre.x, centre.y}.grown(kUnitsPerTile));
    if (!events.empty() && events.has(EventKind::Cast))
        untilCast = std::min(untilCast, ticks);
}

void Footprint::append(const Footprint& rest, Tick ticks)
{
    area = area.united(rest.area);
    untilCast = std::min(untilCast, ticks + rest.untilCast);
}

ScriptTail::ScriptTail(const World& world, const Decision* first, const ScriptTail& after,
                       const Footprint& footprint)
    : m_area(roundedOut(footprint.area)),
      m_readsClock(after.m_readsClock || (first != nullptr && first->condition == Condition::Clock)),
      m_readsLanterns(after.m_readsLanterns || (first != nullptr && first->condition == Condition::Patrol)),
      m_meetsPlatforms(after.m_meetsPlatforms ||
                       (m_area != after.m_area && hasPlatformIn(world, m_area.grown(kUnitsPerTile)))),
      m_castsSoon(footprint.untilCast < tuning::kMemoryTicks + kTicksPerSecond)
{
    if (first != nullptr)
        m_decisions = Hasher{}.add(after.m_decisions).add(first->hash()).value();
}

Hash ScriptTail::keyOf(const SearchProblem& problem, const ScriptRun& now, int mostHurts) const
{
    const World& world = problem.world();
    const State& state = now.run.state;
    Hasher key;
    key.add(m_decisions).add(packed(mostHurts - now.run.hurts, now.direction));
    for (const Action action : kAllActions)
        if (problem.task().most[action])
            key.add(now.run.taken[action]);
    key.add(packed(static_cast<std::int32_t>(state.checkpoint), state.held.bits()));
    key.add(indexOf(state.active) | static_cast<unsigned>(state.realm) << 4U |
            static_cast<unsigned>(state.checkpointRealm) << 8U | unsigned{state.hearts} << 16U |
            unsigned{state.blinkTicks} << 24U);
    for (const Actor which : world.actors()) {
        const ActorState& actor = state.actor(which);
        key.add(packed(actor.feet.x, actor.feet.y)).add(packed(actor.vx, actor.vy));
        key.add(
            packed(signOf(actor.facing) * (actor.grounded ? 2 : 1), actor.edgeGrace * 256 + actor.jumpWait));
    }
    state.flags.forEachSet({problem.progressFlags().first, world.wiring().flagCount()},
                           [&](std::uint32_t flag) { key.add(flag); });
    if (const ThrowState& flying = state.shadowThrow; flying.inFlight())
        key.add(packed(flying.centre.x, flying.centre.y)).add(signOf(flying.facing) * flying.ticksLeft);

    bool needsClock = m_readsClock || m_meetsPlatforms;
    if (!world.lanterns().empty())
        key.add(packed(m_area.left, m_area.top)).add(packed(m_area.right, m_area.bottom));
    for (std::size_t row = 0; row < state.lanterns.size(); ++row) {
        const LanternState& lantern = state.lanterns[row];
        if (!m_readsLanterns && !rangeOf(world.lanterns()[row], lantern).overlaps(m_area))
            continue;
        key.add(row).add(packed(lantern.x, lantern.lastSeenX));
        key.add(packed(static_cast<int>(lantern.mode) * 256 + lantern.ticksLeft, signOf(lantern.facing)));
        // A platform anywhere on its way may stop it.
        needsClock = needsClock || !world.paths().empty();
    }
    key.add(needsClock ? state.tick : -1);

    addPath(key, state.memory, 0, m_castsSoon ? state.memory.size() : 0);
    for (const Ghost& ghost : state.ghosts) {
        addPath(key, ghost.path, std::clamp<Tick>(ghost.age, 1, ghost.arrival) - 1, ghost.arrival);
        key.add(ghost.age - ghost.arrival);
    }
    for (const Crack& crack : state.cracks.all())
        key.add(crack.tile.piece)
            .add(packed(crack.tile.row * 65'536 + crack.tile.column, crack.ageAt(state.tick)));
    return key.value();
}

bool ScriptTail::covers(const Footprint& footprint) const
{
    return m_area.united(footprint.area) == m_area &&
           (m_castsSoon || footprint.untilCast > tuning::kMemoryTicks);
}

const KnownEnd* KnownEnds::find(Hash key) const
{
    const auto found = m_ends.find(key);
    return found != m_ends.end() ? &found->second : m_base != nullptr ? m_base->find(key) : nullptr;
}

void KnownEnds::add(Hash key, const KnownEnd& end)
{
    if (m_ends.size() == kMostKnownEnds)
        m_ends.clear();
    m_ends.emplace(key, end);
}

} // namespace weaver::proof
