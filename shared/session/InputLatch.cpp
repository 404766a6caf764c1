#include "shared/session/InputLatch.h"

namespace weaver {
namespace {

/// More than this many, and the player would see presses arrive late.
constexpr std::uint8_t kMostWaitingPresses = 3;
constexpr Input kDirections{Button::Left, Button::Right};

} // namespace

void InputLatch::hold(Device device, Input buttons)
{
    const Input before = held();
    m_devices[static_cast<std::size_t>(device)] = buttons;
    m_spent = m_spent.without(before.without(held()));
    const Input pressed = held().without(before);
    for (const Button button : kAllButtons) {
        std::uint8_t& waiting = m_waitingPresses[static_cast<std::size_t>(button)];
        if (pressed.has(button) && waiting < (kDirections.has(button) ? 1 : kMostWaitingPresses))
            ++waiting;
    }
}

Input InputLatch::take()
{
    Input input = held().without(m_spent);
    for (const Button button : kAllButtons) {
        std::uint8_t& waiting = m_waitingPresses[static_cast<std::size_t>(button)];
        if (waiting == 0)
            continue;
        // The simulation sees a press only after a tick without the button.
        const bool fires = !m_last.has(button) || kDirections.has(button);
        input.set(button, fires);
        if (fires)
            --waiting;
    }
    m_last = input;
    return input;
}

void InputLatch::restart()
{
    m_waitingPresses = {};
    m_spent = held().without(kDirections);
}

Input InputLatch::held() const
{
    Input all;
    for (const Input buttons : m_devices)
        all = all.with(buttons);
    return all;
}

} // namespace weaver
