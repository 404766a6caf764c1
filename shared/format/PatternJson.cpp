#include "shared/format/PatternJson.h"

#include "shared/core/Decimal.h"
#include "shared/core/Text.h"
#include "shared/format/EntityJson.h"
#include "shared/format/JsonOutline.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/level/PatternInstances.h"
#include "shared/level/PatternPlan.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace weaver {
namespace {

PatternKind readPatternKind(const JsonValue& value)
{
    std::vector<std::string_view> names;
    for (const PatternSpec& spec : allPatternKinds())
        names.push_back(spec.name);
    return allPatternKinds()[value.choice(names)].kind;
}

Entity readItem(const JsonValue& value)
{
    JsonObject fields = value.object();
    const JsonValue type = fields.get("type");
    Entity item{.type = readEntityType(type)};
    if (specOf(item.type).isActor)
        type.refuse(
            fmt::format("a pattern cannot repeat `{}`; a level holds at most one", specOf(item.type).name));
    readSizeAndFields(fields, item);
    return item;
}

std::vector<Entity> readItems(JsonObject& fields, const PatternSpec& kind)
{
    const auto several = fields.find("items");
    if (!several)
        return {readItem(fields.get("item"))};
    if (!kind.random)
        several->refuse(
            fmt::format("a {} repeats one `item`; only a scatter or a cluster takes `items`", kind.name));
    if (fields.find("item"))
        several->refuse("there is both `item` and `items`; keep one");
    std::vector<Entity> items;
    for (const JsonValue& item : several->items())
        items.push_back(readItem(item));
    if (items.empty())
        several->refuse("`items` is empty; give it something to choose from");
    return items;
}

bool isPastEntityLimit(const JsonValue& value)
{
    const std::string written = value.kind() == JsonKind::Number ? value.json() : "";
    double number = 0;
    readDecimal(written, number);
    return number > kMostEntities;
}

FieldValue readOption(const PatternOption& option, const JsonValue& value)
{
    const FieldSpec& spec = option.spec;
    if (option.shorthand != Shorthand::None && value.kind() == JsonKind::Number) {
        const double number = value.number(spec.least, spec.most);
        return Pair{option.shorthand == Shorthand::Both ? number : 0, number};
    }
    if (spec.most == kMostEntities && isPastEntityLimit(value))
        value.refuse(
            fmt::format("{} is past the limit of {} entities", value.name(), withThousands(kMostEntities)));
    FieldValue read = readFieldValue(spec, value, option.form);
    if (option.whole && std::get<double>(read) != std::floor(std::get<double>(read)))
        value.refuse(fmt::format("{} must be a whole number, not {}", value.name(), mention(value.json())));
    return read;
}

std::vector<Exclusion> readExclusions(const JsonValue& list)
{
    std::vector<Exclusion> circles;
    for (const JsonValue& value : list.items()) {
        if (circles.size() == kMostExclusions)
            value.refuse(fmt::format("past the limit of {} circles in `exclude`", kMostExclusions));
        JsonObject fields = value.object();
        const auto [x, y] = fields.get("center").pair("[x, y]");
        circles.push_back(
            {{x.number(kLeastCoordinate, kMostCoordinate), y.number(kLeastCoordinate, kMostCoordinate)},
             fields.get("radius").number(0, kMostTilesPerSide)});
        fields.refuseRest();
    }
    return circles;
}

Pattern readPattern(JsonObject fields)
{
    Pattern pattern{.id = std::string{fields.get("id").text()}};
    try {
        pattern.kind = readPatternKind(fields.get("pattern"));
        const PatternSpec& kind = specOf(pattern.kind);
        if (pattern.kind == PatternKind::Mirror)
            pattern.of = fields.get("of").texts();
        else
            pattern.items = readItems(fields, kind);
        for (const PatternOption& option : kind.options)
            if (const auto value =
                    option.required ? fields.get(option.spec.name) : fields.find(option.spec.name))
                option.set(pattern, readOption(option, *value));
        if (const auto circles = kind.random ? fields.find("exclude") : std::nullopt)
            pattern.exclude = readExclusions(*circles);
        if (const auto note = fields.find("note"))
            pattern.note = note->text();
        if (const auto group = fields.find("outlineGroup"))
            pattern.outlineGroup = group->text();
    } catch (JsonRefusal& refusal) {
        refusal.message.insert(0, fmt::format("pattern {}: ", mention(pattern.id)));
        throw;
    }
    pattern.unknown = fields.keepRest();
    return pattern;
}

/// Stops one past the limit on patterns.
std::vector<Pattern> readEach(std::span<const JsonValue> values)
{
    std::vector<Pattern> patterns;
    for (const JsonValue& value : values.first(std::min(values.size(), kMostPatterns + 1)))
        patterns.push_back(readPattern(value.object()));
    return patterns;
}

struct PatternFault {
    std::size_t index = 0;
    std::string message;
};

/// What is wrong with the patterns together: their ids, or how much they make.
std::optional<PatternFault> jointFaultOf(std::span<const Pattern> patterns, std::span<const Entity> entities,
                                         std::size_t unread = 0)
{
    if (patterns.size() > kMostPatterns)
        return {{kMostPatterns, fmt::format("past the limit of {} patterns", withThousands(kMostPatterns))}};
    std::set<std::string_view> ids;
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        const std::string& id = patterns[index].id;
        if (id.empty())
            return {{index, "`id` is empty; give the pattern a name of its own"}};
        if (id.find('#') != std::string::npos)
            return {{index,
                     fmt::format("pattern {}: `#` marks its instances; use an id without one", mention(id))}};
        if (!ids.insert(id).second || entityWithId(entities, id) != nullptr)
            return {{index, fmt::format("the id {} is repeated; give each pattern and entity its own",
                                        mention(id))}};
    }
    const PatternPlan plan{patterns, entities, unread};
    if (!plan.pastLimit)
        return std::nullopt;
    return {
        {*plan.pastLimit,
         fmt::format("{} takes the level past the limit of {}", describePattern(patterns[*plan.pastLimit]),
                     plan.tooMuchText ? fmt::format("{} MB of text after patterns", kMostInstanceMegabytes)
                                      : withThousands(kMostEntities) + " entities after patterns")}};
}

