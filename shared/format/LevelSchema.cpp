#include "shared/format/LevelSchema.h"

#include "shared/format/EntityJson.h"
#include "shared/format/LevelJson.h"
#include "shared/format/LevelText.h"
#include "shared/level/Limits.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/sim/Names.h"

namespace weaver {
namespace {

JsonWriter typed(std::string_view type, JsonLayout layout = JsonLayout::OneLine)
{
    return JsonWriter{layout}.text("type", type);
}

JsonWriter ranged(std::string_view type, double least, double most)
{
    return typed(type).number("minimum", least).number("maximum", most);
}

JsonWriter listOf(const JsonWriter& item, JsonLayout layout = JsonLayout::OneLine)
{
    return typed("array", layout).json("items", item.finish());
}

JsonWriter pairOf(const JsonWriter& item)
{
    return listOf(item).whole("minItems", 2).whole("maxItems", 2);
}

JsonWriter objectOf(const JsonWriter& properties, const std::vector<std::string>& required = {})
{
    JsonWriter schema = typed("object", JsonLayout::Lines);
    if (!required.empty())
        schema.json("required", jsonTexts(required));
    return schema.json("properties", properties.finish());
}

JsonWriter shapeOfField(const FieldSpec& spec)
{
    switch (spec.kind) {
    case FieldKind::Flag:
        return typed("boolean");
    case FieldKind::Number:
        return ranged("number", spec.least, spec.most);
    case FieldKind::Choice:
        return JsonWriter{}.json(
            "enum", jsonTexts(std::vector<std::string>{spec.choices.begin(), spec.choices.end()}));
    case FieldKind::Offset:
    case FieldKind::Span:
        return pairOf(ranged("number", spec.least, spec.most));
    case FieldKind::Text:
    case FieldKind::Name:
        break;
    }
    return typed("string");
}

std::string hasValue(std::string_view key, std::string_view value)
{
    const std::string member = JsonWriter{}.json(key, JsonWriter{}.text("const", value).finish()).finish();
    return JsonWriter{}.json("properties", member).finish();
}

std::string isOfType(const TypeSpec& type)
{
    return hasValue("type", type.name);
}

JsonWriter reference(std::string_view name)
{
    return JsonWriter{}.text("$ref", std::string{"#/$defs/"}.append(name));
}

std::string ifThen(std::string_view condition, const JsonWriter& then)
{
    return JsonWriter{JsonLayout::Lines}.json("if", condition).json("then", then.finish()).finish();
}

/// What an entity and a pattern's item have in common.
JsonWriter pieceSchema()
{
    JsonListWriter names;
    JsonListWriter ownFields{JsonLayout::Lines};
    for (const TypeSpec& type : allTypes()) {
        names.text(type.name);
        JsonWriter fields{JsonLayout::Lines};
        for (const Field field : type.fields)
            fields.json(specOf(field).name, reference(specOf(field).name).finish());
        ownFields.json(ifThen(isOfType(type), JsonWriter{JsonLayout::Lines}
                                                  .text("description", type.help)
                                                  .json("properties", fields.finish())));
    }
    const std::string size = ranged("number", kLeastSize, kMostTilesPerSide).whole("default", 1).finish();
    return objectOf(JsonWriter{JsonLayout::Lines}
                        .json("type", JsonWriter{}.json("enum", names.finish()).finish())
                        .json("w", size)
                        .json("h", size),
                    {"type"})
        .json("allOf", ownFields.finish());
}

JsonWriter entitySchema()
{
    const std::string place = ranged("number", kLeastCoordinate, kMostCoordinate).finish();
    return objectOf(JsonWriter{JsonLayout::Lines}
                        .json("id", typed("string").whole("minLength", 1).finish())
                        .json("x", place)
                        .json("y", place),
                    {"id", "x", "y"})
        .text("$ref", "#/$defs/piece");
}

std::string entitiesSchema()
{
    JsonListWriter oneOfEachActor{JsonLayout::Lines};
    for (const TypeSpec& type : allTypes())
        if (type.isActor)
            oneOfEachActor.json(JsonWriter{}
                                    .json("contains", isOfType(type))
                                    .whole("minContains", 0)
                                    .whole("maxContains", 1)
                                    .finish());
    return listOf(entitySchema(), JsonLayout::Lines)
        .number("maxItems", kMostEntities)
        .json("allOf", oneOfEachActor.finish())
        .finish();
}

std::string figuresSchema()
{
    JsonWriter actors{JsonLayout::Lines};
    for (const Actor actor : kAllActors) {
        JsonWriter figures{JsonLayout::Lines};
        for (const FigureSpec& spec : allFigures()) {
            std::string description{spec.help};
            if (!spec.unit.empty())
                description.append(" In ").append(spec.unit).append(".");
            figures.json(spec.name, ranged(spec.whole ? "integer" : "number", spec.least, spec.most)
                                        .number("default", defaultFigure(actor, spec.figure))
                                        .text("description", description)
                                        .finish());
        }
        actors.json(nameOf(actor), objectOf(figures).finish());
    }
    return objectOf(actors).finish();
}

std::string rulesSchema()
{
    const Rules defaults;
    const JsonWriter hearts = JsonWriter{}
                                  .json("type", R"(["integer", "null"])")
                                  .whole("minimum", 1)
                                  .whole("maximum", kMostHearts)
                                  .whole("default", *defaults.hearts);
    return objectOf(JsonWriter{JsonLayout::Lines}
                        .json("hearts", hearts.finish())
                        .json("mirrorWorld", typed("boolean").flag("default", defaults.mirrorWorld).finish())
                        .json("actors", figuresSchema()))
        .finish();
}

std::string areaSchema()
{
    const std::string place = ranged("number", kLeastCoordinate, kMostCoordinate).finish();
    const std::string size = ranged("number", kLeastSize, kMostTilesPerSide).finish();
    return typed("array", JsonLayout::Lines)
        .text("description", "[x, y, w, h]: the part of the map that belongs to the room. It is no wall.")
        .json("prefixItems",
              JsonListWriter{JsonLayout::Lines}.json(place).json(place).json(size).json(size).finish())
        .whole("minItems", 4)
        .whole("maxItems", 4)
        .finish();
}

/// The keys that a room's start commonly has. The reader checks those that describe motion.
std::string startSchema()
{
    JsonListWriter actors;
    for (const Actor actor : kAllActors)
        actors.text(nameOf(actor));
    const std::string ids = listOf(typed("string")).finish();
    const std::string number = typed("number").finish();
    const JsonWriter place = objectOf(JsonWriter{}.json("x", number).json("y", number), {"x", "y"});
    return objectOf(JsonWriter{JsonLayout::Lines}
                        .json("collected", ids)
                        .json("unlocked", ids)
                        .json("switched", ids)
                        .json("active", JsonWriter{}.json("enum", actors.finish()).finish())
                        .json("world", R"({"enum": ["normal", "mirror"]})")
                        .json("actors", typed("object", JsonLayout::Lines)
                                            .json("additionalProperties", place.finish())
                                            .finish()))
        .text("description", "The state in which the room begins, in the form of a replay's `start`.")
        .finish();
}

std::string roomsSchema()
{
    JsonWriter needs{JsonLayout::Lines};
    for (const auto& [name, count] : kCountedActions)
        needs.json(name, ranged("integer", 0, kMostNeededActions).finish());
    needs.json("uses", listOf(typed("string")).finish());
    const Room defaults;
    const JsonWriter room = JsonWriter{JsonLayout::Lines}
                                .json("name", typed("string").finish())
                                .json("from", typed("string").text("default", defaults.from).finish())
                                .json("to", typed("string").text("default", defaults.to).finish())
                                .json("arrive", R"({"enum": ["any", "all"], "default": "any"})")
                                .json("area", areaSchema())
                                .json("start", startSchema())
                                .json("needs", objectOf(needs).finish());
    return listOf(objectOf(room, {"name"}), JsonLayout::Lines).finish();
}

JsonWriter itemSchema()
{
    JsonListWriter actors;
    for (const TypeSpec& type : allTypes())
        if (type.isActor)
            actors.json(isOfType(type));
    return reference("piece").json("not", JsonWriter{}.json("anyOf", actors.finish()).finish());
}

std::string optionSchema(const PatternOption& option)
{
    const FieldSpec& spec = option.spec;
    JsonWriter shape = option.whole ? ranged("integer", spec.least, spec.most) : shapeOfField(spec);
    if (option.shorthand != Shorthand::None)
        shape = JsonWriter{}.json("anyOf", JsonListWriter{}
                                               .json(shape.finish())
                                               .json(ranged("number", spec.least, spec.most).finish())
                                               .finish());
    if (!option.required)
        shape.json("default", fieldJson(spec.fallback));
    return shape.text("description", spec.help).finish();
}

JsonWriter patternKindSchema(const PatternSpec& kind)
{
    JsonWriter fields{JsonLayout::Lines};
    std::vector<std::string> required;
    if (kind.kind == PatternKind::Mirror) {
        fields.json("of", listOf(typed("string")).finish());
        required.emplace_back("of");
    } else {
        fields.json("item", reference("item").finish())
            .json("items", kind.random ? listOf(reference("item")).whole("minItems", 1).finish() : "false");
    }
    for (const PatternOption& option : kind.options) {
        fields.json(option.spec.name, optionSchema(option));
        if (option.required)
            required.emplace_back(option.spec.name);
    }
    if (kind.random)
        fields.json("exclude", listOf(reference("circle")).number("maxItems", kMostExclusions).finish());
    JsonWriter schema = objectOf(fields, required).text("description", kind.help);
    if (kind.kind != PatternKind::Mirror)
        schema.json("oneOf", R"([{"required": ["item"]}, {"required": ["items"]}])");
    return schema;
}

JsonWriter circleSchema()
{
    return objectOf(JsonWriter{JsonLayout::Lines}
                        .json("center", pairOf(ranged("number", kLeastCoordinate, kMostCoordinate)).finish())
                        .json("radius", ranged("number", 0, kMostTilesPerSide).finish()),
                    {"center", "radius"})
        .flag("additionalProperties", false);
}

std::string patternsSchema()
{
    JsonListWriter names;
    JsonListWriter kinds{JsonLayout::Lines};
    for (const PatternSpec& kind : allPatternKinds()) {
        names.text(kind.name);
        kinds.json(ifThen(hasValue("pattern", kind.name), patternKindSchema(kind)));
    }
    const JsonWriter common = JsonWriter{JsonLayout::Lines}
                                  .json("id", typed("string").text("pattern", "^[^#]+$").finish())
                                  .json("pattern", JsonWriter{}.json("enum", names.finish()).finish())
                                  .json("note", reference("note").finish())
                                  .json("outlineGroup", reference("outlineGroup").finish());
    return listOf(objectOf(common, {"id", "pattern"}).json("allOf", kinds.finish()), JsonLayout::Lines)
        .number("maxItems", kMostPatterns)
        .finish();
}

std::string intentSchema()
{
    JsonListWriter archetypes;
    for (const Archetype archetype : kAllArchetypes)
        archetypes.text(nameOf(archetype));
    const std::string text = typed("string").finish();
    const JsonWriter goal = objectOf(JsonWriter{}.json("name", text).json("how", text), {"name"});
    const JsonWriter waiver = objectOf(JsonWriter{JsonLayout::Lines}
                                           .json("rule", text)
                                           .json("reason", text)
                                           .json("entities", listOf(typed("string")).finish()),
                                       {"rule", "reason"});
    return objectOf(JsonWriter{JsonLayout::Lines}
                        .json("archetype", JsonWriter{}.json("enum", archetypes.finish()).finish())
                        .json("rationale", text)
                        .json("goals", listOf(goal, JsonLayout::Lines).finish())
                        .json("waivers", listOf(waiver, JsonLayout::Lines).finish()))
        .finish();
}

} // namespace

std::string formatLevelSchema()
{
    JsonWriter fields{JsonLayout::Lines};
    for (const FieldSpec& spec : allFields())
        fields.json(spec.name, shapeOfField(spec)
                                   .json("default", fieldJson(spec.fallback))
                                   .text("description", spec.help)
                                   .finish());
    fields.json("piece", pieceSchema().finish())
        .json("item", itemSchema().finish())
        .json("circle", circleSchema().finish());

    JsonListWriter palettes;
    for (const std::string_view name : kPaletteNames)
        palettes.text(name);
    const JsonWriter properties = JsonWriter{JsonLayout::Lines}
                                      .json("format", JsonWriter{}.text("const", kLevelFormatName).finish())
                                      .json("version", ranged("integer", 1, kLevelFormatVersion).finish())
                                      .json("name", typed("string").finish())
                                      .json("size", pairOf(ranged("integer", 1, kMostTilesPerSide)).finish())
                                      .json("palette", JsonWriter{}.json("enum", palettes.finish()).finish())
                                      .json("hints", typed("boolean").finish())
                                      .json("rules", rulesSchema())
                                      .json("intent", intentSchema())
                                      .json("rooms", roomsSchema())
                                      .json("patterns", patternsSchema())
                                      .json("entities", entitiesSchema());
    return JsonWriter{JsonLayout::Lines}
               .text("$schema", "https://json-schema.org/draft/2020-12/schema")
               .text("title", "Weaver Shadow level")
               .text(
                   "description",
                   "Made by `weaver schema`. The reader also requires that ids differ, that a range has its "
                   "smaller end first, and that patterns stay within the limit on entities.")
               .text("type", "object")
               .json("required", R"(["format", "version", "size", "entities"])")
               .json("properties", properties.finish())
               .json("$defs", fields.finish())
               .finish() +
           '\n';
}

} // namespace weaver
