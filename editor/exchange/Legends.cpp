#include "editor/exchange/Legends.h"

#include <algorithm>

namespace weaver::exchange {
namespace {

/// By byte: how often it occurs.
using ByteCounts = std::array<std::size_t, 256>;

/// Of two that fit equally well, the earlier is taken. The Mario games of the Video Game Level Corpus use a
/// part of the Mario AI Framework's legend.
const std::vector<Legend>& knownLegends()
{
    using enum EntityType;
    // clang-format off
    static const std::vector<Legend> legends{
        {"the Video Game Level Corpus's legend for Kid Icarus", '-', "#", "THMD", false, {
            {"#", Platform, "ground"},
            {"T", Ledge, "a platform that is solid from above"},
            {"M", Ledge, "a moving platform; here it stands still"},
            {"H", Spikes, "a hazard"},
            {"D", {}, "a door that the player can open"}}},
        {"the Video Game Level Corpus's legend for Mega Man", '-', "#", "@|HBZ", false, {
            {"P", Aria, "the start"},
            {"Z", Goal, "the orb that ends a stage"},
            {"#", Platform, "ground"},
            {"M", Platform, "a moving platform; here it stands still"},
            {"B", Crumble, "a breakable block"},
            {"A", Crumble, "a block that comes and goes"},
            {"|", Ledge, "a ladder; there are none here, so each rung is a ledge"},
            {"HC", Spikes, "a hazard"},
            {"prqokjgcemi^<fbadh", Lantern, "an enemy"},
            {"WwLl+*U", Shard, "a power-up"},
            {"D", {}, "a door that the player can open"},
            {"t", {}, "a fake block"},
            {"~", {}, "water"},
            {"@", {}, "outside the level"}}},
        {"the Mario AI Framework's legend", '-', "X#", "MF%|?Q!<>[]tTgkryYESo", true, {
            {"M{", Aria, "the start"},
            {"F}", Goal, "the finish"},
            {"X#", Platform, "ground"},
            {"?@Q!DSCUL", Platform, "a block"},
            {"t<>[]", Platform, "a pipe"},
            {"T", Platform, "a pipe; its piranha plant is left out"},
            {"Bb*", Platform, "a cannon; its bullets are left out"},
            {"%", Ledge, "a jump-through platform"},
            {"EgGkKrRyY", Lantern, "an enemy"},
            {"o", Shard, "a coin"},
            {"12", {}, "a hidden block, which is not there until it is hit from below"},
            {"|", {}, "the background of a platform"}}},
        {"the Video Game Level Corpus's legend for Lode Runner", '.', "bB", "b#M-", false, {
            {"M", Aria, "the start"},
            {"Bb", Platform, "ground"},
            {"#", Ledge, "a ladder; there are none here, so each rung is a ledge"},
            {"-", Ledge, "a rope; here it is walked on"},
            {"G", Shard, "gold"},
            {"E", Lantern, "an enemy"}}},
        {"the Video Game Level Corpus's legend for Rainbow Islands", '.', "B", "G", false, {
            {"BG", Platform, "ground"}}},
    };
    // clang-format on
    return legends;
}

std::size_t usesOf(const ByteCounts& tally, char letter)
{
    return tally[static_cast<unsigned char>(letter)];
}

/// How many of the legend's signs the diagram has, or 0 if it is not in that legend.
std::ptrdiff_t fitOf(const Legend& legend, const ByteCounts& all, const ByteCounts& bottom,
                     const SourceLevel& level)
{
    const auto occurs = [&](char letter) { return usesOf(all, letter) > 0; };
    const auto means = [&](char letter, EntityType type) {
        return legend.find(letter) != nullptr && legend.find(letter)->target == type;
    };
    const std::size_t area = static_cast<std::size_t>(level.width) * level.height;
    if (10 * usesOf(all, legend.air) < area || std::ranges::none_of(legend.ground, occurs))
        return 0;
    // What lies along the bottom is no ladder, coin or enemy.
    const auto floor = static_cast<char>(std::ranges::max_element(bottom) - bottom.begin());
    if (means(floor, EntityType::Shard) || means(floor, EntityType::Lantern) ||
        (means(floor, EntityType::Ledge) && floor == '#'))
        return 0;

    const auto strangers = std::ranges::count_if(level.kinds, [&](const SourceKind& kind) {
        return kind.name[0] != legend.air && legend.find(kind.name[0]) == nullptr;
    });
    bool hasOwnStart = false;
    bool hasOtherStart = false;
    for (const char letter : kUsualStarts)
        if (usesOf(all, letter) == 1)
            (means(letter, EntityType::Aria) ? hasOwnStart : hasOtherStart) = true;
    // A few signs may be there by chance, so they count only if nothing speaks for another legend.
    constexpr int kBeyondChance = 4;
    const auto signs = std::ranges::count_if(legend.signs, occurs);
    if (signs >= kBeyondChance)
        return strangers <= (hasOtherStart && !hasOwnStart ? 0 : 2) ? signs : 0;
    return strangers == 0 && (hasOwnStart || !hasOtherStart) ? signs : 0;
}

/// The row just above the lowest ground of that column, or -1.
int floorOf(std::span<const std::string_view> rows, const Legend& legend, std::size_t column)
{
    bool isOnGround = false;
    for (auto row = std::ssize(rows) - 1; row >= 0; --row) {
        const std::string_view cells = rows[static_cast<std::size_t>(row)];
        const LegendEntry* entry = column < cells.size() ? legend.find(cells[column]) : nullptr;
        if (entry != nullptr && (entry->target == EntityType::Platform || entry->target == EntityType::Ledge))
            isOnGround = true;
        else if (isOnGround)
            return static_cast<int>(row);
    }
    return -1;
}

void addImpliedEnd(std::span<const std::string_view> rows, SourceLevel& level, EntityType type)
{
    const bool isStart = type == EntityType::Aria;
    for (const SourceKind& kind : level.kinds)
        if (const LegendEntry* entry = level.legend->find(kind.name[0]);
            entry != nullptr && entry->target == type)
            return;
    for (int step = 0; step < level.width; ++step) {
        const int column = isStart ? step : level.width - 1 - step;
        if (const int row = floorOf(rows, *level.legend, static_cast<std::size_t>(column)); row >= 0) {
            level.objects.push_back({.kind = static_cast<std::uint32_t>(level.kinds.size()),
                                     .box = {static_cast<double>(column), static_cast<double>(row)}});
            level.kinds.push_back({.name = std::string{isStart ? kImpliedStart : kImpliedFinish},
                                   .outline = Outline::Rectangle});
            return;
        }
    }
}

} // namespace

const LegendEntry* Legend::find(char letter) const
{
    const auto found = std::ranges::find_if(entries, [&](const LegendEntry& entry) {
        return entry.letters.find(letter) != std::string_view::npos;
    });
    return found != entries.end() ? &*found : nullptr;
}

void recogniseLegend(std::span<const std::string_view> rows, SourceLevel& level)
{
    // Air and ground alone show no legend.
    if (level.kinds.size() < 3)
        return;
    ByteCounts all{};
    ByteCounts bottom{};
    for (const std::string_view row : rows)
        for (const char letter : row)
            ++all[static_cast<unsigned char>(letter)];
    for (const char letter : rows.back())
        ++bottom[static_cast<unsigned char>(letter)];

    std::ptrdiff_t best = 0;
    for (const Legend& legend : knownLegends()) {
        if (const std::ptrdiff_t fit = fitOf(legend, all, bottom, level); fit > best) {
            best = fit;
            level.legend = &legend;
        }
    }
    if (level.legend != nullptr && level.legend->impliesEnds)
        for (const EntityType type : {EntityType::Aria, EntityType::Goal})
            addImpliedEnd(rows, level, type);
}

} // namespace weaver::exchange
