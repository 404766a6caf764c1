#pragma once

#include "shared/scene/Control.h"
#include "shared/session/Pad.h"

#include <optional>

namespace weaver {

/// Two of a gamepad's buttons for each control. Start always pauses and the stick always moves.
class PadBindings {
public:
    static constexpr std::size_t kSlots = 2;

    PadBindings();

    std::optional<PadButton> button(Control control, std::size_t slot) const
    {
        return m_buttons[indexOf(control)][slot];
    }
    /// The first button that the control has.
    std::optional<PadButton> mainButton(Control control) const
    {
        return button(control, button(control, 0) ? 0 : 1);
    }

    /// Puts the button in a slot, or empties the slot. If another slot had the button, the two exchange.
    void bind(Control control, std::size_t slot, std::optional<PadButton> pressed);

    /// What these buttons hold. See PadState.
    ControlSet controlsOf(unsigned buttons) const;

    bool operator==(const PadBindings&) const = default;

private:
    std::array<std::array<std::optional<PadButton>, kSlots>, kAllControls.size()> m_buttons;
};

} // namespace weaver
