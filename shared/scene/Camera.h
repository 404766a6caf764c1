#pragma once

#include "shared/scene/Viewport.h"

namespace weaver {

/// The camera, which follows a place smoothly. It moves once a tick, so it takes the same way at any frame
/// rate.
class Camera {
public:
    /// `bounds` is the level, in tiles.
    Camera(const Rect& bounds, Vec2 target);

    /// The size of the surface, in its own pixels. The view may go `footroom` of them below the level, to
    /// keep the floor clear of touch controls.
    void resize(Vec2 pixels, int footroom = 0);
    /// Eases towards the target, for one tick.
    /// `speed` is the target's own, in tiles a tick. Past a brisk fall, the view keeps pace without easing.
    void follow(Vec2 target, Vec2 speed = {});
    void jumpTo(Vec2 target);

    /// `blend` goes from 0 at the last tick but one to 1 at the last.
    Viewport viewport(double blend) const;
    Vec2 size() const { return m_pixels; }

private:
    /// Centres on the target, as far as that keeps the view inside the level and the target inside the view.
    Vec2 aimAt(Vec2 target) const;

    Rect m_bounds;
    Vec2 m_pixels{1280, 720};
    int m_footroom = 0;
    Vec2 m_target;
    Vec2 m_lead;
    Vec2 m_centre;
    Vec2 m_centreBefore;
};

/// How many pixels a tile takes in play. A surface that is wider than tall shows a whole screen of 30 by 17
/// tiles. An upright or a tiny one shows less, so that signs stay readable.
double playScale(Vec2 pixels);

} // namespace weaver
