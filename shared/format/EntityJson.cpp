#include "shared/format/EntityJson.h"

#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/format/JsonComments.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace weaver {
namespace {

Entity readEntity(const JsonValue& value)
{
    JsonObject fields = value.object();
    const JsonValue id = fields.get("id");
    if (id.text().empty())
        id.refuse("`id` is empty; give the entity a name of its own");
    Entity entity{.id = std::string{id.text()}, .type = readEntityType(fields.get("type"))};
    entity.rect.x = fields.get("x").number(kLeastCoordinate, kMostCoordinate);
    entity.rect.y = fields.get("y").number(kLeastCoordinate, kMostCoordinate);
    readSizeAndFields(fields, entity);
    return entity;
}

bool isWithin(double value, double least, double most)
{
    return value > least - 1 && value < most + 1 && tidy(value) >= least && tidy(value) <= most;
}

bool suits(const FieldSpec& spec, const FieldValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return isWithin(*number, spec.least, spec.most);
    if (const auto* pair = std::get_if<Pair>(&value))
        return isWithin(pair->first, spec.least, spec.most) &&
               isWithin(pair->second, spec.least, spec.most) &&
               (spec.kind != FieldKind::Span || pair->first <= pair->second);
    return spec.kind != FieldKind::Choice ||
           std::ranges::find(spec.choices, std::get<std::string>(value)) != spec.choices.end();
}

} // namespace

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

EntityCollector::EntityCollector(std::string_view text) : m_text(text) {}

JsonStream EntityCollector::stream()
{
    return {"entities", "entity", kMostEntities, [this](JsonValue value) { add(value); }};
}

void EntityCollector::add(JsonValue value)
{
    if (m_entities.size() == kMostEntities)
        value.refuse(fmt::format("past the limit of {} entities", withThousands(kMostEntities)));
    Entity entity = readEntity(value);
    if (specOf(entity.type).isActor) {
        for (const std::size_t earlier : m_actors)
            if (m_entities[earlier].type == entity.type && m_entities[earlier].id == entity.id)
                value.refuse(fmt::format("the id is repeated from line {}; remove one", lineOf(earlier)));
            else if (m_entities[earlier].type == entity.type)
                value.refuse(fmt::format("a second `{}`, after {} on line {}; a level holds at most one",
                                         specOf(entity.type).name, mention(m_entities[earlier].id),
                                         lineOf(earlier)));
        m_actors.push_back(m_entities.size());
    }
    m_entities.push_back(std::move(entity));
    m_offsets.push_back(value.offset());
}

int EntityCollector::lineOf(std::size_t index) const
{
    return errorAt(m_text, m_offsets[index], {}, {}).line;
}

std::vector<Entity> EntityCollector::take(JsonObject& root, std::vector<Comment>& comments)
{
    root.get("entities").items();
    handOutComments(comments, {"entities"}, m_entities);
    // A file that we wrote is in order already.
    if (std::ranges::adjacent_find(m_entities, std::ranges::greater_equal{}, &Entity::id) == m_entities.end())
        return std::move(m_entities);

    const auto idOf = [&](std::size_t index) -> const std::string& { return m_entities[index].id; };
    std::vector<std::size_t> order(m_entities.size());
    std::iota(order.begin(), order.end(), 0);
    stableSort(order, {}, idOf);
    if (const auto repeat = std::ranges::adjacent_find(order, {}, idOf); repeat != order.end())
        throw JsonRefusal{m_offsets[*std::next(repeat)],
                          fmt::format("the id {} is repeated from line {}; give each entity its own",
                                      mention(idOf(*repeat)), lineOf(*repeat))};
    std::vector<Entity> sorted;
    sorted.reserve(order.size());
    for (const std::size_t index : order)
        sorted.push_back(std::move(m_entities[index]));
    return sorted;
}

std::string fieldJson(const FieldValue& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value))
        return formatNumber(*number);
    if (const auto* pair = std::get_if<Pair>(&value))
        return JsonListWriter{}.number(pair->first).number(pair->second).finish();
    return jsonText(std::get<std::string>(value));
}

std::string entityJson(const Entity& entity, Sizes sizes)
{
    const TypeSpec& type = specOf(entity.type);
    JsonWriter writer;
    writer.text("id", entity.id)
        .text("type", type.name)
        .number("x", entity.rect.x)
        .number("y", entity.rect.y);
    writeSizeAndFields(writer, entity, sizes);
    return writer.finish();
}

std::string entitiesJson(std::span<const Entity> entities)
{
    JsonListWriter list{JsonLayout::Lines};
    for (const Entity& entity : entities)
        list.json(entityJson(entity));
    return list.finish();
}

std::string faultOf(const Entity& entity)
{
    const auto& [x, y, w, h] = entity.rect;
    if (entity.id.empty())
        return "its id is empty";
    if (!isWithin(x, kLeastCoordinate, kMostCoordinate) || !isWithin(y, kLeastCoordinate, kMostCoordinate))
        return fmt::format("`x` and `y` must be from {} to {}", kLeastCoordinate, kMostCoordinate);
    if (!isWithin(w, kLeastSize, kMostTilesPerSide) || !isWithin(h, kLeastSize, kMostTilesPerSide))
        return fmt::format("`w` and `h` must be from {} to {}", formatNumber(kLeastSize), kMostTilesPerSide);
    for (const auto& [field, value] : entity.stated)
        if (!suits(specOf(field), value))
            return fmt::format("`{}` is outside its limits", specOf(field).name);
    return {};
}

} // namespace weaver
