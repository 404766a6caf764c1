#pragma once

#include "shared/level/Input.h"

#include <array>

namespace weaver {

enum class Device : std::uint8_t { Keyboard, Gamepad, Touch };

/// Joins what the devices hold into one Input a tick. A tap between two ticks is kept for the next, and two
/// quick taps stay two.
class InputLatch {
public:
    /// Notes all that this device holds now.
    void hold(Device device, Input buttons);

    /// The input of the next tick.
    Input take();

    /// Drops the taps that wait. A held button, other than a direction, counts again only once it has been
    /// let go.
    void restart();

private:
    Input held() const;

    std::array<Input, 3> m_devices;
    std::array<std::uint8_t, kAllButtons.size()> m_waitingPresses{};
    Input m_spent;
    Input m_last;
};

} // namespace weaver
