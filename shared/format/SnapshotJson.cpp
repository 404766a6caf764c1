#include "shared/format/SnapshotJson.h"

#include "shared/core/Text.h"
#include "shared/level/Limits.h"
#include "shared/sim/Names.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace weaver {
namespace {

// Wide enough for a body that rides the farthest piece and then falls the whole height at a run. The
// distance between any two such places still fits a Unit.
constexpr double kLeastPlace = kLeastCoordinate - 3 * kMostTilesPerSide;
constexpr double kMostPlace = kMostCoordinate + 4 * kMostTilesPerSide;
/// Over 190 days, and the longest replay after it still fits a Tick.
constexpr Tick kMostStartTick = 1'000'000'000;

constexpr std::array kRealms{Realm::Normal, Realm::Mirror};
constexpr std::array kFacings{Facing::Left, Facing::Right};
constexpr std::array kLanternModes{LanternMode::Patrol, LanternMode::Chase, LanternMode::Pursue,
                                   LanternMode::Search, LanternMode::Stunned};

/// The greatest speeds and grace that any level can give an actor. `restore` holds it to its own.
tuning::ActorTuning greatestTuning()
{
    Figures figures;
    for (const FigureSpec& spec : allFigures())
        figures.set(Actor::Aria, spec.figure, spec.most);
    return tuningOf(figures, Actor::Aria);
}

constexpr double toTilesPerSecond(Unit speed)
{
    return toTiles(speed * kTicksPerSecond);
}

Unit readPlace(const JsonValue& value)
{
    return toUnits(value.number(kLeastPlace, kMostPlace));
}

std::int16_t readSpeed(const std::optional<JsonValue>& value, Unit least, Unit most)
{
    const double speed = value ? value->number(toTilesPerSecond(least), toTilesPerSecond(most)) : 0;
    return static_cast<std::int16_t>(std::lround(speed * kUnitsPerTile / kTicksPerSecond));
}

std::uint8_t readCountdown(const std::optional<JsonValue>& value, Tick most)
{
    return static_cast<std::uint8_t>(value ? value->whole(0, most) : 0);
}

Facing readFacing(JsonObject& fields)
{
    const auto facing = fields.find("facing");
    return facing ? facing->named<Facing>(kFacings) : Facing::Right;
}

ActorState readActor(JsonObject fields)
{
    const tuning::ActorTuning most = greatestTuning();
    ActorState actor{.feet = {readPlace(fields.get("x")), readPlace(fields.get("y"))}};
    actor.vx = readSpeed(fields.find("vx"), -most.run, most.run);
    actor.vy = readSpeed(fields.find("vy"), -most.jump, most.fastestFall);
    actor.facing = readFacing(fields);
    if (const auto grounded = fields.find("grounded"))
        actor.grounded = grounded->flag();
    actor.edgeGrace = readCountdown(fields.find("edgeGrace"), most.graceTicks);
    actor.jumpWait = readCountdown(fields.find("jumpWait"), most.graceTicks);
    fields.refuseRest();
    return actor;
}

LanternState readLantern(JsonObject fields)
{
    LanternState lantern{.x = readPlace(fields.get("x"))};
    if (const auto seen = fields.find("lastSeenX"))
        lantern.lastSeenX = readPlace(*seen);
    if (const auto mode = fields.find("mode"))
        lantern.mode = mode->named<LanternMode>(kLanternModes);
    lantern.facing = readFacing(fields);
    lantern.ticksLeft = readCountdown(fields.find("ticksLeft"),
                                      std::max(tuning::kLanternSearchTicks, tuning::kLanternStunTicks));
    fields.refuseRest();
    return lantern;
}

ThrowState readThrow(JsonObject fields)
{
    ThrowState flying{{readPlace(fields.get("x")), readPlace(fields.get("y"))}, readFacing(fields)};
    const auto ticksLeft = fields.find("ticksLeft");
    flying.ticksLeft =
        static_cast<std::uint8_t>(ticksLeft ? ticksLeft->whole(1, tuning::kThrowTicks) : tuning::kThrowTicks);
    fields.refuseRest();
    return flying;
}

std::vector<Point> readPlaces(const JsonValue& list)
{
    std::vector<Point> places;
    for (const JsonValue& item : list.items()) {
        if (std::ssize(places) == tuning::kMemoryTicks)
            item.refuse(fmt::format("{} holds at most {} places, one for each tick", list.name(),
                                    tuning::kMemoryTicks));
        const auto [x, y] = item.pair("[x, y]");
        places.push_back({readPlace(x), readPlace(y)});
    }
    return places;
}

SavedGhost readGhost(JsonObject fields)
{
    const JsonValue path = fields.get("path");
    SavedGhost ghost{readPlaces(path)};
    if (ghost.path.empty())
        path.refuse("a ghost's `path` is empty; give it at least one place");
    const auto arrival = fields.find("arrival");
    const auto length = static_cast<Tick>(ghost.path.size());
    ghost.arrival = static_cast<std::int16_t>(arrival ? arrival->whole(1, length) : length);
    if (const auto age = fields.find("age"))
        ghost.age = static_cast<std::int16_t>(age->whole(0, Ghost{.arrival = ghost.arrival}.endAge() - 1));
    if (const auto isReflected = fields.find("reflected"))
        ghost.reflected = isReflected->flag();
    fields.refuseRest();
    return ghost;
}

SavedCrack readCrack(JsonObject fields)
{
    SavedCrack crack{std::string{fields.get("id").text()}, fields.get("row").whole(0, kMostTilesPerSide),
                     fields.get("column").whole(0, kMostTilesPerSide),
                     fields.get("age").whole(0, tuning::kCrumbleBreakTicks + tuning::kCrumbleRegrowTicks)};
    fields.refuseRest();
    return crack;
}

void readEchoes(JsonObject& fields, Snapshot& snapshot)
{
    if (const auto memory = fields.find("memory"))
        snapshot.memory = readPlaces(*memory);
    if (const auto ghosts = fields.find("ghosts")) {
        for (const JsonValue& ghost : ghosts->items()) {
            if (std::cmp_equal(snapshot.ghosts.size(), tuning::kMostGhosts))
                ghost.refuse(fmt::format("at most {} ghosts can exist; remove one", tuning::kMostGhosts));
            snapshot.ghosts.push_back(readGhost(ghost.object()));
        }
    }
    if (const auto cracks = fields.find("crumble"))
        for (const JsonValue& crack : cracks->items())
            snapshot.cracks.push_back(readCrack(crack.object()));
}

std::vector<std::string> readIds(const std::optional<JsonValue>& value)
{
    std::vector<std::string> ids = value ? value->texts() : std::vector<std::string>{};
    std::ranges::sort(ids);
    return ids;
}

JsonWriter placeJson(Point place)
{
    return JsonWriter{}.number("x", toTiles(place.x)).number("y", toTiles(place.y));
}

std::string stateJson(const ActorState& actor)
{
    JsonWriter writer = placeJson(actor.feet);
    if (actor.vx != 0 || actor.vy != 0)
        writer.number("vx", toTilesPerSecond(actor.vx)).number("vy", toTilesPerSecond(actor.vy));
    writer.text("facing", nameOf(actor.facing)).flag("grounded", actor.grounded);
    if (actor.edgeGrace != 0)
        writer.whole("edgeGrace", actor.edgeGrace);
    if (actor.jumpWait != 0)
        writer.whole("jumpWait", actor.jumpWait);
    return writer.finish();
}

std::string stateJson(const LanternState& lantern)
{
    JsonWriter writer;
    writer.number("x", toTiles(lantern.x))
        .text("mode", nameOf(lantern.mode))
        .text("facing", nameOf(lantern.facing));
    if (lantern.lastSeenX != 0)
        writer.number("lastSeenX", toTiles(lantern.lastSeenX));
    if (lantern.ticksLeft != 0)
        writer.whole("ticksLeft", lantern.ticksLeft);
    return writer.finish();
}

std::string placesJson(const std::vector<Point>& places)
{
    JsonListWriter list;
    for (const Point place : places)
        list.json(JsonListWriter{}.number(toTiles(place.x)).number(toTiles(place.y)).finish());
    return list.finish();
}

void writeEchoes(JsonWriter& writer, const Snapshot& snapshot, JsonLayout layout)
{
    if (!snapshot.memory.empty())
        writer.json("memory", placesJson(snapshot.memory));
    JsonListWriter ghosts{layout};
    for (const SavedGhost& ghost : snapshot.ghosts)
        ghosts.json(JsonWriter{}
                        .whole("age", ghost.age)
                        .whole("arrival", ghost.arrival)
                        .flag("reflected", ghost.reflected)
                        .json("path", placesJson(ghost.path))
                        .finish());
    if (!snapshot.ghosts.empty())
        writer.json("ghosts", ghosts.finish());
    JsonListWriter cracks{layout};
    for (const SavedCrack& crack : snapshot.cracks)
        cracks.json(JsonWriter{}
                        .text("id", crack.id)
                        .whole("row", crack.row)
                        .whole("column", crack.column)
                        .whole("age", crack.age)
                        .finish());
    if (!snapshot.cracks.empty())
        writer.json("crumble", cracks.finish());
}

template <class Value>
void writeById(JsonWriter& writer, std::string_view key, const std::map<std::string, Value>& values,
               JsonLayout layout)
{
    JsonWriter byId{layout};
    for (const auto& [id, value] : values)
        byId.json(id, stateJson(value));
    if (!values.empty())
        writer.json(key, byId.finish());
}

} // namespace

