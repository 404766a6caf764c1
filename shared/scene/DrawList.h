#pragma once

#include "shared/core/Geometry.h"

#include <QRectF>
#include <QRgb>
#include <QString>

#include <array>
#include <cstdint>
#include <vector>

namespace weaver {

/// From back to front. Within a layer, shapes are drawn in the order in which they were added.
enum class Layer : std::uint8_t { Backdrop, Halo, Sign, Rim, Mechanism, Terrain, Item, Actor, Effect };

enum class ShapeKind : std::uint8_t {
    Block,   ///< A flat rectangle, snapped to whole pixels.
    Stripes, ///< Diagonal stripes over a Block's area. They line up from one shape to the next.
    Rounded, ///< A rectangle with corners of `radius`.
    Ellipse,
    Triangle, ///< Its tip is the middle of the top edge.
    Diamond,
    Glow, ///< An ellipse that fades to nothing at its edge.
    Text, ///< One line, centred in the rectangle, whose height is the font's size.
};

/// Stripes repeat at this distance along x, in tiles, and fill this share of it.
constexpr double kStripePeriod = 0.5;
constexpr double kStripeShare = 0.4;

/// In tiles.
struct Shape {
    ShapeKind kind = ShapeKind::Block;
    QRectF rect;
    QRgb colour = 0;
    double radius = 0;
    /// If not 0, only an outline this thick is drawn, inside the edge.
    double outline = 0;
    /// Clockwise about the centre, in radians. Not for Block, Stripes or Text.
    double turn = 0;
    QString text;

    bool operator==(const Shape&) const = default;
};

/// A picture, described once. OpenGL draws it for play, and QPainter for everything else.
class DrawList {
public:
    /// Empties the list, and keeps its memory. `visible` is the part of the level that will be shown.
    void begin(const QRectF& visible);

    const QRectF& visible() const { return m_visible; }

    /// Multiplies the opacity of the shapes that are added from now on.
    void setOpacity(double opacity) { m_opacity = opacity; }
    double opacity() const { return m_opacity; }

    /// Leaves out a shape that would not be seen.
    void add(Layer layer, Shape shape);
    void addText(Layer layer, QPointF centre, double size, QRgb colour, const QString& text);

    /// Calls `visit(shape)` from back to front.
    template <class Visit>
    void forEach(Visit visit) const
    {
        for (const std::vector<Shape>& layer : m_layers)
            for (const Shape& shape : layer)
                visit(shape);
    }

    bool operator==(const DrawList&) const = default;

private:
    std::array<std::vector<Shape>, static_cast<std::size_t>(Layer::Effect) + 1> m_layers;
    QRectF m_visible;
    double m_opacity = 1;
};

inline QPointF inTiles(Point point)
{
    return {toTiles(point.x), toTiles(point.y)};
}

inline QRectF inTiles(const Box& box)
{
    return {inTiles(Point{box.left, box.top}), inTiles(Point{box.right, box.bottom})};
}

/// The rectangle in units, cut off where no piece can be.
Box inUnits(const QRectF& rect);

inline QRectF around(QPointF centre, double width, double height)
{
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

inline QRectF grown(const QRectF& rect, double by)
{
    return rect.adjusted(-by, -by, by, by);
}

} // namespace weaver
