#include "editor/analysis/Trail.h"

#include "shared/sim/Echoes.h"
#include "shared/sim/Playback.h"

namespace weaver {
namespace {

Trail::Cast newestCast(const World& world, const State& state)
{
    const Ghost& ghost = state.ghosts[state.ghosts.size() - 1];
    Trail::Cast made{world.body(state, Actor::Light).centre(), ghost.reflected, {world.body(ghost).centre()}};
    for (Tick age = 2, last = expectedArrival(world, ghost, state.realm); age <= last; ++age)
        if (const Point centre = world.bodyAt(ghost, age).centre(); centre != made.path.back())
            made.path.push_back(centre);
    return made;
}

} // namespace

Trail trailOf(const World& world, const Replay& replay, const std::stop_token& stop)
{
    Trail trail;
    if (world.actors().empty())
        return trail;
    Playback playback{world, replay};
    const State& state = playback.state();
    const auto place = [&] { return world.body(state, state.active).centre(); };
    trail.legs.push_back({state.active, {place()}});
    Events events;
    while (!playback.finished() && playback.ticks() < kMostTrailTicks && !stop.stop_requested()) {
        playback.step(events);
        if (events.has(EventKind::Cast) && !state.ghosts.empty())
            trail.casts.push_back(newestCast(world, state));
        Trail::Leg& leg = trail.legs.back();
        const bool hurt = events.has(EventKind::Hurt);
        if (hurt)
            trail.hurts.push_back(leg.path.back());
        if (hurt || state.active != leg.actor)
            trail.legs.push_back({state.active, {place()}});
        else if (place() != leg.path.back())
            leg.path.push_back(place());
    }
    trail.won = playback.result().outcome == Outcome::Win;
    return trail;
}

} // namespace weaver
