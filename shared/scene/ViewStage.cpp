#include "shared/scene/ViewStage.h"

#include "shared/core/Units.h"

#include <utility>

namespace weaver {

std::vector<Rect> clearPartsOf(const Rect& whole, std::span<const Rect> covers)
{
    std::vector<Rect> parts{whole};
    for (const Rect& cover : covers) {
        const auto keep = [&](const Rect& part) {
            if (part.isEmpty() ||
                std::ranges::any_of(parts, [&](const Rect& kept) { return kept.contains(part); }))
                return;
            std::erase_if(parts, [&](const Rect& kept) { return part.contains(kept); });
            parts.push_back(part);
        };
        for (const Rect& part : std::exchange(parts, {})) {
            if (!part.intersects(cover)) {
                keep(part);
                continue;
            }
            keep(Rect::between({part.left(), cover.bottom()}, part.bottomRight()));
            keep(Rect::between(part.topLeft(), {part.right(), cover.top()}));
            keep(Rect::between({cover.right(), part.top()}, part.bottomRight()));
            keep(Rect::between(part.topLeft(), {cover.left(), part.bottom()}));
        }
    }
    if (parts.empty())
        parts.push_back(whole);
    return parts;
}

double playScale(Vec2 pixels)
{
    constexpr double kFewestTilesWide = 20;
    constexpr double kSmallestTile = 18;
    const double width = std::max(pixels.x, 1.0);
    const double height = std::max(pixels.y, 1.0);
    const double tilesWide =
        std::clamp<double>(kScreenTilesWide * width / height, kFewestTilesWide, kScreenTilesWide);
    // A whole number, so that every tile's edges and rims are drawn alike.
    return std::max(kSmallestTile, std::floor(std::min(width / tilesWide, height / kScreenTilesHigh)));
}

} // namespace weaver
