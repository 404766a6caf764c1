#include "shared/session/PadBindings.h"

namespace weaver {

PadBindings::PadBindings()
    : m_buttons{{
          {PadButton::Left},
          {PadButton::Right},
          {PadButton::South},
          {PadButton::East, PadButton::LeftShoulder},
          {PadButton::West},
          {PadButton::North, PadButton::RightShoulder},
          {PadButton::Back},
          {PadButton::LeftTrigger},
          {PadButton::RightTrigger},
      }}
{
}

void PadBindings::bind(Control control, std::size_t slot, std::optional<PadButton> pressed)
{
    std::optional<PadButton>& target = m_buttons[indexOf(control)][slot];
    for (auto& pair : m_buttons)
        for (std::optional<PadButton>& other : pair)
            if (pressed && other == pressed)
                other = target;
    target = pressed;
}

ControlSet PadBindings::controlsOf(unsigned buttons) const
{
    ControlSet held;
    for (const Control control : kAllControls)
        for (const std::optional<PadButton> bound : m_buttons[indexOf(control)])
            if (bound && (buttons & maskOf(*bound)) != 0)
                held.set(control);
    return held;
}

} // namespace weaver
