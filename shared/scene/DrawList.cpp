#include "shared/scene/DrawList.h"

#include "shared/level/Limits.h"
#include "shared/scene/Lettering.h"

#include <cmath>

namespace weaver {

void DrawList::begin(const Rect& visible, Palette palette)
{
    for (std::vector<Shape>& layer : m_layers)
        layer.clear();
    m_visible = visible;
    m_palette = palette;
    m_opacity = 1;
}

void DrawList::add(Layer layer, Shape shape)
{
    shape.colour = colour::faded(shape.colour, m_opacity);
    const double overhang = shape.turn != 0 ? (shape.rect.width + shape.rect.height) / 2 : 0;
    if (colour::alphaOf(shape.colour) == 0 || shape.rect.isEmpty() ||
        !grown(shape.rect, overhang).intersects(m_visible))
        return;
    // A piece can be millions of pixels long, which is more than a renderer can place exactly.
    if (shape.kind == ShapeKind::Block || shape.kind == ShapeKind::Stripes)
        shape.rect = shape.rect & grown(m_visible, 1);
    else if (shape.kind == ShapeKind::Rounded && shape.turn == 0)
        shape.rect = shape.rect & grown(m_visible, 1 + 2 * shape.radius + shape.outline);
    m_layers[static_cast<std::size_t>(layer)].push_back(std::move(shape));
}

void DrawList::addText(Layer layer, Vec2 centre, double size, Colour colour, const std::string& text)
{
    // The width is only for leaving out what cannot be seen, so it errs on the wide side.
    const Rect rect = around(centre, size * static_cast<double>(characterCount(text)), size);
    add(layer, {.kind = ShapeKind::Text, .rect = rect, .colour = colour, .text = text});
}

Shape stroke(Vec2 from, Vec2 to, double width, Colour tint)
{
    const Vec2 way = to - from;
    return {.kind = ShapeKind::Rounded,
            .rect = around((from + to) / 2, way.length() + width, width),
            .colour = tint,
            .radius = width / 2,
            .turn = std::atan2(way.y, way.x)};
}

Box inUnits(const Rect& rect)
{
    const auto edge = [](double tiles) {
        return toUnits(std::clamp(tiles, 4.0 * kLeastCoordinate, 4.0 * kMostCoordinate));
    };
    return {edge(rect.left()), edge(rect.top()), edge(rect.right()), edge(rect.bottom())};
}

} // namespace weaver
