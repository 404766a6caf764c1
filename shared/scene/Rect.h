#pragma once

#include <algorithm>
#include <cmath>

namespace weaver {

/// A place, an offset or a size in a picture. x runs right and y runs down.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    double length() const { return std::hypot(x, y); }
    double manhattanLength() const { return std::abs(x) + std::abs(y); }

    bool operator==(const Vec2&) const = default;
};

/// An upright rectangle in a picture. The simulation's own, in whole units, is `Box`.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Rect at(Vec2 corner, Vec2 size) { return {corner.x, corner.y, size.x, size.y}; }
    static constexpr Rect between(Vec2 from, Vec2 to) { return at(from, to - from); }

    constexpr double left() const { return x; }
    constexpr double top() const { return y; }
    constexpr double right() const { return x + width; }
    constexpr double bottom() const { return y + height; }
    constexpr Vec2 topLeft() const { return {x, y}; }
    constexpr Vec2 topRight() const { return {right(), y}; }
    constexpr Vec2 bottomLeft() const { return {x, bottom()}; }
    constexpr Vec2 bottomRight() const { return {right(), bottom()}; }
    constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Vec2 size() const { return {width, height}; }
    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }

    constexpr Rect translated(Vec2 by) const { return at(topLeft() + by, size()); }
    /// With each edge moved right or down by its own amount.
    constexpr Rect adjusted(double byLeft, double byTop, double byRight, double byBottom) const
    {
        return {x + byLeft, y + byTop, width + byRight - byLeft, height + byBottom - byTop};
    }

    /// The part that both cover, which may be empty.
    constexpr Rect operator&(const Rect& other) const
    {
        return between({std::max(x, other.x), std::max(y, other.y)},
                       {std::min(right(), other.right()), std::min(bottom(), other.bottom())});
    }
    /// The smallest that covers both. An empty one counts for nothing.
    constexpr Rect operator|(const Rect& other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return between({std::min(x, other.x), std::min(y, other.y)},
                       {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }
    constexpr bool intersects(const Rect& other) const { return !(*this & other).isEmpty(); }
    constexpr bool contains(Vec2 point) const
    {
        return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
    }
    constexpr bool contains(const Rect& other) const
    {
        return contains(other.topLeft()) && contains(other.bottomRight());
    }

    bool operator==(const Rect&) const = default;
};

constexpr Rect around(Vec2 centre, double width, double height)
{
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

constexpr Rect grown(const Rect& rect, double by)
{
    return rect.adjusted(-by, -by, by, by);
}

} // namespace weaver
