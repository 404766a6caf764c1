#include "shared/scene/OverlayShapes.h"

namespace weaver {

double overlayScale(Vec2 window)
{
    const auto [shorter, longer] = std::minmax(window.x, window.y);
    return std::clamp(std::min(longer / 1280, shorter / 720), 0.75, 3.0);
}

void addFramed(DrawList& list, Shape shape, Colour line, double width)
{
    const Shape edge{shape.kind, grown(shape.rect, width / 2), line, shape.radius + width / 2, width};
    list.add(Layer::Effect, std::move(shape));
    list.add(Layer::Effect, edge);
}

void addPanel(DrawList& list, const Rect& rect, double radius)
{
    addFramed(list, {ShapeKind::Rounded, grown(rect, -0.5), colour::faded(colour::kOutside, 0.8), radius},
              colour::faded(colour::kCardEdge, 0.8), 1);
}

double addLabel(DrawList& list, Vec2 place, const std::string& text, Font font, Colour tint, double anchor)
{
    const double width = list.typesetter().measure(text, font).width;
    list.add(Layer::Effect,
             {.kind = ShapeKind::Text,
              .rect = around(place + Vec2{width * (0.5 - anchor), 0}, width, std::round(font.size)),
              .colour = tint,
              .text = text,
              .face = font.face});
    return width;
}

} // namespace weaver