Snapshot readSnapshot(const JsonValue& value)
{
    JsonObject fields = value.object();
    Snapshot snapshot;
    if (const auto tick = fields.find("tick"))
        snapshot.tick = tick->whole(0, kMostStartTick);
    if (const auto hearts = fields.find("hearts"); hearts && !hearts->isNull())
        snapshot.hearts = hearts->whole(0, kMostHearts);
    if (const auto active = fields.find("active"))
        snapshot.active = active->named<Actor>(kAllActors);
    if (const auto realm = fields.find("world"))
        snapshot.realm = realm->named<Realm>(kRealms);
    if (const auto checkpoint = fields.find("checkpoint"); checkpoint && !checkpoint->isNull())
        snapshot.checkpoint = checkpoint->text();
    if (const auto realm = fields.find("checkpointWorld"))
        snapshot.checkpointRealm = realm->named<Realm>(kRealms);
    if (const auto actors = fields.find("actors"))
        for (const JsonValue& actor : actors->members())
            snapshot.actors.emplace(actor.key(), readActor(actor.object()));
    snapshot.collected = readIds(fields.find("collected"));
    snapshot.unlocked = readIds(fields.find("unlocked"));
    snapshot.switched = readIds(fields.find("switched"));
    if (const auto open = fields.find("openDoors"))
        snapshot.open = readIds(open);
    if (const auto lanterns = fields.find("lanterns"))
        for (const JsonValue& lantern : lanterns->members())
            snapshot.lanterns.emplace(lantern.key(), readLantern(lantern.object()));
    if (const auto flying = fields.find("throw"))
        snapshot.shadowThrow = readThrow(flying->object());
    readEchoes(fields, snapshot);
    snapshot.blinkTicks = readCountdown(fields.find("blinkTicks"), tuning::kBlinkTicks);
    if (const auto held = fields.find("held"))
        snapshot.held = readButtonWords(held->text(), *held);
    fields.refuseRest();
    return snapshot;
}

