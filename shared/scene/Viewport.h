#pragma once

#include <QRect>
#include <QRectF>

namespace weaver {

/// Where tiles fall on a surface.
struct Viewport {
    /// The place in the level, in tiles, that is at the surface's top left corner.
    QPointF origin;
    /// Pixels to a tile.
    double scale = 16;

    QPointF toPixels(QPointF tiles) const { return (tiles - origin) * scale; }
    QRectF toPixels(const QRectF& tiles) const { return {toPixels(tiles.topLeft()), tiles.size() * scale}; }
    QPointF toTiles(QPointF pixels) const { return origin + pixels / scale; }
    /// The part of the level that a surface of this size shows.
    QRectF visibleIn(QSizeF pixels) const { return {origin, pixels / scale}; }

    /// Each edge on the nearest pixel, so that neighbours meet with no seam. Never under one pixel a side.
    QRect snapped(const QRectF& tiles) const;
};

} // namespace weaver
