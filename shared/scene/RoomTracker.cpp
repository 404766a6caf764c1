#include "shared/scene/RoomTracker.h"

#include "shared/scene/DrawList.h"

namespace weaver {
namespace {

/// How far outside its area the actor may be and still be in the room, in tiles.
constexpr double kStepOutside = 1;
constexpr double kJumpOutside = 4;

bool startsAtCheckpoint(const World& world, const State& state, const Room& room)
{
    return state.checkpoint == kNoPiece ? room.from == "start"
                                        : room.from == world.entity(state.checkpoint).id;
}

/// Where the active actor is. One that has fallen out of the level is where it left.
Vec2 placeOfPlayer(const World& world, const State& state)
{
    const Vec2 centre = inTiles(world.body(state, state.active).centre());
    const Rect bounds = inTiles(world.bounds());
    return {std::clamp(centre.x, bounds.left(), bounds.right()),
            std::clamp(centre.y, bounds.top(), bounds.bottom())};
}

const Room* roomWithAreaAround(const World& world, const State& state)
{
    const Vec2 place = placeOfPlayer(world, state);
    const auto rank = [&](const Room& room) {
        return std::pair{!startsAtCheckpoint(world, state, room), room.area->w * room.area->h};
    };
    const Room* found = nullptr;
    for (const Room& room : world.level().properties().rooms)
        if (const auto area = areaOf(world, room);
            area && area->contains(place) && (found == nullptr || rank(room) < rank(*found)))
            found = &room;
    return found;
}

} // namespace

std::optional<Rect> areaOf(const World& world, const Room& room)
{
    if (!room.area)
        return std::nullopt;
    const Rect area = Rect{room.area->x, room.area->y, room.area->w, room.area->h} & inTiles(world.bounds());
    if (area.isEmpty())
        return std::nullopt;
    return area;
}

const Room* roomOfPlayer(const World& world, const State& state)
{
    if (const Room* room = roomWithAreaAround(world, state))
        return room;
    for (const Room& room : world.level().properties().rooms)
        if (startsAtCheckpoint(world, state, room))
            return &room;
    return nullptr;
}

void RoomTracker::follow(const World& world, const State& state, bool afresh)
{
    const Room* holder = roomWithAreaAround(world, state);
    if (m_room != nullptr && !afresh) {
        const bool grounded = state.actor(state.active).grounded;
        const Rect kept = grown(*areaOf(world, *m_room), kStepOutside)
                              .adjusted(0, grounded ? 0 : kStepOutside - kJumpOutside, 0, 0);
        const bool goesOn = holder != nullptr && startsAtCheckpoint(world, state, *holder) &&
                            !startsAtCheckpoint(world, state, *m_room);
        if (kept.contains(placeOfPlayer(world, state)) && !(goesOn && grounded))
            return;
    }
    m_room = holder;
}

} // namespace weaver
