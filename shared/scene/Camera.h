#pragma once

#include "shared/scene/Viewport.h"

namespace weaver {

/// Follows a place smoothly. It moves once a tick, so it takes the same way at any frame rate.
class Camera {
public:
    /// `bounds` is the level, in tiles.
    Camera(const QRectF& bounds, QPointF target);

    /// The size of the surface, in its own pixels. The view may go `footroom` of them below the level, to
    /// keep the floor clear of touch controls.
    void resize(QSize pixels, int footroom = 0);
    /// Eases towards the target, for one tick.
    void follow(QPointF target);
    void jumpTo(QPointF target);

    /// `blend` goes from 0 at the last tick but one to 1 at the last.
    Viewport viewport(double blend) const;
    QSize size() const { return m_pixels; }

private:
    /// Centres on the target, as far as that keeps the view inside the level and the target inside the view.
    QPointF aimAt(QPointF target) const;

    QRectF m_bounds;
    QSize m_pixels{1280, 720};
    int m_footroom = 0;
    QPointF m_target;
    QPointF m_lead;
    QPointF m_centre;
    QPointF m_centreBefore;
};

/// Pixels to a tile. A surface that is wider than tall shows a whole screen of 30 by 17 tiles. An upright or
/// a tiny one shows less, so that signs stay readable.
double playScale(QSize pixels);

} // namespace weaver
