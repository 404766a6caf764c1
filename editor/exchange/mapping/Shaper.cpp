#include "editor/exchange/mapping/Pieces.h"
#include "editor/exchange/mapping/Slabs.h"

#include <algorithm>
#include <cmath>

namespace weaver::exchange {
namespace {

using enum EntityType;

/// Whether pieces of the type may be cut into several without changing play.
bool isDivisible(EntityType type)
{
    return type == Platform || type == Wall || type == Ledge || type == ShadowWall || type == Crumble ||
           type == Spikes;
}

TileRect withThickness(const TileRect& box)
{
    return {box.x, box.y, box.w < 2 * kLeastSize ? kLineThickness : box.w,
            box.h < 2 * kLeastSize ? kLineThickness : box.h};
}

TileRect boxAroundAll(std::span<const TileRect> rects)
{
    std::vector<Pair> corners;
    for (const auto& [x, y, w, h] : rects)
        corners.insert(corners.end(), {{x, y}, {x + w, y + h}});
    return boxAround(corners);
}

/// Spikes hurt in their lower half, so low ones reach up until that half is the shape.
TileRect spikesOver(const TileRect& shape, const TileRect& picture)
{
    const double bottom = shape.y + shape.h;
    const double height = std::max(shape.h, std::min({2 * shape.h, 1.0, bottom - picture.y}));
    return {shape.x, bottom - height, shape.w, height};
}

/// A ledge has only a top, and spikes only a lower half. So a tall ladder or hazard is a piece for each row.
std::vector<TileRect> inRows(std::span<const TileRect> rects, bool isLadder)
{
    std::vector<TileRect> rows;
    for (const TileRect& rect : rects) {
        const bool isPool = !isLadder && rect.h <= 2 && rect.w > rect.h;
        const int count =
            isPool || rect.h > kMostTilesPerSide ? 1 : std::max(1, static_cast<int>(std::ceil(tidy(rect.h))));
        refusePast(kMostEntities, rows.size() + static_cast<std::size_t>(count));
        for (int row = 0; row < count; ++row)
            rows.push_back({rect.x, rect.y + row * rect.h / count, rect.w, rect.h / count});
    }
    return rows;
}

} // namespace

std::vector<TileRect> Shaper::follow(const Contour& contour, bool inSteps, bool& isExact)
{
    std::vector<TileRect> rects;
    std::vector<Pair> corners;
    for (const SourceShape& shape : *contour.shapes) {
        const auto count = std::ssize(shape.corners);
        m_work -= count;
        if (m_work < 0)
            return {};
        corners.clear();
        std::ranges::transform(shape.corners, std::back_inserter(corners), contour.placing);
        const TileRect box = boxAround(corners);
        const bool isBox = (shape.isClosed && isUpright(corners)) || std::min(box.w, box.h) < kLeastSize;
        isExact = isExact && isBox;
        // Steps within a tile or two would only make a ball lumpy.
        const bool isSmallBall = shape.isRound && std::max(box.w, box.h) <= 2;
        std::vector<TileRect> steps;
        if (inSteps && !isBox && !isSmallBall && box.w <= kMostTilesPerSide) {
            const std::int64_t cost = (static_cast<std::int64_t>(box.w) + count) * count;
            if (cost > m_work)
                return {};
            m_work -= cost;
            steps = stepsOf(corners, shape.isClosed);
        }
        if (steps.empty())
            steps.push_back(withThickness(box));
        rects.insert(rects.end(), steps.begin(), steps.end());
    }
    return rects;
}

std::vector<TileRect> Shaper::rectsOf(const TileRect& box, bool boxed, const Contour& contour,
                                      const Choice& choice, std::size_t count)
{
    const EntityType type = *choice.target;
    if (choice.basis == Basis::Exported && !boxed)
        return {box};
    const bool isOneBody = type == MovingPlatform || type == Door || type == LockedDoor;
    // The box around an outline of the ground would bury the level, so a guess follows the outline.
    const bool follows =
        contour.shapes != nullptr &&
        (contour.isCollision ? isDivisible(type) || isOneBody : isDivisible(type) && choice.isAsGuessed);
    const bool inSteps = isDivisible(type) && !(type == Spikes && contour.isCollision);
    bool isExact = true;
    std::vector<TileRect> rects = follows ? follow(contour, inSteps, isExact) : std::vector<TileRect>{};
    if (rects.empty() ? boxed || follows : !isExact || (isOneBody && rects.size() > 1))
        m_losses[{choice.name,
                  rects.empty() || !inSteps
                      ? "a round, slanted or many-sided shape; it becomes the box around it"
                      : "a polygon or a line; it is cut into rectangles, and a slope into steps"}] += count;

    if (rects.empty())
        rects = {box};
    else if (isOneBody)
        rects = {boxAroundAll(rects)};
    else if (type == Spikes && contour.isCollision)
        for (TileRect& rect : rects)
            rect = spikesOver(rect, box);
    return type == Spikes || choice.isLadder ? inRows(rects, choice.isLadder) : rects;
}

bool repeatsItsTile(const SourceKind& kind, const Choice& choice, std::span<const Choice> choices)
{
    return kind.partOf != kNoKind && choice.target && !isDivisible(*choice.target) &&
           (choice.target == choices[kind.partOf].target || choice.basis == Basis::Set);
}

} // namespace weaver::exchange
