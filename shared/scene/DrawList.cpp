#include "shared/scene/DrawList.h"

#include "shared/level/Limits.h"
#include "shared/scene/Colours.h"

namespace weaver {

void DrawList::begin(const QRectF& visible)
{
    for (std::vector<Shape>& layer : m_layers)
        layer.clear();
    m_visible = visible;
    m_opacity = 1;
}

void DrawList::add(Layer layer, Shape shape)
{
    shape.colour = colour::faded(shape.colour, m_opacity);
    const double overhang = shape.turn != 0 ? (shape.rect.width() + shape.rect.height()) / 2 : 0;
    if (qAlpha(shape.colour) == 0 || shape.rect.isEmpty() ||
        !grown(shape.rect, overhang).intersects(m_visible))
        return;
    // A piece can be millions of pixels long, which is more than either back end can place exactly.
    if (shape.kind == ShapeKind::Block || shape.kind == ShapeKind::Stripes)
        shape.rect &= grown(m_visible, 1);
    else if (shape.kind == ShapeKind::Rounded && shape.turn == 0)
        shape.rect &= grown(m_visible, 1 + 2 * shape.radius + shape.outline);
    m_layers[static_cast<std::size_t>(layer)].push_back(std::move(shape));
}

void DrawList::addText(Layer layer, QPointF centre, double size, QRgb colour, const QString& text)
{
    // The width is only for leaving out what cannot be seen, so it errs on the wide side.
    const QRectF rect = around(centre, size * static_cast<double>(text.size()), size);
    add(layer, {.kind = ShapeKind::Text, .rect = rect, .colour = colour, .text = text});
}

Box inUnits(const QRectF& rect)
{
    const auto edge = [](double tiles) {
        return toUnits(std::clamp(tiles, 4.0 * kLeastCoordinate, 4.0 * kMostCoordinate));
    };
    return {edge(rect.left()), edge(rect.top()), edge(rect.right()), edge(rect.bottom())};
}

} // namespace weaver
