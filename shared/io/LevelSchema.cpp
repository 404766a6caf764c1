#include "shared/io/LevelSchema.h"

#include "shared/io/EntityJson.h"
#include "shared/io/LevelFile.h"
#include "shared/io/LevelJson.h"
#include "shared/level/Limits.h"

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

std::string isOfType(const TypeSpec& type)
{
    const std::string name =
        JsonWriter{}.json("type", JsonWriter{}.text("const", type.name).finish()).finish();
    return JsonWriter{}.json("properties", name).finish();
}

JsonWriter entitySchema()
{
    JsonListWriter names;
    JsonListWriter ownFields{JsonLayout::Lines};
    for (const TypeSpec& type : allTypes()) {
        names.text(type.name);
        JsonWriter fields{JsonLayout::Lines};
        for (const Field field : type.fields)
            fields.json(
                specOf(field).name,
                JsonWriter{}.text("$ref", std::string{"#/$defs/"}.append(specOf(field).name)).finish());
        const JsonWriter then =
            JsonWriter{JsonLayout::Lines}.text("description", type.help).json("properties", fields.finish());
        ownFields.json(
            JsonWriter{JsonLayout::Lines}.json("if", isOfType(type)).json("then", then.finish()).finish());
    }
    const std::string place = ranged("number", kLeastCoordinate, kMostCoordinate).finish();
    const std::string size = ranged("number", kLeastSize, kMostTilesPerSide).whole("default", 1).finish();
    return objectOf(JsonWriter{JsonLayout::Lines}
                        .json("id", typed("string").whole("minLength", 1).finish())
                        .json("type", JsonWriter{}.json("enum", names.finish()).finish())
                        .json("x", place)
                        .json("y", place)
                        .json("w", size)
                        .json("h", size),
                    {"id", "type", "x", "y"})
        .json("allOf", ownFields.finish());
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
                        .json("mirrorWorld", typed("boolean").flag("default", defaults.mirrorWorld).finish()))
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
                                .json("needs", objectOf(needs).finish());
    return listOf(objectOf(room, {"name"}), JsonLayout::Lines).finish();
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

    const JsonWriter properties = JsonWriter{JsonLayout::Lines}
                                      .json("format", JsonWriter{}.text("const", kLevelFormatName).finish())
                                      .json("version", ranged("integer", 1, kLevelFormatVersion).finish())
                                      .json("name", typed("string").finish())
                                      .json("size", pairOf(ranged("integer", 1, kMostTilesPerSide)).finish())
                                      .json("rules", rulesSchema())
                                      .json("rooms", roomsSchema())
                                      .json("patterns", typed("array").finish())
                                      .json("entities", entitiesSchema());
    return JsonWriter{JsonLayout::Lines}
               .text("$schema", "https://json-schema.org/draft/2020-12/schema")
               .text("title", "Weaver Shadow level")
               .text("description",
                     "Made by `weaver schema`. The reader also requires that ids differ, and that a "
                     "patrol has its smaller end first.")
               .text("type", "object")
               .json("required", R"(["format", "version", "size", "entities"])")
               .json("properties", properties.finish())
               .json("$defs", fields.finish())
               .finish() +
           '\n';
}

} // namespace weaver