void warnOfSources(const JsonValue& value, const Pattern& mirror, const PatternPlan& plan,
                   std::span<const Entity> entities)
{
    for (const JsonValue& id : value.object().get("of").items()) {
        const Entity* source = entityWithId(entities, id.text());
        if (source != nullptr ? specOf(source->type).isActor : !plan.indexOfId.contains(id.text()))
            id.warn("broken-mirror",
                    fmt::format("{} mirrors {}{}", describePattern(mirror),
                                source != nullptr && isGeneratedId(source->id) ? describeEntity(*source)
                                                                               : mentionId({}, id.text()),
                                source != nullptr          ? ", but a level holds only one of each actor"
                                : isGeneratedId(id.text()) ? ""
                                                           : ", but no entity or pattern has that id"));
    }
}

std::string itemJson(const Entity& item)
{
    JsonWriter writer;
    writeSizeAndFields(writer.text("type", specOf(item.type).name), item, Sizes::UnlessOne);
    return writer.finish();
}

std::string exclusionsJson(std::span<const Exclusion> circles)
{
    JsonListWriter list;
    for (const Exclusion& circle : circles)
        list.json(
            JsonWriter{}.json("center", fieldJson(circle.centre)).number("radius", circle.radius).finish());
    return list.finish();
}

std::string patternJson(const Pattern& pattern)
{
    const PatternSpec& kind = specOf(pattern.kind);
    JsonWriter writer;
    writer.text("id", pattern.id).text("pattern", kind.name);
    if (pattern.kind == PatternKind::Mirror) {
        writer.json("of", jsonTexts(pattern.of));
    } else if (pattern.items.size() == 1) {
        writer.json("item", itemJson(pattern.items.front()));
    } else {
        JsonListWriter items;
        for (const Entity& item : pattern.items)
            items.json(itemJson(item));
        writer.json("items", items.finish());
    }
    for (const PatternOption& option : kind.options) {
        const bool isSeed = option.spec.name == "seed";
        if (isSeed && !pattern.exclude.empty())
            writer.json("exclude", exclusionsJson(pattern.exclude));
        const std::string value = fieldJson(option.get(pattern));
        if (option.required || isSeed || value != fieldJson(option.spec.fallback))
            writer.json(option.spec.name, value);
    }
    if (!pattern.note.empty())
        writer.text("note", pattern.note);
    if (!pattern.outlineGroup.empty())
        writer.text("outlineGroup", pattern.outlineGroup);
    return writer.unknown(pattern.unknown).finish();
}

} // namespace

