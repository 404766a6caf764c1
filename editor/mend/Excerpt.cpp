#include "editor/mend/Excerpt.h"

#include "shared/sim/Playback.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/Snapshot.h"

namespace weaver::mend {

std::vector<RoutePoint> momentsOf(const World& world, const Replay& route)
{
    std::vector<RoutePoint> moments;
    Playback playback{world, route};
    for (Events events; !playback.finished();) {
        playback.step(events);
        const State& state = playback.state();
        moments.push_back(
            {world.body(state, state.active), state.active, state.actor(state.active).grounded});
    }
    return moments;
}

Snapshot endOf(const World& world, const Replay& replay)
{
    Playback playback{world, replay};
    for (Events events; !playback.finished();)
        playback.step(events);
    return takeSnapshot(world, playback.state());
}

Excerpt excerptFrom(const World& world, const Snapshot& start, std::string_view room)
{
    LevelProperties properties = world.level().properties();
    Room stretch{
        .name = "excerpt", .from = start.checkpoint.empty() ? "start" : start.checkpoint, .start = start};
    if (const Room* named = roomNamed(properties, room)) {
        stretch.to = named->to;
        stretch.arrive = named->arrive;
    }
    properties.rooms = {stretch};
    return {{.properties = std::move(properties)}, {.room = stretch.name}};
}

Excerpt excerptOf(const World& world, const Replay& route, Tick first, Tick last)
{
    Playback playback{world, route};
    State start = playback.state();
    Replay stretch;
    std::vector<RoutePoint> passed;
    std::optional<Entity> goal;
    for (Events events; !playback.finished() && !goal;) {
        stretch.append(playback.step(events));
        const State& state = playback.state();
        const Box body = world.body(state, state.active);
        const bool stands = state.actor(state.active).grounded;
        if (playback.ticks() <= first && stands) {
            start = state;
            stretch = {};
            passed.clear();
        }
        // The end lies just ahead of the body, where the stretch has not been yet.
        const Box ahead = body.moved({signOf(state.actor(state.active).facing) * body.width(), 0});
        const auto isThere = [&](const RoutePoint& then) {
            return then.actor == state.active && then.body.overlaps(ahead);
        };
        if (playback.ticks() >= last && stands && state.actor(state.active).vx != 0 &&
            std::ranges::none_of(passed, isThere)) {
            Playback further = playback;
            Replay rest = stretch;
            for (int tick = 0; tick < 4 && !further.finished(); ++tick)
                rest.append(further.step(events));
            if (further.state().active == state.active &&
                world.body(further.state(), state.active).overlaps(ahead)) {
                stretch = std::move(rest);
                goal = Entity{"\nend", EntityType::Goal, rectOf(ahead)}.set(
                    Field::For, std::string{nameOf(state.active)});
            }
        }
        passed.push_back({body, state.active});
    }
    Excerpt excerpt = excerptFrom(world, takeSnapshot(world, start), goal ? "" : route.room);
    excerpt.route = std::move(stretch);
    if (goal)
        excerpt.edit.put.push_back(std::move(*goal));
    return excerpt;
}

Slack slackOf(const World& world, const Excerpt& excerpt, std::int64_t budget, const std::stop_token& stop)
{
    const Variant stretch{world.level(), excerpt.edit};
    return findEasiestRoute(stretch.world(), excerpt.task,
                            {.budget = budget, .jitter = false, .known = {&excerpt.route}}, stop)
        .value_or(Slack{});
}

} // namespace weaver::mend
