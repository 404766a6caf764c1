#include "editor/exchange/Source.h"

#include "shared/core/Text.h"

#include <algorithm>

namespace weaver::exchange {

bool CaselessLess::operator()(std::string_view one, std::string_view other) const
{
    const auto small = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; };
    return std::ranges::lexicographical_compare(one, other, {}, small, small);
}

Mark markOf(const SourceProperties& properties)
{
    using enum Mark;
    static constexpr auto kFlags = std::to_array<std::pair<std::string_view, Mark>>({
        {"hazard", Hazard},      {"deadly", Hazard},      {"lethal", Hazard},   {"kill", Hazard},
        {"spike", Hazard},       {"spikes", Hazard},      {"danger", Hazard},   {"hurts", Hazard},
        {"ladder", Ladder},      {"climbable", Ladder},   {"oneway", OneWay},   {"one_way", OneWay},
        {"one-way", OneWay},     {"jumpthrough", OneWay}, {"jumpthru", OneWay}, {"semisolid", OneWay},
        {"solid", Solid},        {"isSolid", Solid},      {"is_solid", Solid},  {"collides", Solid},
        {"collide", Solid},      {"collision", Solid},    {"collider", Solid},  {"collidable", Solid},
        {"hasCollision", Solid}, {"blocked", Solid},      {"blocking", Solid},  {"wall", Solid},
        {"ground", Solid},       {"platform", Solid},
    });
    Mark found = None;
    for (const auto& [name, mark] : kFlags) {
        const auto property = properties.find(name);
        if (property == properties.end())
            continue;
        const std::string value = lowercase(property->second);
        if (value != "false" && value != "0" && value != "no" && value != "none")
            return mark;
        if (mark == Solid)
            found = Passable;
    }
    if (const auto body = properties.find("bodyType"); body != properties.end())
        return equalsIgnoringCase(body->second, "static") ? Solid : Passable;
    return found;
}

std::string_view nameOf(Mark mark)
{
    constexpr std::array kNames{"", "(solid)", "(passable)", "(one-way)", "(hazard)", "(ladder)"};
    return kNames[static_cast<std::size_t>(mark)];
}

const std::string* SourceObject::property(std::string_view propertyName) const
{
    for (const auto& set : properties)
        if (set != nullptr)
            if (const auto found = set->find(propertyName); found != set->end())
                return &found->second;
    return nullptr;
}

std::vector<std::size_t> SourceLevel::counts() const
{
    std::vector<std::size_t> byKind(kinds.size());
    for (const SourceGrid& grid : grids)
        grid.runs.forEach([&](std::uint32_t kind, std::uint32_t length) {
            if (kind != kNoKind)
                byKind[kind] += length;
        });
    for (const SourceObject& object : objects)
        ++byKind[object.kind];
    return byKind;
}

std::uint32_t KindTable::indexOf(const SourceKind& kind)
{
    const auto [known, isNew] = m_known.try_emplace(kind, static_cast<std::uint32_t>(m_level.kinds.size()));
    if (isNew)
        m_level.kinds.push_back(kind);
    return known->second;
}

std::string shortName(std::string_view name)
{
    std::size_t length = std::min<std::size_t>(name.size(), 200);
    while (length > 0 && length < name.size() && continuesCharacter(name[length]))
        --length;
    return std::string{name.substr(0, length)};
}

std::string_view withoutBlanks(std::string_view text)
{
    constexpr std::string_view kBlanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

} // namespace weaver::exchange
