#pragma once

#include "shared/scene/Viewport.h"

#include <QRectF>

// The scene's geometry in Qt's types, for code that paints with QPainter or handles Qt's events.

namespace weaver {

constexpr QPointF toQt(Vec2 point)
{
    return {point.x, point.y};
}
constexpr QRectF toQt(const Rect& rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}
constexpr Vec2 fromQt(QPointF point)
{
    return {point.x(), point.y()};
}
constexpr Vec2 fromQt(QSizeF size)
{
    return {size.width(), size.height()};
}
constexpr Rect fromQt(const QRectF& rect)
{
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

constexpr QRectF around(QPointF centre, double width, double height)
{
    return toQt(around(fromQt(centre), width, height));
}
constexpr QRectF grown(const QRectF& rect, double by)
{
    return rect.adjusted(-by, -by, by, by);
}

/// A `Viewport` that takes and gives Qt's types.
struct QtViewport {
    QPointF origin;
    double scale = 16;

    Viewport plain() const { return {fromQt(origin), scale}; }
    QPointF toPixels(QPointF tiles) const { return (tiles - origin) * scale; }
    QRectF toPixels(const QRectF& tiles) const { return toQt(plain().toPixels(fromQt(tiles))); }
    QPointF toTiles(QPointF pixels) const { return origin + pixels / scale; }
    QRectF visibleIn(QSizeF pixels) const { return {origin, pixels / scale}; }
    QRect snapped(const QRectF& tiles) const { return toQt(plain().snapped(fromQt(tiles))).toRect(); }
};

} // namespace weaver
