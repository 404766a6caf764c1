#include "shared/format/RoomJson.h"

#include "shared/core/Text.h"
#include "shared/format/LevelJson.h"
#include "shared/format/SnapshotJson.h"
#include "shared/level/Limits.h"
#include "shared/level/PatternInstances.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace weaver {
namespace {

/// What a room may name.
struct RoomScope {
    const LevelProperties& level;
    std::span<const Entity> entities;
    std::span<const Entity> instances;
    std::vector<Entity> actors;

    const Entity* find(std::string_view id) const
    {
        const Entity* own = entityWithId(entities, id);
        return own != nullptr ? own : entityWithId(instances, id);
    }
};

// What a room names may be missing from an unfinished level, which must still open: so these only warn.

std::string readRoomEnd(const std::optional<JsonValue>& value, std::string_view word, const Room& room,
                        const RoomScope& scope)
{
    if (!value)
        return std::string{word};
    const Entity* entity = scope.find(value->text());
    if (entity != nullptr && entity->type == EntityType::Checkpoint)
        return entity->id;
    if (equalsIgnoringCase(value->text(), word))
        return std::string{word};
    value->warn("broken-room",
                fmt::format("room {}: {}; use `{}` or a checkpoint's id", mention(room.name),
                            describeMissing("checkpoint", value->text(), word == "start" ? "from" : "to"),
                            word));
    return std::string{value->text()};
}

RoomNeeds readNeeds(JsonObject fields, const Room& room, const RoomScope& scope)
{
    RoomNeeds needs;
    for (const auto& [name, count] : kCountedActions)
        if (const auto value = fields.find(name))
            needs.*count = value->whole(0, kMostNeededActions);
    if (const auto uses = fields.find("uses")) {
        needs.uses = uses->texts();
        for (const JsonValue& id : uses->items())
            if (scope.find(id.text()) == nullptr)
                id.warn("broken-room",
                        fmt::format("room {} uses {}{}", mention(room.name), mentionId({}, id.text()),
                                    isGeneratedId(id.text()) ? "" : ", but no entity has that id"));
    }
    needs.unknown = fields.keepRest();
    return needs;
}

TileRect readArea(const JsonValue& value, const Room& room, const RoomScope& scope)
{
    const std::vector<JsonValue> items = value.items();
    if (items.size() != 4)
        value.refuse(fmt::format("room {}: `area` must be [x, y, w, h], but it has {} {}", mention(room.name),
                                 items.size(), items.size() == 1 ? "entry" : "entries"));
    const TileRect area{items[0].number(kLeastCoordinate, kMostCoordinate),
                        items[1].number(kLeastCoordinate, kMostCoordinate),
                        items[2].number(kLeastSize, kMostTilesPerSide),
                        items[3].number(kLeastSize, kMostTilesPerSide)};
    if (!area.box().overlaps(scope.level.bounds()))
        value.warn("broken-room",
                   fmt::format("room {}: its `area` lies outside the level, which is {} by {} tiles",
                               mention(room.name), scope.level.width, scope.level.height));
    return area;
}

/// Restores the start in a level of only the actors and what it names, and warns of what does not fit.
void checkStart(const JsonValue& value, const Room& room, const RoomScope& scope)
{
    if (const auto conflict = startConflictOf(room))
        value.warn("broken-room", *conflict);
    Snapshot start = *room.start;
    start.checkpoint.clear();
    std::vector<Entity> named = scope.actors;
    const std::vector<std::string> ids = idsNamedBy(start);
    for (const std::string& id : std::set<std::string>{ids.begin(), ids.end()})
        if (const Entity* entity = scope.find(id); entity != nullptr && !specOf(entity->type).isActor)
            named.push_back(*entity);
    const World world{Level{{.rules = scope.level.rules}, std::move(named)}};
    for (const std::string& misfit : restore(world, start).misfits)
        value.warn("broken-room", fmt::format("room {}: its `start` does not fit: {}", mention(room.name),
                                              printable(misfit)));
}

/// The value of `area`, `start` or `arrive`. The first release kept these keys as the designer's own, so a
/// value of quite another kind is still kept, with a warning.
std::optional<JsonValue> findOfKind(JsonObject& fields, std::string_view key, JsonKind kind,
                                    std::string_view form, Room& room)
{
    const std::optional<JsonValue> value = fields.find(key);
    if (!value || value->isNull())
        return std::nullopt;
    if (value->kind() == kind)
        return value;
    value->warn("broken-room", fmt::format("room {}: `{}` must be {}; this value is kept, but has no effect",
                                           mention(room.name), key, form));
    room.unknown.push_back({std::string{key}, value->json()});
    return std::nullopt;
}

} // namespace

std::string_view nameOf(Arrive arrive)
{
    return arrive == Arrive::All ? "all" : "any";
}

std::vector<Room> readRooms(const JsonValue& list, const LevelProperties& level,
                            std::span<const Entity> entities, std::span<const Entity> instances)
{
    RoomScope scope{level, entities, instances};
    std::ranges::copy_if(entities, std::back_inserter(scope.actors),
                         [](const Entity& entity) { return specOf(entity.type).isActor; });
    std::vector<Room> rooms;
    std::set<std::string_view> names;
    for (const JsonValue& value : list.items()) {
        JsonObject fields = value.object();
        const JsonValue name = fields.get("name");
        Room& room = rooms.emplace_back(Room{.name = std::string{name.text()}});
        if (!names.insert(name.text()).second)
            name.warn("broken-room", fmt::format("two rooms are named {}; rename one", mention(room.name)));
        room.from = readRoomEnd(fields.find("from"), "start", room, scope);
        room.to = readRoomEnd(fields.find("to"), "goal", room, scope);
        if (const auto arrive = findOfKind(fields, "arrive", JsonKind::Text, R"("any" or "all")", room))
            room.arrive = arrive->named<Arrive>(kAllArrivals);
        if (const auto area = findOfKind(fields, "area", JsonKind::List, "[x, y, w, h]", room))
            room.area = readArea(*area, room, scope);
        if (const auto start = findOfKind(fields, "start", JsonKind::Object,
                                          R"(a state, such as {"collected": ["key"]})", room)) {
            room.start = readSnapshot(*start);
            checkStart(*start, room, scope);
        }
        if (const auto needs = fields.find("needs"))
            room.needs = readNeeds(needs->object(), room, scope);
        std::ranges::move(fields.keepRest(), std::back_inserter(room.unknown));
    }
    return rooms;
}

std::string roomJson(const Room& room)
{
    JsonWriter needs;
    for (const auto& [name, count] : kCountedActions)
        if (room.needs.*count != 0)
            needs.whole(name, room.needs.*count);
    if (!room.needs.uses.empty())
        needs.json("uses", jsonTexts(room.needs.uses));

    JsonWriter writer;
    std::vector<UnknownField> unknown = room.unknown;
    const auto state = [&](std::string_view key, const std::string& json) {
        std::erase_if(unknown, [&](const UnknownField& kept) { return kept.name == key; });
        writer.json(key, json);
    };
    writer.text("name", room.name).text("from", room.from).text("to", room.to);
    if (room.arrive != Arrive::Any)
        state("arrive", jsonText(nameOf(room.arrive)));
    if (const auto& area = room.area)
        state("area",
              JsonListWriter{}.number(area->x).number(area->y).number(area->w).number(area->h).finish());
    if (room.start)
        state("start", snapshotJson(*room.start, JsonLayout::OneLine));
    if (room.needs != RoomNeeds{})
        writer.json("needs", needs.unknown(room.needs.unknown).finish());
    return writer.unknown(unknown).finish();
}

} // namespace weaver
