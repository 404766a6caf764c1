#include "shared/sim/Tracks.h"

#include "shared/core/Text.h"
#include "shared/sim/Names.h"
#include "shared/sim/Pickups.h"

#include <fmt/core.h>

#include <utility>

namespace weaver {
namespace {

/// Of several that differ in one tick, the first is named, so causes come before what they do to the actors.
enum TrackedField : std::uint8_t {
    Hearts,
    Active,
    Showing,
    Keys,
    Shards,
    Switches,
    Doors,
    GhostCount,
    Cracked,
    FirstActor,
    Lanterns = FirstActor + 2 * kActorCount,
    Throw,
};
static_assert(Throw + 1 == TrackSample::kFields);

bool isOfAnActor(std::size_t field)
{
    return field >= FirstActor && field < Lanterns;
}

Actor actorOfField(std::size_t field)
{
    return kAllActors[(field - FirstActor) / 2];
}

bool isInLevel(const World& world, std::size_t field)
{
    if (field == Cracked)
        return world.has(trait::kCrumbles);
    if (field == GhostCount)
        return world.pieceOf(Actor::Light) != kNoPiece;
    return !isOfAnActor(field) || world.pieceOf(actorOfField(field)) != kNoPiece;
}

std::string nameOfField(std::size_t field)
{
    constexpr std::array<std::string_view, FirstActor> kNames{
        "hearts", kActiveField, "world", "keys", "shards", "switches", "doors", "ghosts", "crumble"};
    if (isOfAnActor(field))
        return (field - FirstActor) % 2 == 0 ? xFieldOf(actorOfField(field)) : yFieldOf(actorOfField(field));
    return std::string{field < FirstActor ? kNames[field] : field == Lanterns ? "lanterns" : "throw"};
}

std::string wordsFor(std::size_t field, std::int32_t value)
{
    if (isOfAnActor(field))
        return formatNumber(toTiles(value));
    if (field == Active && value >= 0 && std::cmp_less(value, kActorCount))
        return std::string{nameOf(kAllActors[static_cast<std::size_t>(value)])};
    if (field == Showing)
        return std::string{nameOf(value == 0 ? Realm::Normal : Realm::Mirror)};
    return std::to_string(value);
}

} // namespace

TrackCursor::TrackCursor(std::span<const Track> tracks, std::string_view field)
{
    if (const auto found = std::ranges::find(tracks, field, &Track::field); found != tracks.end())
        m_runs = found->runs;
}

TrackSample::TrackSample(const World& world, const State& state)
{
    sampleMotion(state);
    sampleCounts(world, state);
}

void TrackSample::update(const World& world, const State& state, const Events& events)
{
    sampleMotion(state);
    if (!events.empty())
        sampleCounts(world, state);
}

void TrackSample::sampleMotion(const State& state)
{
    for (const Actor actor : kAllActors) {
        m_values[FirstActor + 2 * indexOf(actor)] = state.actor(actor).feet.x;
        m_values[FirstActor + 2 * indexOf(actor) + 1] = state.actor(actor).feet.y;
    }
    // One sum for them all, so that a level of many lanterns has no more tracks.
    std::uint32_t lanterns = 0;
#pragma GCC unroll 4
    for (const LanternState& lantern : state.lanterns)
        lanterns += static_cast<std::uint32_t>(lantern.x) + static_cast<std::uint32_t>(lantern.mode);
    m_values[Lanterns] = static_cast<std::int32_t>(lanterns);
    m_values[Throw] = state.shadowThrow.centre.x;
}

void TrackSample::sampleCounts(const World& world, const State& state)
{
    const Wiring& wiring = world.wiring();
    m_values[Hearts] = state.hearts;
    m_values[Active] = static_cast<std::int32_t>(state.active);
    m_values[Showing] = static_cast<std::int32_t>(state.realm);
    m_values[Keys] = keysHeld(world, state);
    m_values[Shards] = shardsTaken(world, state);
    m_values[GhostCount] = static_cast<std::int32_t>(state.ghosts.size());
    m_values[Cracked] = static_cast<std::int32_t>(state.cracks.all().size());
    m_values[Switches] = 0;
    state.flags.forEachSet(wiring.lastingTriggers, [&](std::uint32_t flag) {
        m_values[Switches] += static_cast<int>(world.piece(wiring.owners[flag]).type == EntityType::Switch);
    });
    m_values[Doors] = state.flags.count(wiring.lockedDoors);
    state.flags.forEachSet(wiring.gates, [&](std::uint32_t flag) {
        m_values[Doors] += static_cast<int>(wiring.owners[flag] != kNoPiece);
    });
}

TrackRecorder::TrackRecorder(const World& world, const State& first) : m_sample(world, first)
{
    write();
}

void TrackRecorder::add(const World& world, const State& state, const Events& events)
{
    m_sample.update(world, state, events);
    write();
}

void TrackRecorder::write()
{
    for (std::size_t field = 0; field < m_pens.size(); ++field) {
        Pen& pen = m_pens[field];
        const auto value = static_cast<std::uint32_t>(m_sample[field]);
        const auto bend = static_cast<std::int32_t>(value - pen.value - pen.change);
        pen.change = value - pen.value;
        pen.value = value;
        if (!pen.runs.empty() && pen.runs.back().bend == bend)
            ++pen.runs.back().ticks;
        else
            pen.runs.push_back({1, bend});
    }
}

std::vector<Track> TrackRecorder::tracks(const World& world) const
{
    std::vector<Track> all;
    for (std::size_t field = 0; field < m_pens.size(); ++field)
        if (isInLevel(world, field))
            all.push_back({nameOfField(field), m_pens[field].runs});
    return all;
}

std::string Drift::describe() const
{
    // A hash is taken only once a second.
    return fmt::format("{} tick {}, where {}", field == "hash" || field == "length" ? "by" : "at", tick,
                       detail);
}

TrackChecker::TrackChecker(std::span<const Track> tracks, const World& world, const State& first, bool edited)
    : m_sample(world, first), m_comparing(!tracks.empty())
{
    for (std::size_t field = 0; m_comparing && field < (edited ? std::size_t{Lanterns} : m_cursors.size());
         ++field)
        m_cursors[field] = {tracks, nameOfField(field)};
    compare(0);
}

void TrackChecker::check(const World& world, const State& state, const Events& events, Tick tick)
{
    if (!m_comparing)
        return;
    m_sample.update(world, state, events);
    compare(tick);
}

void TrackChecker::compare(Tick tick)
{
    for (std::size_t field = 0; m_comparing && field < m_cursors.size(); ++field) {
        if (m_cursors[field].ended())
            continue;
        const std::int32_t was = m_cursors[field].next();
        if (was == m_sample[field])
            continue;
        const std::string name = nameOfField(field);
        m_drift = {tick, name,
                   field >= Lanterns ? fmt::format("`{}` is not as it was", name)
                                     : fmt::format("`{}` is {} and was {}", name,
                                                   wordsFor(field, m_sample[field]), wordsFor(field, was))};
        m_comparing = false;
    }
}

std::string xFieldOf(Actor actor)
{
    return std::string{nameOf(actor)} + ".x";
}

std::string yFieldOf(Actor actor)
{
    return std::string{nameOf(actor)} + ".y";
}

} // namespace weaver
