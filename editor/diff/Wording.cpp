#include "editor/diff/Wording.h"

#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace weaver {
namespace {

std::string sizeWords(const TileRect& rect)
{
    return formatNumber(rect.w) + " × " + formatNumber(rect.h);
}

/// "2 tiles right", or nothing for no way at all.
std::string wayWords(double tiles, std::string_view less, std::string_view more)
{
    const std::string length = formatNumber(std::abs(tiles));
    return length == "0"
               ? ""
               : fmt::format("{} tile{} {}", length, length == "1" ? "" : "s", tiles < 0 ? less : more);
}

std::string shortValueText(const FieldValue& value)
{
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr && !text->empty() ? mention(*text) : valueText(value);
}

} // namespace

std::string valueText(const FieldValue& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "on" : "off";
    if (const auto* number = std::get_if<double>(&value))
        return formatNumber(*number);
    if (const auto* pair = std::get_if<Pair>(&value))
        return fmt::format("[{}, {}]", formatNumber(pair->first), formatNumber(pair->second));
    const auto& text = std::get<std::string>(value);
    return text.empty() ? "none" : '`' + text + '`';
}

void ChangeWords::value(std::string_view name, const FieldValue& before, const FieldValue& after)
{
    if (valueText(before) == valueText(after))
        return;
    add(std::holds_alternative<bool>(after)
            ? fmt::format("{} turned {}", name, valueText(after))
            : fmt::format("{} from {} to {}", name, shortValueText(before), shortValueText(after)));
}

void ChangeWords::prose(std::string_view name, const std::string& before, const std::string& after)
{
    if (before != after)
        add(after.empty() ? fmt::format("{} removed", name)
                          : fmt::format("{} {} {}", name, before.empty() ? "added:" : "now", mention(after)));
}

void ChangeWords::list(std::string_view verb, std::vector<std::string> before, std::vector<std::string> after)
{
    std::ranges::sort(before);
    std::ranges::sort(after);
    for (const bool gained : {true, false}) {
        std::vector<std::string> only;
        std::ranges::set_difference(gained ? after : before, gained ? before : after,
                                    std::back_inserter(only));
        std::ranges::transform(only, only.begin(), mention);
        if (!only.empty())
            add(fmt::format("{} {} {}", gained ? "now" : "no longer", verb, fmt::join(only, ", ")));
    }
}

void ChangeWords::place(const TileRect& before, const TileRect& after)
{
    // One that grows to the left or upwards has not moved.
    const auto shift = [](double from, double fromSize, double to, double toSize) {
        return formatNumber(from + fromSize) == formatNumber(to + toSize) ? 0 : to - from;
    };
    const std::string across = wayWords(shift(before.x, before.w, after.x, after.w), "left", "right");
    const std::string down = wayWords(shift(before.y, before.h, after.y, after.h), "up", "down");
    if (!across.empty() || !down.empty())
        add("moved " + across + (across.empty() || down.empty() ? "" : " and ") + down);
    if (sizeWords(before) != sizeWords(after))
        add(fmt::format("resized from {} to {}", sizeWords(before), sizeWords(after)));
}

void ChangeWords::entity(const Entity& before, const Entity& after)
{
    if (before.type != after.type)
        add(fmt::format("type from {} to {}", nounOf(before.type), nounOf(after.type)));
    place(before.rect, after.rect);
    for (const Field field : specOf(after.type).fields) {
        const FieldSpec& spec = specOf(field);
        const FieldValue& was = specOf(before.type).has(field) ? before.value(field) : spec.fallback;
        if (spec.kind == FieldKind::Text)
            prose(spec.name, std::get<std::string>(was), after.text(field));
        else
            value(spec.name, was, after.value(field));
    }
    unknown(before.unknown, after.unknown);
}

void ChangeWords::unknown(const std::vector<UnknownField>& before, const std::vector<UnknownField>& after)
{
    for (const UnknownField& field : after) {
        const auto was = std::ranges::find(before, field.name, &UnknownField::name);
        if (was == before.end() || was->json != field.json)
            add(fmt::format("field {} {}", mention(field.name), was == before.end() ? "added" : "changed"));
    }
    for (const UnknownField& field : before)
        if (std::ranges::count(after, field.name, &UnknownField::name) == 0)
            add(fmt::format("field {} removed", mention(field.name)));
}

void ChangeWords::comments(const std::vector<Comment>& before, const std::vector<Comment>& after)
{
    if (!std::ranges::equal(before, after, {}, &Comment::text, &Comment::text))
        add("comments changed");
}

std::string traitsText(const Entity& entity)
{
    std::vector<std::string> traits;
    if (!isGeneratedId(entity.id) || specOf(entity.type).isActor)
        traits.push_back(fmt::format("at {}, {}", formatNumber(entity.rect.x), formatNumber(entity.rect.y)));
    if (entity.rect.w != 1 || entity.rect.h != 1)
        traits.push_back(sizeWords(entity.rect));
    for (const auto& [field, value] : entity.stated)
        if (field != Field::Note && field != Field::OutlineGroup && value != specOf(field).fallback)
            traits.push_back(fmt::format("{} {}", specOf(field).name, shortValueText(value)));
    return fmt::format("{}", fmt::join(traits, "; "));
}

} // namespace weaver
