#pragma once

#include "shared/core/Geometry.h"
#include "shared/scene/Colours.h"
#include "shared/scene/Palettes.h"
#include "shared/scene/Rect.h"
#include "shared/scene/Typesetter.h"

#include <array>
#include <cstdint>
#include <vector>

namespace weaver {

/// From back to front. Within a layer, shapes are drawn in the order in which they were added.
enum class Layer : std::uint8_t { Backdrop, Halo, Sign, Rim, Mechanism, Rock, Terrain, Item, Actor, Effect };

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

/// One part of a picture. Lengths are in tiles for the level, and in pixels for the overlay.
struct Shape {
    ShapeKind kind = ShapeKind::Block;
    Rect rect;
    Colour colour = 0;
    double radius = 0;
    /// If not 0, only an outline this thick is drawn, inside the edge.
    double outline = 0;
    /// Clockwise about the centre, in radians. Not for Block, Stripes or Text.
    double turn = 0;
    std::string text;
    Face face = Face::Level;

    bool operator==(const Shape&) const = default;
};

/// A picture as a list of shapes, which any renderer can draw.
class DrawList {
public:
    /// The typesetter must be that of the renderer, and outlive the list.
    explicit DrawList(const Typesetter& typesetter) : m_typesetter(&typesetter) {}

    const Typesetter& typesetter() const { return *m_typesetter; }

    /// Empties the list, and keeps its memory. `visible` is the part of the level that will be shown.
    void begin(const Rect& visible, Palette palette = Palette::Navy);

    const Rect& visible() const { return m_visible; }
    /// The colours in which the looks draw the scenery.
    const PaletteColours& colours() const { return coloursOf(m_palette); }

    /// Multiplies the opacity of the shapes that are added from now on.
    void setOpacity(double opacity) { m_opacity = opacity; }
    double opacity() const { return m_opacity; }

    /// Leaves out a shape that would not be seen.
    void add(Layer layer, Shape shape);
    void addText(Layer layer, Vec2 centre, double size, Colour colour, const std::string& text);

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
    const Typesetter* m_typesetter;
    std::array<std::vector<Shape>, static_cast<std::size_t>(Layer::Effect) + 1> m_layers;
    Rect m_visible;
    Palette m_palette = Palette::Navy;
    double m_opacity = 1;
};

/// A straight line with round ends.
Shape stroke(Vec2 from, Vec2 to, double width, Colour tint);

inline Vec2 inTiles(Point point)
{
    return {toTiles(point.x), toTiles(point.y)};
}

inline Rect inTiles(const Box& box)
{
    return Rect::between(inTiles(Point{box.left, box.top}), inTiles(Point{box.right, box.bottom}));
}

/// The rectangle in units, cut off where no piece can be.
Box inUnits(const Rect& rect);

} // namespace weaver
