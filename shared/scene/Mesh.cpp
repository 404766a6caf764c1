#include "shared/scene/Mesh.h"

#include <algorithm>
#include <cmath>

namespace weaver {
namespace {

template <class... Number>
std::array<float, sizeof...(Number)> asFloats(Number... numbers)
{
    return {static_cast<float>(numbers)...};
}

} // namespace

void Mesh::clear()
{
    m_vertices.clear();
    m_batches.clear();
}

void Mesh::add(const DrawList& list, const Viewport& viewport)
{
    list.forEach([&](const Shape& shape) { add(shape, viewport); });
}

void Mesh::add(const Shape& shape, const Viewport& viewport)
{
    Rect rect = viewport.toPixels(shape.rect);
    Letters letters;
    // A smooth edge needs a pixel around the shape.
    double margin = 0;
    if (shape.kind == ShapeKind::Block || shape.kind == ShapeKind::Stripes) {
        rect = viewport.snapped(shape.rect);
    } else if (shape.kind == ShapeKind::Text) {
        letters = m_letters(shape, std::max(1, static_cast<int>(std::lround(rect.height))));
        rect =
            around({std::round(rect.centre().x), std::round(rect.centre().y)}, letters.width, letters.height);
    } else {
        margin = 1;
    }

    const Vec2 half{rect.width / 2, rect.height / 2};
    const double radius = std::min({shape.radius * viewport.scale, half.x, half.y});
    const double outline = shape.outline > 0 ? std::max(shape.outline * viewport.scale, 1.0) : 0;
    auto figures = asFloats(half.x, half.y, radius, outline);
    Vec2 localCentre;
    if (shape.kind == ShapeKind::Stripes) {
        const double period = kStripePeriod * viewport.scale;
        const Vec2 inLevel = viewport.origin + rect.centre() / viewport.scale;
        localCentre.x = std::fmod(inLevel.x + inLevel.y, kStripePeriod) * viewport.scale;
        figures = asFloats(period, period * kStripeShare, 0, 0);
    }

    const auto channel = [&](unsigned shift) { return (shape.colour >> shift & 0xffU) / 255.0; };
    const double alpha = channel(24);
    const auto tint = asFloats(channel(16) * alpha, channel(8) * alpha, channel(0) * alpha, alpha);
    const double cosine = std::cos(shape.turn);
    const double sine = std::sin(shape.turn);
    constexpr std::array<Vec2, 6> kCorners{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
    for (const Vec2 corner : kCorners) {
        const double x = corner.x * (half.x + margin);
        const double y = corner.y * (half.y + margin);
        const Vec2 place = rect.centre() + Vec2{x * cosine - y * sine, x * sine + y * cosine};
        m_vertices.push_back({asFloats(place.x, place.y), asFloats(x + localCentre.x, y), figures, tint});
    }

    const bool opaque = shape.kind == ShapeKind::Block && alpha == 1;
    if (m_batches.empty() || m_batches.back().kind != shape.kind ||
        m_batches.back().texture != letters.texture || m_batches.back().opaque != opaque)
        m_batches.push_back({shape.kind, opaque, letters.texture});
    m_batches.back().count += static_cast<std::uint32_t>(kCorners.size());
}

} // namespace weaver
