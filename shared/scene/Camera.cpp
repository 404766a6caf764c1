#include "shared/scene/Camera.h"

#include "shared/core/Units.h"

#include <utility>

namespace weaver {
namespace {

/// The share of the way that each of the two stages goes in a tick. Two stages ease in as well as out.
constexpr double kEase = 0.2;
/// The same just after a change of shot, which moves the whole picture a long way.
constexpr double kGlideEase = 0.11;
constexpr int kGlideTicks = 70;
/// In tiles a tick. The easing lags by eight ticks, so a faster target would leave the view.
constexpr double kFastestEased = 0.4;
/// A target that moves farther in a tick, in tiles, is another actor or has respawned.
constexpr double kLongestStep = 2;

/// A target that has pushed the view along lies on its very edge, give or take this.
constexpr double kRounding = 1e-6;
constexpr int kOverviewTicks = 2 * kTicksPerSecond;
/// A sweep starts once the view has drawn back, and then crosses a view in the second time.
constexpr int kSweepDelay = kTicksPerSecond / 2;
constexpr int kTicksPerView = 2 * kTicksPerSecond;
/// A calm sweep turns pages, each half a view on.
constexpr int kTicksPerPage = kTicksPerView / 2;

/// The edges of the view move in straight lines, so what both shots show stays in view all the way.
Shot partWay(const Shot& from, const Shot& to, double share)
{
    const bool arrived = std::abs(to.scale - from.scale) < 0.001;
    return {from.centre + (to.centre - from.centre) * share,
            arrived ? to.scale : 1 / std::lerp(1 / from.scale, 1 / to.scale, share)};
}

} // namespace

Camera::Camera(const Rect& bounds, Vec2 target) : m_framing(bounds, {})
{
    jumpTo(target);
}

void Camera::setStage(const ViewStage& stage)
{
    const ViewStage& old = m_framing.stage();
    if (stage == old)
        return;
    const bool cuts = stage.pixels != old.pixels || stage.footroom != old.footroom || !m_hasMoved;
    m_framing = {m_framing.bounds(), stage};
    if (cuts)
        jumpTo(m_target);
}

void Camera::frame(const std::optional<Rect>& area, bool isNew)
{
    if (std::exchange(m_area, area) == area)
        return;
    m_overviewTicks = area && isNew ? kOverviewTicks : 0;
    changeShot();
}

void Camera::showSpot(const std::optional<Rect>& spot)
{
    if (std::exchange(m_spot, spot) != spot)
        changeShot();
}

void Camera::look(bool looking, int way)
{
    if (looking == isLooking())
        return;
    m_lookTicks.reset();
    if (looking)
        m_lookTicks = 0;
    m_lookFrom = m_target;
    m_lookWay = way;
    changeShot();
}

void Camera::changeShot()
{
    m_glideTicks = kGlideTicks;
}

void Camera::follow(Vec2 target, Vec2 speed)
{
    m_hasMoved = true;
    if (m_lookTicks)
        ++*m_lookTicks;
    if (m_overviewTicks == 1 && !m_framing.fits(*m_area))
        changeShot();
    m_overviewTicks = std::max(m_overviewTicks - 1, 0);
    const double glide = 1.0 * m_glideTicks / kGlideTicks;
    if (m_calm && (glide > 0 || isLooking())) {
        m_glideTicks = 0;
        jumpTo(target);
        return;
    }
    m_glideTicks = std::max(m_glideTicks - 1, 0);

    const auto viewOf = [&](const Shot& shot) {
        return around(shot.centre, stage().pixels.x / shot.scale, stage().pixels.y / shot.scale);
    };
    const bool keepsTarget = (m_area || glide > 0) && !isLooking() && !m_spot &&
                             (target - m_target).length() < kLongestStep &&
                             grown(viewOf(m_shot), kRounding).contains(m_target);
    m_target = target;
    m_shotBefore = m_shot;
    const Shot aim = aimAt(target);
    const Vec2 eased{std::clamp(speed.x, -kFastestEased, kFastestEased),
                     std::clamp(speed.y, -kFastestEased, kFastestEased)};
    const Vec2 rush = eased == speed ? Vec2{} : aim.centre - aimAt(target - (speed - eased)).centre;
    const double ease = std::lerp(kEase, kGlideEase, glide);
    m_lead = partWay({m_lead.centre + rush, m_lead.scale}, aim, ease);
    m_shot = partWay({m_shot.centre + rush, m_shot.scale}, m_lead, ease);

    // An actor who runs or falls out of a room pushes the view along until the easing catches up.
    if (const Rect view = viewOf(m_shot); keepsTarget && grown(viewOf(aim), kRounding).contains(target))
        m_shot.centre = m_shot.centre + target -
                        Vec2{std::clamp(target.x, view.left(), view.right()),
                             std::clamp(target.y, view.top(), view.bottom())};
}

void Camera::jumpTo(Vec2 target)
{
    m_target = target;
    m_lead = m_shot = m_shotBefore = aimAt(target);
}

Viewport Camera::viewport(double blend) const
{
    // On whole pixels, so that still things keep their exact shape while the view moves.
    const Shot shot = partWay(m_shotBefore, m_shot, blend);
    const Vec2 corner = shot.centre * shot.scale - stage().pixels / 2;
    return {Vec2{std::round(corner.x), std::round(corner.y)} / shot.scale, shot.scale};
}

Shot Camera::usualShot(Vec2 target) const
{
    return m_area ? m_framing.ofRoom(*m_area, target) : m_framing.following(target);
}

Shot Camera::aimAt(Vec2 target) const
{
    if (m_lookTicks) {
        const int swept = std::max(*m_lookTicks - kSweepDelay, 0);
        return m_framing.ofLevel(m_lookFrom, m_lookWay,
                                 1.0 * (m_calm ? swept - swept % kTicksPerPage : swept) / kTicksPerView);
    }
    const Shot usual = usualShot(target);
    if (m_spot && !m_framing.shows(usual, *m_spot)) {
        const Rect own = m_area && m_framing.fits(*m_area) ? *m_area : around(target, 6, 6);
        return m_framing.overview(own | grown(*m_spot, 1), m_spot->centre());
    }
    if (m_overviewTicks == 0 || m_framing.fits(*m_area))
        return usual;
    return m_framing.overview(m_area->contains(target) ? *m_area : *m_area | around(target, 1, 1), target);
}

} // namespace weaver
