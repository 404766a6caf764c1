#include "editor/exchange/mapping/Pieces.h"
#include "shared/level/Limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace weaver::exchange {
namespace {

/// The x of each corner, and of each tile's edge between them.
std::vector<double> cutsOf(const SourceObject& object)
{
    std::vector<double> cuts;
    cuts.reserve(object.corners.size());
    for (const Pair& corner : object.corners)
        cuts.push_back(tidy(corner.first));
    const double first = std::ceil(object.box.x);
    for (int step = 0; first + step < object.box.x + object.box.w; ++step)
        cuts.push_back(first + step);
    std::ranges::sort(cuts);
    const auto tooNear = [](double one, double other) { return other - one < 2 * kLeastSize; };
    cuts.erase(std::ranges::unique(cuts, tooNear).begin(), cuts.end());
    return cuts;
}

/// The top and bottom of each part of the shape that an upright line at `x` passes through.
std::vector<Pair> partsAt(std::span<const Pair> corners, bool isClosed, double x)
{
    std::vector<double> crossings;
    for (std::size_t at = isClosed ? 0 : 1; at < corners.size(); ++at) {
        const Pair from = corners[(at + corners.size() - 1) % corners.size()];
        const Pair to = corners[at];
        if ((from.first < x) != (to.first < x))
            crossings.push_back(
                tidy(std::lerp(from.second, to.second, (x - from.first) / (to.first - from.first))));
    }
    std::ranges::sort(crossings);
    std::vector<Pair> parts;
    for (std::size_t at = 0; at < crossings.size(); at += isClosed ? 2 : 1) {
        const Pair part{crossings[at], isClosed ? crossings[at + 1] : crossings[at] + kLineThickness};
        if (part.second - part.first >= 2 * kLeastSize)
            parts.push_back(part);
    }
    return parts;
}

} // namespace

std::vector<TileRect> stepsOf(const SourceObject& object, bool isClosed, std::int64_t& work)
{
    const auto corners = static_cast<double>(object.corners.size());
    const double cost = (object.box.w + corners) * corners;
    if (cost > static_cast<double>(work) || object.box.w > kMostTilesPerSide)
        return {};
    work -= static_cast<std::int64_t>(cost);

    std::vector<TileRect> steps;
    const std::vector<double> cuts = cutsOf(object);
    std::vector<Pair> last;
    for (std::size_t at = 1; at < cuts.size(); ++at) {
        std::vector<Pair> parts = partsAt(object.corners, isClosed, std::midpoint(cuts[at - 1], cuts[at]));
        if (parts != last)
            for (const auto& [top, bottom] : parts)
                steps.push_back({cuts[at - 1], top, 0, bottom - top});
        for (TileRect& step : std::span{steps}.last(parts.size()))
            step.w = cuts[at] - step.x;
        last = std::move(parts);
    }
    // The upright stretches of a line are crossed by no column.
    for (std::size_t at = 1; !isClosed && at < object.corners.size(); ++at) {
        const auto [x, y] = object.corners[at];
        const auto [lastX, lastY] = object.corners[at - 1];
        if (std::abs(x - lastX) < kLineThickness && std::abs(y - lastY) >= kLineThickness)
            steps.push_back({std::min(x, lastX), std::min(y, lastY), kLineThickness, std::abs(y - lastY)});
    }
    return steps;
}

} // namespace weaver::exchange
