#pragma once

#include "shared/session/KeyBindings.h"
#include "shared/session/PadBindings.h"

namespace weaver {

enum class TouchMode : std::uint8_t {
    Auto, ///< Shown from a touch until a key or a gamepad is used.
    On,
    Off,
};

/// What a player can choose about play. None of it changes the simulation.
struct PlayOptions {
    /// From 0 to 100.
    int volume = 80;
    /// How fast ticks come, in percent of 60 a second.
    int speed = 100;
    bool reducedMotion = false;
    TouchMode touch = TouchMode::Auto;
    KeyBindings keys;
    PadBindings pad;

    bool operator==(const PlayOptions&) const = default;
};

} // namespace weaver
