#pragma once

#include "shared/scene/Control.h"
#include "shared/scene/DrawList.h"

#include <optional>
#include <vector>

namespace weaver {

/// The on-screen buttons for touch: where each circle is, which of them fingers hold, and how they look.
class TouchControls {
public:
    /// The size of the play area, in pixels.
    void resize(Vec2 size) { m_size = size; }
    /// Which of Swap, Act, Mirror, Look and Hint do anything in this level. The others get no circle.
    void offer(ControlSet controls, std::string actLabel);

    /// Returns the controls that fingers at these places hold, and lights their circles.
    ControlSet press(const std::vector<Vec2>& fingers);

    /// Empty for a control that has no circle.
    Rect circleOf(Control control) const;
    Rect circleOf(Button button) const { return circleOf(controlOf(button)); }
    Rect pauseCircle() const;
    /// Those and the pause circle.
    std::vector<Rect> circles() const;
    /// The left edge of the circles that are at the top.
    double leftOfTopRow() const;
    /// A centred part of the area whose bottom is clear of the circles.
    Rect clearArea() const;

    void draw(DrawList& list) const;

private:
    double radius() const;
    bool isUpright() const { return m_size.y > m_size.x; }
    std::optional<Control> controlAt(Vec2 place) const;

    ControlSet m_offered{Control::Swap, Control::Act, Control::Mirror, Control::Look};
    std::string m_actLabel;
    ControlSet m_held;
    Vec2 m_size;
};

} // namespace weaver
