#pragma once

#include "shared/scene/Rect.h"

#include <span>
#include <vector>

namespace weaver {

/// The surface that a level is shown on, and what lies over it. Lengths are in the surface's own pixels.
struct ViewStage {
    Vec2 pixels{1280, 720};
    /// How many of them make a pixel of the window: 3 on many phones.
    double ratio = 1;
    /// Outside any area, the view may go this far below the level, to keep the floor clear of touch controls.
    int footroom = 0;
    /// The HUD and the touch controls. A room is framed clear of them.
    std::vector<Rect> covers;

    bool operator==(const ViewStage&) const = default;
};

/// The largest rectangles in `whole` that meet no cover. They overlap each other. If the covers leave
/// nothing, it is `whole`.
std::vector<Rect> clearPartsOf(const Rect& whole, std::span<const Rect> covers);

/// How many pixels a tile takes in play. A surface that is wider than tall shows a whole screen of 30 by 17
/// tiles. An upright or a tiny one shows less, so that signs stay readable.
double playScale(Vec2 pixels);

} // namespace weaver
