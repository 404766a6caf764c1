#include "shared/session/Keyboard.h"

#include <algorithm>
#include <utility>

namespace weaver {
namespace {

constexpr std::chrono::milliseconds kReleaseWait{6};

} // namespace

void Keyboard::setBindings(const KeyBindings& bindings)
{
    if (std::exchange(m_bindings, bindings) != bindings)
        releaseAll();
}

bool Keyboard::take(const KeyEvent& event, std::chrono::nanoseconds now)
{
    // A release is matched by place: the layout, and so the symbol, may have changed since the press.
    const Key key = event.key;
    const auto held = std::ranges::find_if(m_keys, [&](const HeldKey& one) { return one.key.isSameAs(key); });
    const std::optional<Control> control = held != m_keys.end() ? held->control : m_bindings.controlFor(key);
    if (!control)
        return false;

    if (event.down) {
        // A repeat of a key that we do not hold shows that it is down, but is no new press.
        if (held != m_keys.end())
            held->releasedAt.reset();
        else if (!m_repeats.isRepeat(event) || *control <= Control::Right)
            m_keys.push_back({key, *control});
    } else if (!event.autoRepeat) {
        m_repeats.noteRelease(event);
        // An event with no scan code was not made by a keyboard, so it is no repeat.
        if (held != m_keys.end() && key.place == 0)
            m_keys.erase(held);
        else if (held != m_keys.end())
            held->releasedAt = now;
    }
    return true;
}

void Keyboard::settle(std::chrono::nanoseconds now, const KeyEvent* next)
{
    const bool realPress = next != nullptr && next->down && !m_repeats.isRepeat(*next);
    std::erase_if(m_keys, [&](const HeldKey& one) {
        return one.releasedAt && (realPress || now - *one.releasedAt >= kReleaseWait);
    });
}

ControlSet Keyboard::held() const
{
    ControlSet controls;
    for (const HeldKey& one : m_keys)
        controls.set(one.control);
    return controls;
}

} // namespace weaver
