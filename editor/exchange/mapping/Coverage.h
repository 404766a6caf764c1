#pragma once

#include "editor/exchange/Source.h"
#include "shared/level/Limits.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace weaver::exchange {

/// Calls `visit(kind, box)` for each object, and each stretch of cells, of the kinds that pass `wanted`.
template <class Wanted, class Visit>
void forEachBox(const SourceLevel& level, Wanted wanted, Visit visit)
{
    for (const SourceObject& object : level.objects)
        if (wanted(object.kind))
            visit(object.kind, object.box);
    for (const SourceGrid& grid : level.grids)
        grid.forEachStretch([&](std::uint32_t kind, int column, int row, int length) {
            if (wanted(kind))
                visit(kind, level.boxOf(grid, kind, column, row, length));
        });
}

/// The tiles that some boxes touch. Past a bound on the work, a map counts as covered everywhere.
class Coverage {
public:
    void add(const TileRect& box)
    {
        forEachRow(box, [&](std::int64_t row, Span span) { m_rows[row].push_back(span); });
    }

    /// Call this once, between `add` and `openAreaOf`.
    void close()
    {
        for (auto& [row, spans] : m_rows) {
            std::ranges::sort(spans);
            std::size_t kept = 0;
            for (const Span& span : spans) {
                if (kept > 0 && span.first <= spans[kept - 1].second)
                    spans[kept - 1].second = std::max(spans[kept - 1].second, span.second);
                else
                    spans[kept++] = span;
            }
            spans.resize(kept);
        }
    }

    /// How much of the box's area lies in tiles that are not touched.
    double openAreaOf(const TileRect& box)
    {
        double all = 0;
        double open = 0;
        forEachRow(box, [&](std::int64_t row, Span span) {
            all += span.second - span.first;
            open += span.second - span.first;
            const std::vector<Span>& spans = m_rows[row];
            for (auto one = std::ranges::upper_bound(spans, span.first, {}, &Span::second);
                 one != spans.end() && one->first < span.second; ++one, --m_work)
                open -= std::min(one->second, span.second) - std::max(one->first, span.first);
        });
        return all > 0 ? open / all * box.w * box.h : 0;
    }

private:
    using Span = std::pair<double, double>;

    template <class Visit>
    void forEachRow(const TileRect& box, Visit visit)
    {
        // A box that was drawn a little over the edge of a tile does not count for that tile.
        constexpr double kSlip = 0.2;
        const auto tilesOf = [](double from, double length) {
            const double first = std::floor(from + kSlip);
            return Span{first, std::max(std::ceil(from + length - kSlip), first + 1)};
        };
        const auto [top, bottom] = tilesOf(std::clamp<double>(box.y, kLeastCoordinate, kMostCoordinate),
                                           std::min<double>(box.h, kMostTilesPerSide));
        for (auto row = std::llround(top); row < std::llround(bottom) && --m_work > 0; ++row)
            visit(row, tilesOf(box.x, box.w));
    }

    std::unordered_map<std::int64_t, std::vector<Span>> m_rows;
    std::int64_t m_work = 4'000'000;
};

} // namespace weaver::exchange