std::vector<Pattern> readPatterns(const JsonValue& list, std::span<const Entity> entities)
{
    const std::vector<JsonValue> values = list.items();
    std::vector<Pattern> patterns = readEach(values);
    if (const auto fault = jointFaultOf(patterns, entities))
        values[fault->index].refuse(fault->message);
    return patterns;
}

void foreseePatternLimits(std::string_view levelText, const JsonOutline& outline)
{
    const JsonOutline::Member* entities = outline.find("entities");
    const JsonOutline::Member* list = outline.find("patterns");
    if (entities == nullptr || entities->value != "[" || list == nullptr || list->end <= list->offset)
        return;
    std::optional<JsonRefusal> refusal;
    // Any other fault is left to the whole reading, which words it better.
    std::ignore = readBareJson(
        levelText.substr(list->offset, list->end - list->offset), {}, [&](const JsonValue& value) {
            const std::vector<Pattern> patterns = readEach(value.items());
            if (const auto fault = jointFaultOf(patterns, {}, entities->items))
                refusal = {list->offset + value.items()[fault->index].offset(), fault->message};
        });
    if (refusal)
        throw JsonRefusal{*refusal};
}

std::vector<Entity> tryPatterns(const JsonValue& list, const LevelProperties& properties,
                                std::span<const Entity> entities)
{
    const std::vector<JsonValue> values = list.items();
    const PatternPlan plan{properties.patterns, entities};
    const std::set<std::size_t> planned{plan.order.begin(), plan.order.end()};
    std::vector<std::vector<Entity>> made = instancesByPattern(properties, entities);
    std::vector<Entity> instances;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Pattern& pattern = properties.patterns[index];
        if (!planned.contains(index))
            values[index].warn("broken-mirror",
                               fmt::format("{} makes nothing, since its sources lead to a mirror of itself",
                                           describePattern(pattern)));
        else if (pattern.kind == PatternKind::Mirror)
            warnOfSources(values[index], pattern, plan, entities);
        else if (made[index].size() < plan.wanted[index])
            values[index].warn("crowded-pattern",
                               fmt::format("{}: only {} of {} fit; ask for fewer, or give them more room",
                                           describePattern(pattern), withThousands(made[index].size()),
                                           withThousands(plan.wanted[index])));
        std::ranges::move(made[index], std::back_inserter(instances));
    }
    return instances;
}

std::string patternsJson(std::span<const Pattern> patterns, JsonLayout layout)
{
    JsonListWriter list{layout};
    for (const Pattern& pattern : patterns)
        list.json(patternJson(pattern));
    return list.finish();
}

std::string faultOfPatterns(std::span<const Pattern> patterns, std::span<const Entity> entities)
{
    // The reader is the judge, so the two cannot come to disagree.
    constexpr JsonFormat kFormat{"weaver-patterns", "list of patterns"};
    const std::string text = JsonWriter{}
                                 .header(kFormat.name, kFormat.version)
                                 .json("patterns", patternsJson(patterns, JsonLayout::OneLine))
                                 .finish();
    const Result<> read =
        readJson(text, {}, kFormat, [&](JsonObject& root) { readPatterns(root.get("patterns"), entities); });
    return read ? "" : read.error().message;
}

} // namespace weaver
