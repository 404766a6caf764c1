#include "editor/exchange/mapping/Pieces.h"
#include "shared/level/Limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace weaver::exchange {
namespace {

/// The x of each corner, and of each tile's edge between them.
std::vector<double> cutsOf(std::span<const Pair> corners)
{
    std::vector<double> cuts;
    cuts.reserve(corners.size());
    for (const Pair& corner : corners)
        cuts.push_back(tidy(corner.first));
    const TileRect box = boxAround(corners);
    const double first = std::ceil(box.x);
    for (int step = 0; step <= box.w && first + step < box.x + box.w; ++step)
        cuts.push_back(first + step);
    std::ranges::sort(cuts);
    const auto tooNear = [](double one, double other) { return other - one < 2 * kLeastSize; };
    cuts.erase(std::ranges::unique(cuts, tooNear).begin(), cuts.end());
    return cuts;
}

/// The top and bottom of each part of the shape in the column between two cuts, as at its middle.
std::vector<Pair> partsAt(std::span<const Pair> corners, bool isClosed, double left, double right)
{
    const double x = std::midpoint(left, right);
    // Where each edge crosses, and how far it rises or falls within the column.
    std::vector<Pair> crossings;
    for (std::size_t at = isClosed ? 0 : 1; at < corners.size(); ++at) {
        const Pair from = corners[(at + corners.size() - 1) % corners.size()];
        const Pair to = corners[at];
        const double run = to.first - from.first;
        if ((from.first < x) != (to.first < x))
            crossings.push_back(
                {tidy(std::lerp(from.second, to.second, (x - from.first) / run)),
                 std::abs(to.second - from.second) * std::min((right - left) / std::abs(run), 1.0)});
    }
    std::ranges::sort(crossings, {}, &Pair::first);
    std::vector<Pair> parts;
    for (std::size_t at = 0; at < crossings.size(); at += isClosed ? 2 : 1) {
        const auto [top, rise] = crossings[at];
        const auto [bottom, lowerRise] = isClosed ? crossings[at + 1] : Pair{top + kLineThickness, rise};
        // The steps of a steep line or plank must meet, or else there would be a way through it.
        const double reach = std::min(rise, lowerRise);
        if (reach > 1 + kLeastSize && bottom - top < reach)
            parts.push_back({tidy(top - reach / 2), tidy((isClosed ? bottom : top) + reach / 2)});
        else if (bottom - top >= 2 * kLeastSize)
            parts.push_back({top, bottom});
    }
    return parts;
}

} // namespace

std::vector<TileRect> stepsOf(std::span<const Pair> corners, bool isClosed)
{
    std::vector<TileRect> steps;
    const std::vector<double> cuts = cutsOf(corners);
    std::vector<Pair> last;
    for (std::size_t at = 1; at < cuts.size(); ++at) {
        std::vector<Pair> parts = partsAt(corners, isClosed, cuts[at - 1], cuts[at]);
        if (parts != last)
            for (const auto& [top, bottom] : parts)
                steps.push_back({cuts[at - 1], top, 0, bottom - top});
        for (TileRect& step : std::span{steps}.last(parts.size()))
            step.w = cuts[at] - step.x;
        last = std::move(parts);
    }
    // The upright stretches of a line are crossed by no column.
    for (std::size_t at = 1; !isClosed && at < corners.size(); ++at) {
        const auto [x, y] = corners[at];
        const auto [lastX, lastY] = corners[at - 1];
        if (std::abs(x - lastX) < kLineThickness && std::abs(y - lastY) >= kLineThickness)
            steps.push_back({std::min(x, lastX), std::min(y, lastY), kLineThickness, std::abs(y - lastY)});
    }
    return steps;
}

} // namespace weaver::exchange
