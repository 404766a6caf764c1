#pragma once

#include "shared/scene/Rect.h"

#include <cstdint>
#include <string_view>

// What a platform says of a gamepad, and what a pad's buttons are called.

namespace weaver {

/// By place, in the order of the W3C's standard gamepad.
enum class PadButton : std::uint8_t {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
};

constexpr unsigned kPadButtonCount = 16;

constexpr unsigned maskOf(PadButton button)
{
    return 1U << static_cast<unsigned>(button);
}

/// Whose names the buttons have. `Generic` has those of the Xbox 360's pad, which most others copy.
enum class PadFamily : std::uint8_t { Generic, Xbox, PlayStation, Nintendo };

struct PadState {
    /// The `maskOf` each button that is down.
    unsigned buttons = 0;
    /// The left stick, from -1 to 1. x runs right and y runs down.
    Vec2 stick;
    PadFamily family = PadFamily::Generic;
};

/// What a gamepad asks of a menu.
enum class PadCommand : std::uint8_t { Up, Down, Left, Right, Accept, Back, Start };

/// The family of a pad with that name, or with that `id` in a browser.
PadFamily padFamilyOf(std::string_view id);

/// What is printed on the button: "A", "Cross", "ZL".
std::string_view labelOf(PadButton button, PadFamily family);

} // namespace weaver
