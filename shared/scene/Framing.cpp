#include "shared/scene/Framing.h"

#include <utility>

namespace weaver {
namespace {

/// The least size of a tile: so many of the window's pixels, or this share of its size in usual play.
struct LeastTile {
    double pixels;
    double share;

    double on(const ViewStage& stage, double usual) const
    {
        return std::min(usual, std::floor(std::max({pixels * stage.ratio, share * usual, 1.0})));
    }
};

constexpr LeastTile kFramedTile{11, 0.45};
/// For a room that is too large to frame.
constexpr LeastTile kFollowedTile{16, 0.7};
constexpr LeastTile kOverviewTile{4, 0.12};
constexpr LeastTile kSweptTile{6, 0.17};

/// How near to the view's edge the target may come, in tiles, once it leaves the level or the area.
constexpr double kEdgeRoom = 0.5;

double aimAlong(double target, double from, double to, double view)
{
    const double inside =
        to - from <= view ? (from + to) / 2 : std::clamp(target, from + view / 2, to - view / 2);
    const double reach = std::max(view / 2 - kEdgeRoom, 0.0);
    return std::clamp(inside, target - reach, target + reach);
}

double clampBetween(double value, double one, double other)
{
    return std::clamp(value, std::min(one, other), std::max(one, other));
}

/// Where something is that has gone `distance` from `start`, turning at `from` and at `to`.
double bounced(double start, double distance, double from, double to)
{
    const double length = to - from;
    return from + std::abs(std::remainder(std::clamp(start, from, to) - from + distance, 2 * length));
}

} // namespace

Framing::Framing(const Rect& bounds, ViewStage stage)
    : m_bounds(bounds),
      m_stage(std::move(stage)),
      m_clear(clearPartsOf({0, 0, std::max(m_stage.pixels.x, 1.0), std::max(m_stage.pixels.y, 1.0)},
                           m_stage.covers)),
      m_playScale(playScale(m_stage.pixels))
{
}

Shot Framing::following(Vec2 target) const
{
    const Vec2 view = m_stage.pixels / m_playScale;
    // It does not follow a fall below the level.
    const double y = std::min(target.y, m_bounds.bottom() - kEdgeRoom);
    return {{aimAlong(target.x, m_bounds.left(), m_bounds.right(), view.x),
             aimAlong(y, m_bounds.top(), m_bounds.bottom() + m_stage.footroom / m_playScale, view.y)},
            m_playScale};
}

bool Framing::fits(const Rect& area) const
{
    return scaleFor(area.size()) >= kFramedTile.on(m_stage, m_playScale);
}

Shot Framing::ofRoom(const Rect& area, Vec2 target) const
{
    const Window window =
        windowFor(area.size(), fits(area) ? scaleFor(area.size()) : kFollowedTile.on(m_stage, m_playScale));
    target.y = std::min(target.y, m_bounds.bottom() - kEdgeRoom);
    Shot shot = place(window, area, target);
    if (!area.contains(target)) {
        // The view gives way only as far as it must.
        const Rect seen = Rect::at(shot.centre + (window.pixels.topLeft() - m_stage.pixels / 2) / shot.scale,
                                   window.pixels.size() / shot.scale);
        shot.centre = shot.centre + target -
                      Vec2{std::clamp(target.x, seen.left(), seen.right()),
                           std::clamp(target.y, seen.top(), seen.bottom())};
    }
    return shot;
}

Shot Framing::overview(const Rect& area, Vec2 focus) const
{
    const double scale = std::max(scaleFor(area.size()), kOverviewTile.on(m_stage, m_playScale));
    return place(windowFor(area.size(), scale), area, focus);
}

Shot Framing::ofLevel(Vec2 from, int way, double views) const
{
    const Window window =
        windowFor(m_bounds.size(), std::max(scaleFor(m_bounds.size()), kSweptTile.on(m_stage, m_playScale)));
    const Vec2 view = window.pixels.size() / window.scale;
    // Where it must go both ways, it goes down by most of a view for each crossing.
    const double crossing = m_bounds.width > view.x ? m_bounds.width / view.x / 0.7 : 1;
    // The focus goes right to the level's edges, so the view rests there before it turns.
    return place(window, m_bounds,
                 {bounced(from.x, way * views * view.x, m_bounds.left(), m_bounds.right()),
                  bounced(from.y, way * views * view.y / crossing, m_bounds.top(), m_bounds.bottom())});
}

bool Framing::shows(const Shot& shot, const Rect& part) const
{
    const Rect pixels =
        Rect::at((part.topLeft() - shot.centre) * shot.scale + m_stage.pixels / 2, part.size() * shot.scale);
    return std::ranges::any_of(m_clear, [&](const Rect& clear) { return grown(clear, 1).contains(pixels); });
}

double Framing::scaleFor(Vec2 size) const
{
    double scale = 0;
    for (const Rect& clear : m_clear)
        scale = std::max(scale, std::min(clear.width / size.x, clear.height / size.y));
    // A whole number, as in usual play.
    return std::min(std::floor(scale), m_playScale);
}

Framing::Window Framing::windowFor(Vec2 size, double scale) const
{
    const auto worth = [&](const Rect& clear) {
        return std::pair{std::min(clear.width, size.x * scale) * std::min(clear.height, size.y * scale),
                         clear.width * clear.height};
    };
    return {*std::ranges::max_element(m_clear, {}, worth), scale};
}

Shot Framing::place(const Window& window, const Rect& subject, Vec2 focus) const
{
    const Vec2 view = m_stage.pixels / window.scale;
    // The window, in tiles from the middle of the surface.
    const Rect seen =
        Rect::at(window.pixels.topLeft() / window.scale - view / 2, window.pixels.size() / window.scale);
    const auto along = [&](double Vec2::* axis) {
        const bool levelFits = m_bounds.size().*axis <= view.*axis;
        const bool subjectFits = subject.size().*axis <= seen.size().*axis;
        const Vec2 middle = !subjectFits ? focus : levelFits ? m_bounds.centre() : subject.centre();
        // It shows as little as it can of what is outside the level, but the subject comes first.
        const double inLevel =
            clampBetween((middle - seen.centre()).*axis, (m_bounds.topLeft() + view / 2).*axis,
                         (m_bounds.bottomRight() - view / 2).*axis);
        return clampBetween(subjectFits ? inLevel : (middle - seen.centre()).*axis,
                            (subject.topLeft() - seen.topLeft()).*axis,
                            (subject.bottomRight() - seen.bottomRight()).*axis);
    };
    return {{along(&Vec2::x), along(&Vec2::y)}, window.scale};
}

} // namespace weaver
