#pragma once

#include "shared/core/Geometry.h"

#include <optional>
#include <span>
#include <vector>

namespace weaver {

/// The part that both boxes cover. They must overlap.
constexpr Box intersection(const Box& one, const Box& other)
{
    return {std::max(one.left, other.left), std::max(one.top, other.top), std::min(one.right, other.right),
            std::min(one.bottom, other.bottom)};
}

/// A point where a region's outline turns.
struct Corner {
    Point at;
    /// The directions, each -1 or 1, in which its two edges leave it.
    int dx = 1;
    int dy = 1;
    /// The quarter between those edges is outside the region, as where a floor meets a wall.
    bool inner = false;
};

/// Any area that upright boxes can cover. Equal areas compare equal, however they were made.
class Region {
public:
    Region() = default;
    explicit Region(const Box& box);
    /// The union of the boxes.
    explicit Region(std::vector<Box> boxes);
    /// The same, or none if that takes over `mostSteps`. A box costs a step for each band that it crosses.
    static std::optional<Region> unionOf(std::vector<Box> boxes, std::size_t mostSteps);

    bool empty() const { return m_boxes.empty(); }
    /// In bands from the top, each from the left. The boxes of a band share their top and bottom, and do not
    /// touch.
    std::span<const Box> boxes() const { return m_boxes; }
    Box bounds() const;

    /// These three look only at the bands that the box crosses.
    bool overlaps(const Box& box) const;
    bool contains(const Box& box) const;
    Region operator&(const Box& box) const;

    Region operator|(const Region& other) const;
    Region operator&(const Region& other) const;
    Region operator-(const Region& other) const;

    /// What can be reached from the point without leaving the region. Meeting at a corner does not connect.
    Region partAt(Point point) const;
    /// By y and then x. Each two in turn are the ends of a level edge.
    std::vector<Corner> corners() const;

    bool operator==(const Region&) const = default;

private:
    class Builder;

    template <class Keep>
    Region combined(const Region& other, Keep keep) const;

    std::vector<Box> m_boxes;
};

} // namespace weaver
