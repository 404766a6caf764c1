#include "editor/model/pack/PackOrder.h"

#include <algorithm>
#include <utility>

namespace weaver {
namespace {

bool endsAnAct(std::span<const PackRow> rows, std::size_t gap)
{
    return gap == rows.size() || rows[gap].isTitle;
}

/// The first gap from this one on that ends an act.
std::size_t endOfAct(std::span<const PackRow> rows, std::size_t gap)
{
    while (!endsAnAct(rows, gap))
        ++gap;
    return gap;
}

bool isAloneInItsAct(std::span<const PackRow> rows, std::size_t row)
{
    return row > 0 && rows[row - 1].isTitle && endsAnAct(rows, row + 1);
}

std::size_t levelsAbove(std::span<const PackRow> rows, std::size_t gap)
{
    return gap < rows.size() ? rows[gap].level : rows.back().level + 1;
}

/// Moves the items from `begin` up to `end` into a gap outside them, and returns where they begin then.
template <class Item>
std::size_t slide(std::vector<Item>& items, std::size_t begin, std::size_t end, std::size_t gap)
{
    const auto at = [&](std::size_t index) { return items.begin() + static_cast<std::ptrdiff_t>(index); };
    if (gap <= begin) {
        std::rotate(at(gap), at(begin), at(end));
        return gap;
    }
    std::rotate(at(begin), at(end), at(gap));
    return gap - (end - begin);
}

} // namespace

std::vector<PackRow> rowsOf(std::span<const PackLevel> levels)
{
    std::vector<PackRow> rows;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (!levels[index].act.empty())
            rows.push_back({index, true});
        rows.push_back({index});
    }
    return rows;
}

std::optional<std::size_t> landingOf(std::span<const PackRow> rows, std::size_t from, std::size_t gap)
{
    if (rows[from].isTitle) {
        const std::size_t end = endOfAct(rows, from + 1);
        while (gap > 0 && gap < from && !rows[gap].isTitle)
            --gap;
        // The levels above the first title have none, so no act can come before them.
        gap = endOfAct(rows, gap);
        return gap >= from && gap <= end ? std::nullopt : std::optional{gap};
    }
    if (gap == 0 && rows[0].isTitle)
        gap = 1;
    const bool keepsTheOrder =
        levelsAbove(rows, gap) == rows[from].level || levelsAbove(rows, gap) == rows[from].level + 1;
    const bool stays = gap == from || gap == from + 1 || (keepsTheOrder && isAloneInItsAct(rows, from));
    return stays ? std::nullopt : std::optional{gap};
}

std::optional<std::size_t> nextLanding(std::span<const PackRow> rows, std::size_t from, bool upwards)
{
    std::optional<std::size_t> landing;
    std::size_t gap = !upwards && rows[from].isTitle ? endOfAct(rows, from + 1) : from;
    while (!landing && gap != (upwards ? 0 : rows.size()))
        landing = landingOf(rows, from, upwards ? --gap : ++gap);
    return landing;
}

PackRow moveRow(std::vector<PackLevel>& levels, std::size_t from, std::size_t landing)
{
    std::vector<PackRow> rows = rowsOf(levels);
    const PackRow moved = rows[from];
    const std::size_t levelGap = levelsAbove(rows, landing);
    if (moved.isTitle)
        return {slide(levels, moved.level, levelsAbove(rows, endOfAct(rows, from + 1)), levelGap), true};

    std::vector<std::string> titles;
    titles.reserve(levels.size());
    for (PackLevel& level : levels)
        titles.push_back(std::exchange(level.act, {}));
    const std::size_t to = slide(levels, moved.level, moved.level + 1, levelGap);
    if (!isAloneInItsAct(rows, from))
        slide(rows, from, from + 1, landing);
    std::size_t above = 0;
    for (const PackRow& row : rows) {
        if (row.isTitle)
            levels[above].act = std::move(titles[row.level]);
        else
            ++above;
    }
    return {to};
}

void eraseLevel(std::vector<PackLevel>& levels, std::size_t index)
{
    if (index + 1 < levels.size() && levels[index + 1].act.empty())
        levels[index + 1].act = levels[index].act;
    levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace weaver
