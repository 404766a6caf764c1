#include "shared/format/EntityFields.h"

#include "shared/core/Text.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

namespace weaver {

EntityType readEntityType(const JsonValue& value)
{
    const std::string_view name = value.text();
    if (const auto type = typeNamed(name))
        return *type;

    std::vector<std::string_view> names;
    for (const TypeSpec& spec : allTypes())
        names.push_back(spec.name);
    value.refuse(fmt::format("no type {}{}", mention(name), suggestChoice(name, names)));
}

FieldValue readFieldValue(const FieldSpec& spec, const JsonValue& value, std::string_view form)
{
    switch (spec.kind) {
    case FieldKind::Flag:
        return value.flag();
    case FieldKind::Number:
        return value.number(spec.least, spec.most);
    case FieldKind::Text:
    case FieldKind::Name:
        return std::string{value.text()};
    case FieldKind::Choice:
        return std::string{spec.choices[value.choice(spec.choices)]};
    case FieldKind::Offset:
    case FieldKind::Span:
        break;
    }
    if (form.empty())
        form = spec.kind == FieldKind::Span ? "[from, to]" : "[dx, dy]";
    const auto [first, second] = value.pair(form);
    const Pair pair{first.number(spec.least, spec.most), second.number(spec.least, spec.most)};
    if (spec.kind == FieldKind::Span && pair.first > pair.second)
        value.refuse(fmt::format("{} has the smaller end first; did you mean [{}, {}]?", value.name(),
                                 formatNumber(pair.second), formatNumber(pair.first)));
    return pair;
}

void readSizeAndFields(JsonObject& fields, Entity& entity)
{
    if (const auto w = fields.find("w"))
        entity.rect.w = w->number(kLeastSize, kMostTilesPerSide);
    if (const auto h = fields.find("h"))
        entity.rect.h = h->number(kLeastSize, kMostTilesPerSide);
    for (const Field field : specOf(entity.type).fields)
        if (const auto stated = fields.find(specOf(field).name))
            entity.set(field, readFieldValue(specOf(field), *stated));
    entity.unknown = fields.keepRest();
}

void writeSizeAndFields(JsonWriter& writer, const Entity& entity, Sizes sizes)
{
    if (sizes == Sizes::Always || tidy(entity.rect.w) != 1)
        writer.number("w", entity.rect.w);
    if (sizes == Sizes::Always || tidy(entity.rect.h) != 1)
        writer.number("h", entity.rect.h);
    for (const auto& [field, value] : entity.stated)
        writer.json(specOf(field).name, fieldJson(value));
    // After a change of type, a field that was unknown may be one of the entity's own.
    for (const auto& [name, json] : entity.unknown)
        if (const auto field = fieldNamed(name); !field || !specOf(entity.type).has(*field))
            writer.json(name, json);
}

} // namespace weaver
