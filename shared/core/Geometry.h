#pragma once

#include "shared/core/Units.h"

#include <algorithm>

namespace weaver {

/// A place or an offset, in units. x runs right and y runs down.
struct Point {
    Unit x = 0;
    Unit y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Point&) const = default;
};

/// An upright rectangle, in units. Boxes that only share an edge do not overlap.
struct Box {
    Unit left = 0;
    Unit top = 0;
    Unit right = 0;
    Unit bottom = 0;

    /// The box of that size whose bottom edge has its middle at `feet`.
    static constexpr Box standingAt(Point feet, Unit width, Unit height)
    {
        return {feet.x - width / 2, feet.y - height, feet.x + width / 2, feet.y};
    }

    constexpr Unit width() const { return right - left; }
    constexpr Unit height() const { return bottom - top; }
    constexpr Point centre() const { return {left + width() / 2, top + height() / 2}; }
    constexpr Point feet() const { return {left + width() / 2, bottom}; }

    constexpr bool sharesColumns(const Box& other) const { return left < other.right && other.left < right; }
    constexpr bool sharesRows(const Box& other) const { return top < other.bottom && other.top < bottom; }
    constexpr bool overlaps(const Box& other) const { return sharesColumns(other) && sharesRows(other); }

    constexpr Box moved(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    constexpr Box grown(Unit by) const { return {left - by, top - by, right + by, bottom + by}; }
    constexpr Box united(const Box& other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    /// The area that the box covers while it moves by that offset.
    constexpr Box swept(Point by) const { return united(moved(by)); }

    bool operator==(const Box&) const = default;
};

constexpr int sign(Unit value)
{
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// `value` moved towards `target` by at most `step`.
constexpr Unit approach(Unit value, Unit target, Unit step)
{
    return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

constexpr std::int64_t lengthSquared(Point offset)
{
    return std::int64_t{offset.x} * offset.x + std::int64_t{offset.y} * offset.y;
}

/// The length of the offset, rounded down exactly.
Unit length(Point offset);

/// Whether the segment passes through the inside of the box. Grazing an edge does not count.
bool crosses(Point from, Point to, const Box& box);

} // namespace weaver
