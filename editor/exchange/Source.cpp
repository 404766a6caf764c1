#include "editor/exchange/Source.h"

#include "shared/core/Text.h"

#include <algorithm>

namespace weaver::exchange {

bool CaselessLess::operator()(std::string_view one, std::string_view other) const
{
    const auto small = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; };
    return std::ranges::lexicographical_compare(one, other, {}, small, small);
}

std::string_view nameOf(SourceMark mark)
{
    constexpr std::array kNames{"", "(passable)", "(solid)", "(one-way)", "(ladder)", "(hazard)"};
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
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        if (kinds[kind].partOf != kNoKind && kinds[kind].outline == Outline::Cell)
            byKind[kind] = byKind[kinds[kind].partOf];
    for (const SourceObject& object : objects)
        ++byKind[object.kind];
    return byKind;
}

std::vector<double> SourceLevel::areas(std::span<const std::size_t> byKind) const
{
    std::vector<double> covered(kinds.size());
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const SourceKind& kind = kinds[index];
        const double side = layers[kind.layer].cellSide;
        const TileRect box =
            kind.footprint != kNoKind ? footprints[kind.footprint].box : TileRect{0, 0, side, side};
        if (kind.outline == Outline::Cell)
            covered[index] = static_cast<double>(byKind[index]) * box.w * box.h;
    }
    for (const SourceObject& object : objects)
        covered[object.kind] += std::max(object.box.w, 1.0) * std::max(object.box.h, 1.0);
    return covered;
}

TileRect SourceLevel::boxOf(const SourceGrid& grid, std::uint32_t kind, int column, int row, int length) const
{
    const std::uint32_t footprint = kinds[kind].footprint;
    const TileRect one =
        footprint != kNoKind ? footprints[footprint].box : TileRect{0, 0, grid.cellSide, grid.cellSide};
    return {grid.offset.first + column * grid.cellSide + one.x,
            grid.offset.second + row * grid.cellSide + one.y, (length - 1) * grid.cellSide + one.w, one.h};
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
