#include "shared/scene/Pointers.h"

#include <limits>
#include <numbers>

namespace weaver {

Pointers::Pointers(DrawList& list, const Viewport& viewport, const ViewStage& stage,
                   std::span<const Rect> passing)
    : m_list(list),
      m_size(std::max({1.0, playScale(stage.pixels) / viewport.scale, 28 * stage.ratio / viewport.scale}))
{
    for (const std::span<const Rect> covers : {std::span<const Rect>{stage.covers}, passing})
        for (const Rect& cover : covers)
            m_covers.push_back(
                Rect::at(viewport.origin + cover.topLeft() / viewport.scale, cover.size() / viewport.scale));
}

bool Pointers::hides(Vec2 place) const
{
    return !m_list.visible().contains(place) ||
           std::ranges::any_of(m_covers, [&](const Rect& cover) { return cover.contains(place); });
}

Vec2 Pointers::add(Vec2 target, Colour tint)
{
    std::vector<Rect> avoided = m_taken;
    avoided.insert(avoided.end(), m_covers.begin(), m_covers.end());
    const Vec2 wanted = target - Vec2{0, 0.3 + m_size};
    Vec2 place = m_list.visible().centre();
    double least = std::numeric_limits<double>::max();
    for (const Rect& part : clearPartsOf(m_list.visible(), avoided)) {
        const Rect inside = grown(part, -0.8 * m_size);
        if (inside.isEmpty())
            continue;
        const Vec2 nearest{std::clamp(wanted.x, inside.left(), inside.right()),
                           std::clamp(wanted.y, inside.top(), inside.bottom())};
        if (const double distance = (nearest - wanted).length(); distance < least) {
            least = distance;
            place = nearest;
        }
    }
    m_taken.push_back(around(place, 0.6 * m_size, 0.6 * m_size));

    const double heading = std::atan2(target.y - place.y, target.x - place.x);
    const Rect disc = around(place, 0.8 * m_size, 0.8 * m_size);
    m_list.add(Layer::Effect, {ShapeKind::Ellipse, disc, colour::faded(colour::kOutside, 0.8)});
    m_list.add(Layer::Effect, {ShapeKind::Ellipse, disc, tint, 0, 0.04 * m_size});
    m_list.add(Layer::Effect,
               {.kind = ShapeKind::Triangle,
                .rect = around(place + Vec2{std::cos(heading), std::sin(heading)} * (0.58 * m_size),
                               0.36 * m_size, 0.26 * m_size),
                .colour = tint,
                .turn = heading + std::numbers::pi / 2});
    return place;
}

void Pointers::add(const Rect& body, const DrawList& picture, Colour tint)
{
    const Vec2 place = add(body.centre(), tint);
    const double shrink = 0.52 * m_size / std::max(body.width, body.height);
    picture.forEach([&](Shape shape) {
        if (shape.kind == ShapeKind::Glow)
            return;
        shape.rect =
            Rect::at(place + (shape.rect.topLeft() - body.centre()) * shrink, shape.rect.size() * shrink);
        shape.radius *= shrink;
        m_list.add(Layer::Effect, std::move(shape));
    });
}

} // namespace weaver
