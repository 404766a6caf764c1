#include "shared/scene/Camera.h"

#include "shared/core/Units.h"

#include <algorithm>
#include <cmath>

namespace weaver {
namespace {

/// The share of the way that each of the two stages goes in a tick. Two stages ease in as well as out.
constexpr double kEase = 0.2;
/// In tiles a tick. The easing lags by eight ticks, so a faster target would leave the view.
constexpr double kFastestEased = 0.4;
/// How near to the view's edge the target may come, in tiles, once it leaves the level.
constexpr double kEdgeRoom = 0.5;

double aimAlong(double target, double from, double to, double view)
{
    const double inside =
        to - from <= view ? (from + to) / 2 : std::clamp(target, from + view / 2, to - view / 2);
    const double reach = std::max(view / 2 - kEdgeRoom, 0.0);
    return std::clamp(inside, target - reach, target + reach);
}

} // namespace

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

Camera::Camera(const Rect& bounds, Vec2 target) : m_bounds(bounds)
{
    jumpTo(target);
}

void Camera::resize(Vec2 pixels, int footroom)
{
    if (pixels == m_pixels && footroom == m_footroom)
        return;
    m_pixels = pixels;
    m_footroom = footroom;
    jumpTo(m_target);
}

void Camera::follow(Vec2 target, Vec2 speed)
{
    m_target = target;
    m_centreBefore = m_centre;
    const Vec2 eased{std::clamp(speed.x, -kFastestEased, kFastestEased),
                     std::clamp(speed.y, -kFastestEased, kFastestEased)};
    const Vec2 rush = aimAt(target) - aimAt(target - (speed - eased));
    m_lead = m_lead + rush;
    m_centre = m_centre + rush;
    m_lead = m_lead + (aimAt(target) - m_lead) * kEase;
    m_centre = m_centre + (m_lead - m_centre) * kEase;
}

void Camera::jumpTo(Vec2 target)
{
    m_target = target;
    m_lead = m_centre = m_centreBefore = aimAt(target);
}

Viewport Camera::viewport(double blend) const
{
    // On whole pixels, so that still things keep their exact shape while the view moves.
    const double scale = playScale(m_pixels);
    const Vec2 corner = (m_centreBefore + (m_centre - m_centreBefore) * blend) * scale - m_pixels / 2;
    return {Vec2{std::round(corner.x), std::round(corner.y)} / scale, scale};
}

Vec2 Camera::aimAt(Vec2 target) const
{
    const double scale = playScale(m_pixels);
    const Vec2 view = m_pixels / scale;
    // It does not follow a fall below the level.
    const double y = std::min(target.y, m_bounds.bottom() - kEdgeRoom);
    return {aimAlong(target.x, m_bounds.left(), m_bounds.right(), view.x),
            aimAlong(y, m_bounds.top(), m_bounds.bottom() + m_footroom / scale, view.y)};
}

} // namespace weaver
