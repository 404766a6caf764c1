#pragma once

#include "shared/level/Input.h"

namespace weaver {

/// What a key, a pad's button or a touch circle can do. The first seven are the simulation's `Button`s. Look
/// and Hint are no input of the simulation, so no replay holds them.
enum class Control : std::uint8_t { Left, Right, Jump, Swap, Act, Mirror, Respawn, Look, Hint };

inline constexpr std::array kAllControls{Control::Left,    Control::Right, Control::Jump,
                                         Control::Swap,    Control::Act,   Control::Mirror,
                                         Control::Respawn, Control::Look,  Control::Hint};

constexpr Control controlOf(Button button)
{
    return static_cast<Control>(button);
}

constexpr std::size_t indexOf(Control control)
{
    return static_cast<std::size_t>(control);
}

/// The name in the settings file.
inline std::string_view nameOf(Control control)
{
    if (control < Control::Look)
        return nameOf(static_cast<Button>(control));
    return control == Control::Look ? "look" : "hint";
}

class ControlSet {
public:
    constexpr ControlSet() = default;
    constexpr ControlSet(std::initializer_list<Control> controls)
    {
        for (const Control control : controls)
            set(control);
    }

    constexpr bool has(Control control) const { return (m_bits >> indexOf(control) & 1U) != 0; }

    constexpr ControlSet& set(Control control, bool held = true)
    {
        m_bits = held ? m_bits | 1U << indexOf(control) : m_bits & ~(1U << indexOf(control));
        return *this;
    }

    /// The part that the simulation takes.
    constexpr Input buttons() const
    {
        Input input;
        for (const Button button : kAllButtons)
            input.set(button, has(controlOf(button)));
        return input;
    }

    bool operator==(const ControlSet&) const = default;

private:
    unsigned m_bits = 0;
};

} // namespace weaver
