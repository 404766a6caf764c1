#include "editor/exchange/Contour.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace weaver::exchange {
namespace {

std::array<Pair, 4> cornersOf(Pair size)
{
    return {{{0, 0}, {size.first, 0}, size, {0, size.second}}};
}

} // namespace

Affine Affine::turning(double degrees)
{
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    return {{cosine, sine}, {-sine, cosine}};
}

Pair Affine::operator()(Pair point) const
{
    return {point.first * across.first + point.second * down.first + shift.first,
            point.first * across.second + point.second * down.second + shift.second};
}

Affine Affine::then(const Affine& next) const
{
    const Affine inPlace{next.across, next.down};
    return {inPlace(across), inPlace(down), next(shift)};
}

SourceShape SourceShape::rectangle(Pair size)
{
    const std::array<Pair, 4> corners = cornersOf(size);
    return {{corners.begin(), corners.end()}};
}

SourceShape SourceShape::ellipse(Pair size)
{
    constexpr int kCorners = 16;
    SourceShape shape{.isRound = true};
    for (int corner = 0; corner < kCorners; ++corner) {
        const auto [x, y] = Affine::turning(360.0 * corner / kCorners).across;
        shape.corners.push_back({(1 + x) * size.first / 2, (1 + y) * size.second / 2});
    }
    return shape;
}

TileRect boxAround(std::span<const Pair> points, const Affine& placing)
{
    if (points.empty())
        return {placing.shift.first, placing.shift.second, 0, 0};
    // The size is taken before the move, so that it is as exact far from the origin as near it.
    const Affine inPlace{placing.across, placing.down};
    Pair least{HUGE_VAL, HUGE_VAL};
    Pair most{-HUGE_VAL, -HUGE_VAL};
    for (const Pair& point : points) {
        const auto [x, y] = inPlace(point);
        least = {std::min(least.first, x), std::min(least.second, y)};
        most = {std::max(most.first, x), std::max(most.second, y)};
    }
    return {least.first + placing.shift.first, least.second + placing.shift.second, most.first - least.first,
            most.second - least.second};
}

TileRect boxAround(Pair size, const Affine& placing)
{
    return boxAround(cornersOf(size), placing);
}

bool isUpright(std::span<const Pair> corners)
{
    if (corners.size() != 4)
        return false;
    const auto same = [](double one, double other) { return std::abs(one - other) < 1e-7; };
    const auto from = [&](std::size_t first) {
        const auto at = [&](std::size_t step) { return corners[(first + step) % 4]; };
        return same(at(0).second, at(1).second) && same(at(1).first, at(2).first) &&
               same(at(2).second, at(3).second) && same(at(3).first, at(0).first);
    };
    return from(0) || from(1);
}

} // namespace weaver::exchange
