#include "shared/format/LevelJson.h"

#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/format/EntityJson.h"
#include "shared/format/FiguresJson.h"
#include "shared/format/HintsJson.h"
#include "shared/format/IntentJson.h"
#include "shared/format/JsonComments.h"
#include "shared/format/PatternJson.h"
#include "shared/format/RoomJson.h"
#include "shared/level/PatternInstances.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

Rules readRules(JsonObject fields, Rules rules)
{
    if (const auto hearts = fields.find("hearts"))
        rules.hearts = hearts->isNull() ? std::nullopt : std::optional{hearts->whole(1, kMostHearts)};
    if (const auto mirrorWorld = fields.find("mirrorWorld"))
        rules.mirrorWorld = mirrorWorld->flag();
    if (const auto actors = fields.find("actors"))
        rules.actors = readFigures(actors->object());
    rules.unknown = fields.keepRest();
    return rules;
}

std::string rulesJson(const Rules& rules, JsonLayout layout)
{
    const bool hasFigures = rules.actors != Figures{};
    JsonWriter writer{hasFigures ? layout : JsonLayout::OneLine};
    writer.json("hearts", rules.hearts ? std::to_string(*rules.hearts) : "null")
        .sameLine()
        .flag("mirrorWorld", rules.mirrorWorld);
    if (hasFigures)
        writer.json("actors", figuresJson(rules.actors, layout));
    return writer.unknown(rules.unknown).finish();
}

/// The first release kept this key as the designer's own, so a value that names no palette is still kept.
void readPalette(const JsonValue& value, LevelProperties& properties)
{
    const std::string_view name = value.kind() == JsonKind::Text ? value.text() : "";
    for (const Palette palette : kAllPalettes) {
        if (equalsIgnoringCase(nameOf(palette), name)) {
            properties.palette = palette;
            return;
        }
    }
    value.warn("unknown-field", fmt::format("there is no palette {}, so it is kept, but does nothing{}",
                                            mention(name.empty() ? value.json() : std::string{name}),
                                            suggestChoice(name, kPaletteNames)));
    properties.unknown.push_back({"palette", value.json()});
}

/// Calls `visit(path, list)` for each list whose items hold their own comments.
template <class Properties, class Visit>
void forEachCommentedList(Properties& properties, Visit visit)
{
    using Path = std::vector<std::string>;
    visit(Path{"rooms"}, properties.rooms);
    visit(Path{"patterns"}, properties.patterns);
    visit(Path{"intent", "goals"}, properties.intent.goals);
    visit(Path{"intent", "waivers"}, properties.intent.waivers);
}

LevelProperties readProperties(JsonObject& root, std::span<const Entity> entities)
{
    LevelProperties properties;
    if (const auto name = root.find("name"))
        properties.name = name->text();
    const auto [width, height] = root.get("size").pair("[width, height]");
    properties.width = width.whole(1, kMostTilesPerSide);
    properties.height = height.whole(1, kMostTilesPerSide);
    if (const auto palette = root.find("palette"); palette && !palette->isNull())
        readPalette(*palette, properties);
    properties.hints = readHintsSwitch(root);
    properties.rules = defaultRules(entities);
    if (const auto rules = root.find("rules"))
        properties.rules = readRules(rules->object(), properties.rules);
    if (const auto intent = root.find("intent"))
        properties.intent = readIntent(intent->object());
    std::vector<Entity> instances;
    if (const auto patterns = root.find("patterns")) {
        properties.patterns = readPatterns(*patterns, entities);
        instances = tryPatterns(*patterns, properties, entities);
    }
    if (const auto rooms = root.find("rooms")) {
        stableSort(instances, {}, &Entity::id);
        properties.rooms = readRooms(*rooms, properties, entities, instances);
    }

    // Editors find the schema by this key, so it is kept with no warning.
    if (const auto schema = root.find("$schema"))
        properties.unknown.push_back({"$schema", schema->json()});
    std::ranges::move(root.keepRest(), std::back_inserter(properties.unknown));
    return properties;
}

} // namespace

Level readLevel(JsonObject& root, EntityCollector& collector, std::string_view text)
{
    std::vector<Comment> comments = commentsOf(text);
    std::vector<Entity> entities = collector.take(root, comments);
    LevelProperties properties = readProperties(root, entities);
    attachComments(properties, std::move(comments));
    return {std::move(properties), std::move(entities)};
}

void attachComments(LevelProperties& properties, std::vector<Comment> comments)
{
    forEachCommentedList(properties,
                         [&](const auto& path, auto& list) { handOutComments(comments, path, list); });
    properties.comments = std::move(comments);
}

std::string finishLevel(JsonWriter& root, const Level& level)
{
    std::vector<Comment> comments = level.properties().comments;
    forEachCommentedList(level.properties(),
                         [&](const auto& path, const auto& list) { gatherComments(comments, path, list); });
    gatherComments(comments, {"entities"}, level.entities());
    return withComments(root.json("entities", entitiesJson(level.entities())).finish() + '\n', comments);
}

void writeProperties(JsonWriter& root, const LevelProperties& properties, JsonLayout layout)
{
    root.text("name", properties.name)
        .sameLine()
        .json("size", JsonListWriter{}.number(properties.width).number(properties.height).finish());
    std::vector<UnknownField> unknown = properties.unknown;
    if (properties.palette != Palette::Navy) {
        root.sameLine().text("palette", nameOf(properties.palette));
        std::erase_if(unknown, [](const UnknownField& kept) { return kept.name == "palette"; });
    }
    writeHintsSwitch(root, properties.hints, unknown);
    root.json("rules", rulesJson(properties.rules, layout));
    if (properties.intent != Intent{})
        root.json("intent", intentJson(properties.intent, layout));
    JsonListWriter rooms{layout};
    for (const Room& room : properties.rooms)
        rooms.json(roomJson(room));
    if (!properties.rooms.empty())
        root.json("rooms", rooms.finish());
    if (!properties.patterns.empty())
        root.json("patterns", patternsJson(properties.patterns, layout));
    root.unknown(unknown);
}

} // namespace weaver
