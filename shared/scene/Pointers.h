#pragma once

#include "shared/scene/DrawList.h"
#include "shared/scene/ViewStage.h"
#include "shared/scene/Viewport.h"

namespace weaver {

/// Draws round badges, each with an arrow towards something that the player cannot see. They keep in view,
/// clear of the covers and of each other. It lasts for one picture, and places are in tiles.
class Pointers {
public:
    /// `passing` are covers that the camera does not heed, such as toasts, in the stage's pixels.
    Pointers(DrawList& list, const Viewport& viewport, const ViewStage& stage, std::span<const Rect> passing);

    /// Whether that place is out of view or under a cover.
    bool hides(Vec2 place) const;
    /// 1 in usual play, and more when the view is drawn back, so that a badge keeps its size.
    double size() const { return m_size; }
    /// No badge that is added from now on covers that.
    void keepClear(const Rect& part) { m_taken.push_back(part); }
    /// Adds an empty badge, 0.8 times `size` wide, and returns its middle.
    Vec2 add(Vec2 target, Colour tint);
    /// Adds a badge that holds a small copy of the picture, whose subject is `body`.
    void add(const Rect& body, const DrawList& picture, Colour tint);

private:
    DrawList& m_list;
    double m_size;
    std::vector<Rect> m_covers;
    std::vector<Rect> m_taken;
};

} // namespace weaver
