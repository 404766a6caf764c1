#include "editor/exchange/Reading.h"
#include "editor/exchange/mapping/Pieces.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"
#include "shared/format/EntityJson.h"
#include "shared/format/JsonComments.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace weaver::exchange {
namespace {

/// Rounded as a level file would round it. One that is too large for that suits no field.
std::optional<double> figureIn(std::string_view text)
{
    const std::optional<double> number = numberIn(text);
    return number && std::abs(*number) <= kFarthest ? std::optional{tidy(*number)} : std::nullopt;
}

/// "[3, -1]" or "3,-1".
std::optional<Pair> pairIn(std::string_view text)
{
    text = withoutBlanks(text);
    if (text.starts_with('[') && text.ends_with(']'))
        text = text.substr(1, text.size() - 2);
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos)
        return std::nullopt;
    const auto first = figureIn(text.substr(0, comma));
    const auto second = figureIn(text.substr(comma + 1));
    return first && second ? std::optional{Pair{*first, *second}} : std::nullopt;
}

std::optional<FieldValue> valueIn(const FieldSpec& spec, const std::string& text)
{
    switch (spec.kind) {
    case FieldKind::Flag:
        if (equalsIgnoringCase(text, "true") || equalsIgnoringCase(text, "false"))
            return FieldValue{equalsIgnoringCase(text, "true")};
        return std::nullopt;
    case FieldKind::Number:
        return figureIn(text);
    case FieldKind::Offset:
    case FieldKind::Span:
        return pairIn(text);
    case FieldKind::Choice:
        return lowercase(text);
    case FieldKind::Text:
    case FieldKind::Name:
        break;
    }
    return text;
}

/// Returns whether the text suits the field.
bool setFromText(Entity& entity, Field field, const std::string& text)
{
    const std::optional<FieldValue> value = valueIn(specOf(field), text);
    if (!value || !faultOf({.id = "?", .stated = {{field, *value}}}).empty())
        return false;
    entity.set(field, *value);
    return true;
}

/// A point becomes a tile that stands on it. A line gets a thickness.
TileRect rectFor(const TileRect& box)
{
    constexpr double kNone = kLeastSize / 2;
    // A point that is inside the map must not shift it.
    const auto before = [](double place, double by) {
        return place >= 0 ? std::max(place - by, 0.0) : place - by;
    };
    if (box.w < kNone && box.h < kNone)
        return {before(box.x, 0.5), before(box.y, 1)};
    return {box.x, box.y, box.w < kNone ? kLineThickness : std::max(box.w, kLeastSize),
            box.h < kNone ? kLineThickness : std::max(box.h, kLeastSize)};
}

/// Takes back what an export kept aside. A place counts only if the object has not been moved in Tiled since.
void restoreExact(Entity& entity, const std::string& json)
{
    const std::array<std::pair<std::string_view, double*>, 4> sides{
        {{"x", &entity.rect.x}, {"y", &entity.rect.y}, {"w", &entity.rect.w}, {"h", &entity.rect.h}}};
    const auto restore = [&](const JsonValue& member) {
        const auto side = std::ranges::find_if(
            sides, [&](const auto& one) { return equalsIgnoringCase(one.first, member.key()); });
        const std::optional<Field> field = fieldNamed(member.key());
        if (side != sides.end()) {
            const double exact = member.number(kLeastCoordinate, kMostCoordinate);
            if (std::abs(exact - *side->second) <= 1e-5 * std::abs(exact) + 1e-6)
                *side->second = exact;
        } else if (equalsIgnoringCase(member.key(), "id")) {
            entity.id = member.text();
        } else if (member.key() == kCommentsKey) {
            entity.comments = commentsOf(member.text());
        } else if (equalsIgnoringCase(member.key(), "type")) {
            member.refuse("it states a `type`, which only the object's class may");
        } else if (field && specOf(entity.type).has(*field)) {
            setFromText(entity, *field, plainTextOf(member));
        } else {
            entity.unknown.push_back({std::string{member.key()}, member.json()});
        }
    };
    try {
        readForeignJson(json, {},
                        [&](const JsonValue& root) { std::ranges::for_each(root.members(), restore); });
    } catch (const Refusal& refusal) {
        throw Refusal{{fmt::format("object {}: its property `{}` is damaged: {}", mention(entity.id),
                                   kExactProperty, refusal.error.message)}};
    }
}

/// LDtk's ids are long. The cut never falls inside a character.
std::string_view startOf(std::string_view id)
{
    std::size_t length = 8;
    while (length < id.size() && continuesCharacter(id[length]))
        ++length;
    return id.substr(0, length);
}

/// The property that fills the field: that of its name, or for a sign's text a usual other.
std::string_view propertyFor(const SourceObject& object, Field field)
{
    if (field == Field::Text)
        for (const std::string_view name : {"text", "texts", "message", "msg", "hint", "label"})
            if (object.property(name) != nullptr)
                return name;
    return specOf(field).name;
}

} // namespace

Entity pieceOfObject(const SourceObject& object, const Choice& choice, Losses& losses)
{
    const TypeSpec& type = specOf(*choice.target);
    Entity entity{.type = type.type, .rect = rectFor(object.box), .stated = choice.fields};
    if (choice.basis == Basis::Exported)
        entity.id = object.name;
    else if (!type.isActor && !object.id.empty())
        entity.id = fmt::format("{}-{}", type.name, startOf(object.id));
    if (choice.basis != Basis::Exported && !object.name.empty())
        entity.set(Field::Note, object.name);

    std::vector<std::string_view> taken{kExactProperty};
    for (const Field field : type.fields) {
        const std::string_view name = propertyFor(object, field);
        if (const std::string* text = object.property(name)) {
            taken.push_back(name);
            if (!setFromText(entity, field, *text))
                ++losses[{std::string{name},
                          fmt::format("a property whose value does not suit `{}`", type.name)}];
        }
    }
    if (const std::string* exact = object.property(kExactProperty))
        restoreExact(entity, *exact);

    // What many objects inherit may be long, and is not worth a pass for each of them.
    constexpr std::size_t kMostInherited = 16;
    for (const auto& properties : object.properties) {
        if (properties == nullptr)
            continue;
        if (properties != object.properties[0] && properties->size() > kMostInherited) {
            ++losses[{choice.name, "the many properties of its template or tile"}];
            continue;
        }
        for (const auto& [name, value] : *properties) {
            const auto isIt = [&key = name](std::string_view one) { return equalsIgnoringCase(one, key); };
            if (object.property(name) == &value && std::ranges::none_of(taken, isIt))
                ++losses[{shortName(name), fmt::format("a property that `{}` has no field for", type.name)}];
        }
    }
    return entity;
}

} // namespace weaver::exchange
