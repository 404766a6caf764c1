#pragma once

#include "shared/level/Entity.h"

#include <memory>
#include <span>
#include <vector>

// Polygons and lines of another program's map, and where they are drawn.

namespace weaver::exchange {

/// Scales, flips or turns a point, and then moves it.
struct Affine {
    /// Where a step along x goes, and where a step along y.
    Pair across{1, 0};
    Pair down{0, 1};
    Pair shift;

    static Affine moving(Pair by) { return {.shift = by}; }
    static Affine scaling(Pair by) { return {{by.first, 0}, {0, by.second}}; }
    /// Clockwise, about the origin.
    static Affine turning(double degrees);

    Pair operator()(Pair point) const;
    /// This one first, and then `next`.
    Affine then(const Affine& next) const;
};

struct SourceShape {
    std::vector<Pair> corners;
    /// A polygon, or else a line.
    bool isClosed = true;
    /// The corners only come near it.
    bool isRound = false;

    static SourceShape rectangle(Pair size);
    static SourceShape ellipse(Pair size);
};

/// Shapes, which all the uses of a tile or a template share, and what takes them to one use's place in tiles.
struct Contour {
    /// Null if there are none.
    std::shared_ptr<const std::vector<SourceShape>> shapes;
    Affine placing;
    /// They are a tile's collision shapes, and not the outline of an object.
    bool isCollision = false;
};

/// The upright box around the points, once they are placed.
TileRect boxAround(std::span<const Pair> points, const Affine& placing = {});
/// The same for a rectangle whose top left corner is the origin.
TileRect boxAround(Pair size, const Affine& placing);

/// Whether the corners are those of an upright rectangle.
bool isUpright(std::span<const Pair> corners);

} // namespace weaver::exchange
