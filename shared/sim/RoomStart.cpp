#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {

const Room* roomNamed(const LevelProperties& level, std::string_view name)
{
    const auto room = std::ranges::find(level.rooms, name, &Room::name);
    return name.empty() || room == level.rooms.end() ? nullptr : &*room;
}

std::optional<Snapshot> startOf(const Room& room)
{
    const bool fromStart = room.from == "start";
    if (fromStart && !room.start)
        return std::nullopt;
    Snapshot start = room.start.value_or(Snapshot{});
    start.checkpoint = fromStart ? "" : room.from;
    return start;
}

std::optional<std::string> startConflictOf(const Room& room)
{
    if (!room.start || room.start->checkpoint.empty() || room.start->checkpoint == room.from)
        return std::nullopt;
    return fmt::format("the `start` of room `{}` has another checkpoint than its `from`; remove that "
                       "`checkpoint`, since `from` supplies it",
                       room.name);
}

} // namespace weaver
