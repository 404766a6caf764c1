#pragma once

#include "shared/scene/ViewStage.h"

namespace weaver {

/// Where the camera is.
struct Shot {
    /// The place in the middle of the surface, in tiles.
    Vec2 centre;
    /// Pixels to a tile.
    double scale = 1;
};

/// Chooses the shots of one level on one stage. It has no memory: `Camera` eases from one to the next.
/// Places are in tiles, and `target` is the middle of the active actor.
class Framing {
public:
    Framing(const Rect& bounds, ViewStage stage);

    const Rect& bounds() const { return m_bounds; }
    const ViewStage& stage() const { return m_stage; }

    /// Centres on the target, as far as that keeps the view inside the level and the target inside the view.
    Shot following(Vec2 target) const;
    /// Whether the whole area can be shown clear of the covers, at a size that can be played.
    bool fits(const Rect& area) const;
    /// The whole area if it fits, and otherwise the part of it around the target.
    Shot ofRoom(const Rect& area, Vec2 target) const;
    /// The whole area, even if that is too small to play. Of a huge one, it is the part around `focus`.
    Shot overview(const Rect& area, Vec2 focus) const;
    /// The whole level. One that is too large for that is swept to and fro, starting at `from` and going
    /// `way` (1 is right or down). `views` is how far the sweep has gone, in widths or heights of the view.
    Shot ofLevel(Vec2 from, int way, double views) const;
    /// Whether the shot has all of that in view, clear of the covers.
    bool shows(const Shot& shot, const Rect& part) const;

private:
    /// A clear part of the surface, and the scale to use in it.
    struct Window {
        Rect pixels;
        double scale = 1;
    };

    /// The largest scale at which something of this size is whole in a clear part, up to that of play.
    double scaleFor(Vec2 size) const;
    /// The clear part that shows the most of something of this size.
    Window windowFor(Vec2 size, double scale) const;
    /// Puts the subject in the window, or fills the window with its part around `focus`.
    Shot place(const Window& window, const Rect& subject, Vec2 focus) const;

    Rect m_bounds;
    ViewStage m_stage;
    std::vector<Rect> m_clear;
    double m_playScale;
};

} // namespace weaver
