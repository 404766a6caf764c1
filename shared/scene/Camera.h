#pragma once

#include "shared/scene/Framing.h"
#include "shared/scene/Viewport.h"

#include <optional>

namespace weaver {

/// The camera, which eases from one of `Framing`'s shots to the next. It moves once a tick, so it takes the
/// same way at any frame rate. Places are in tiles.
class Camera {
public:
    /// `bounds` is the level.
    Camera(const Rect& bounds, Vec2 target);

    /// It cuts to a surface of another size, and eases to other covers.
    void setStage(const ViewStage& stage);
    const ViewStage& stage() const { return m_framing.stage(); }
    /// A calm camera cuts from one shot to the next.
    void setCalm(bool calm) { m_calm = calm; }

    /// The area to frame, or none to follow the target. One that does not fit is shown whole for a moment, if
    /// it `isNew` to the player.
    void frame(const std::optional<Rect>& area, bool isNew);
    /// Keeps this in view too, until it is called with none.
    void showSpot(const std::optional<Rect>& spot);
    /// Looks over the level. A sweep of a large one starts by going `way`: 1 is right, and -1 left.
    void look(bool looking, int way);
    bool isLooking() const { return m_lookTicks.has_value(); }

    /// Eases for one tick. `speed` is the target's own, in tiles a tick. Past a brisk fall, the view keeps
    /// pace without easing.
    void follow(Vec2 target, Vec2 speed = {});
    void jumpTo(Vec2 target);

    /// `blend` goes from 0 at the last tick but one to 1 at the last.
    Viewport viewport(double blend) const;
    /// Pixels to a tile once it has come to rest, leaving aside any look or overview.
    double restingScale() const { return usualShot(m_target).scale; }

private:
    Shot usualShot(Vec2 target) const;
    Shot aimAt(Vec2 target) const;
    /// Notes that the next shot is another, and not the same one moved along.
    void changeShot();

    Framing m_framing;
    std::optional<Rect> m_area;
    std::optional<Rect> m_spot;
    int m_overviewTicks = 0;
    /// How long the look has lasted, and where it began.
    std::optional<int> m_lookTicks;
    Vec2 m_lookFrom;
    int m_lookWay = 1;
    /// What is left of the slower easing that follows a change of shot.
    int m_glideTicks = 0;
    bool m_calm = false;
    bool m_hasMoved = false;
    Vec2 m_target;
    Shot m_lead;
    Shot m_shot;
    Shot m_shotBefore;
};

} // namespace weaver
