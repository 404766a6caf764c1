#include "shared/sim/RoomStart.h"

#include "shared/core/Text.h"
#include "shared/sim/Snapshot.h"
#include "shared/sim/Step.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {

const Room* roomNamed(const LevelProperties& level, std::string_view name)
{
    const auto room = std::ranges::find(level.rooms, name, &Room::name);
    return name.empty() || room == level.rooms.end() ? nullptr : &*room;
}

bool isWholeLevel(const Room& room)
{
    return room.from == "start" && room.to == "goal" && !room.start && room.arrive == Arrive::Any;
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

State firstStateOf(const World& world, const Room& room)
{
    const std::optional<Snapshot> start = startOf(room);
    return start ? restore(world, *start).state : initialState(world);
}

std::vector<std::string> idsNamedBy(const Snapshot& snapshot)
{
    std::vector<std::string> ids = snapshot.open.value_or(std::vector<std::string>{});
    for (const auto* list : {&snapshot.collected, &snapshot.unlocked, &snapshot.switched})
        ids.insert(ids.end(), list->begin(), list->end());
    for (const auto& actor : snapshot.actors)
        ids.push_back(actor.first);
    for (const auto& lantern : snapshot.lanterns)
        ids.push_back(lantern.first);
    for (const SavedCrack& crack : snapshot.cracks)
        ids.push_back(crack.id);
    if (!snapshot.checkpoint.empty())
        ids.push_back(snapshot.checkpoint);
    return ids;
}

std::optional<std::string> startConflictOf(const Room& room)
{
    if (!room.start || room.start->checkpoint.empty() || room.start->checkpoint == room.from)
        return std::nullopt;
    return fmt::format(
        "room {}: its `start` has another checkpoint than its `from`; remove `checkpoint` from "
        "`start`, since `from` supplies it",
        mention(room.name));
}

std::optional<std::string> startFaultOf(const World& world, const Room& room)
{
    if (auto conflict = startConflictOf(room); conflict || !room.start)
        return conflict;
    const std::vector<std::string> misfits = restore(world, *startOf(room)).misfits;
    if (misfits.empty())
        return std::nullopt;
    return fmt::format("room {}: its `start` does not fit: {}", mention(room.name), misfits.front());
}

} // namespace weaver
