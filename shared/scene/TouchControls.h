#pragma once

#include "shared/level/Input.h"
#include "shared/scene/DrawList.h"

#include <optional>
#include <vector>

namespace weaver {

/// The on-screen buttons for touch: where each circle is, which of them fingers hold, and how they look.
class TouchControls {
public:
    /// The size of the play area, in pixels.
    void resize(Vec2 size) { m_size = size; }
    /// Which of Swap, Act and Mirror do anything in this level. The others get no circle.
    void offer(Input buttons, std::string actLabel);

    /// Returns the buttons that fingers at these places hold, and lights their circles.
    Input press(const std::vector<Vec2>& fingers);

    /// Empty for a button that has no circle.
    Rect circleOf(Button button) const;
    Rect pauseCircle() const;
    /// A centred part of the area whose bottom is clear of the circles.
    Rect clearArea() const;

    void draw(DrawList& list) const;

private:
    double radius() const;
    std::optional<Button> buttonAt(Vec2 place) const;

    Input m_offered{Button::Swap, Button::Act, Button::Mirror};
    std::string m_actLabel;
    Input m_held;
    Vec2 m_size;
};

} // namespace weaver