std::string snapshotJson(const Snapshot& snapshot, JsonLayout layout)
{
    JsonWriter writer{layout};
    if (snapshot.tick != 0)
        writer.whole("tick", snapshot.tick);
    if (snapshot.hearts)
        writer.whole("hearts", *snapshot.hearts);
    if (snapshot.active)
        writer.text("active", nameOf(*snapshot.active));
    if (snapshot.realm)
        writer.text("world", nameOf(*snapshot.realm));
    if (!snapshot.checkpoint.empty())
        writer.text("checkpoint", snapshot.checkpoint);
    if (snapshot.checkpointRealm)
        writer.text("checkpointWorld", nameOf(*snapshot.checkpointRealm));
    writeById(writer, "actors", snapshot.actors, layout);
    for (const auto& [key, ids] :
         {std::pair{"collected", &snapshot.collected}, std::pair{"unlocked", &snapshot.unlocked},
          std::pair{"switched", &snapshot.switched}})
        if (!ids->empty())
            writer.json(key, jsonTexts(*ids));
    if (snapshot.open)
        writer.json("openDoors", jsonTexts(*snapshot.open));
    writeById(writer, "lanterns", snapshot.lanterns, layout);
    if (const auto& flying = snapshot.shadowThrow; flying && flying->inFlight())
        writer.json("throw", placeJson(flying->centre)
                                 .text("facing", nameOf(flying->facing))
                                 .whole("ticksLeft", flying->ticksLeft)
                                 .finish());
    writeEchoes(writer, snapshot, layout);
    if (snapshot.blinkTicks != 0)
        writer.whole("blinkTicks", snapshot.blinkTicks);
    if (!snapshot.held.empty())
        writer.text("held", buttonWords(snapshot.held));
    return writer.finish();
}

std::string buttonWords(Input input)
{
    std::string words;
    for (const Button button : kAllButtons)
        if (input.has(button))
            words.append(words.empty() ? "" : " ").append(nameOf(button));
    return words;
}

Input readButtonWords(std::string_view words, const JsonValue& place)
{
    Input input;
    while (true) {
        const auto [word, rest] = splitFirstWord(words);
        if (word.empty())
            return input;
        words = rest;
        if (const auto button = buttonNamed(word)) {
            input.set(*button);
            continue;
        }
        std::array<std::string_view, kAllButtons.size()> names;
        std::ranges::transform(kAllButtons, names.begin(), [](Button button) { return nameOf(button); });
        const bool meansAct = equalsIgnoringCase(word, "throw") || equalsIgnoringCase(word, "cast");
        place.refuse(fmt::format("no key {} in {}{}", mention(word), mention(place.text()),
                                 suggestChoice(meansAct ? "act" : word, names)));
    }
}

std::pair<std::string_view, std::string_view> splitFirstWord(std::string_view text)
{
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    const char* const last = std::to_address(text.end());
    const char* const start = std::find_if_not(std::to_address(text.begin()), last, isBlank);
    const char* const end = std::find_if(start, last, isBlank);
    return {{start, end}, {std::find_if_not(end, last, isBlank), last}};
}

} // namespace weaver
