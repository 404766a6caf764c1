#include "shared/session/Controls.h"

#include <utility>

namespace weaver {

void Controls::setOptions(const PlayOptions& options)
{
    m_keyboard.setBindings(options.keys);
    m_touchMode = options.touch;
    refresh();
}

void Controls::beginLevel(const World& world, Actor active)
{
    m_active = active;
    m_hasLight = world.pieceOf(Actor::Light) != kNoPiece;
    m_hasShadow = world.pieceOf(Actor::Shadow) != kNoPiece;
    m_offered = Input{Button::Jump}
                    .set(Button::Swap, world.actors().size() > 1)
                    .set(Button::Act, m_hasShadow || m_hasLight)
                    .set(Button::Mirror, world.rules().mirrorWorld)
                    .set(Button::Respawn, !world.rules().hearts);
    m_latch.restart();
    refresh();
}

void Controls::setActive(Actor active)
{
    if (std::exchange(m_active, active) != active)
        refresh();
}

void Controls::setListening(bool listening)
{
    if (listening == m_listening)
        return;
    m_listening = listening;
    m_keyboard.releaseAll();
    m_latch.hold(Device::Keyboard, {});
    m_latch.hold(Device::Touch, m_touch.press({}));
    // The button that chose Resume may still be down, and must not jump.
    m_latch.hold(Device::Gamepad, listening ? m_gamepad : Input{});
    m_latch.restart();
}

bool Controls::takeKey(const KeyEvent& event, std::chrono::nanoseconds now)
{
    if (!m_listening)
        return false;
    if (event.key.symbol == Key::kEscape) {
        if (event.down && !event.autoRepeat)
            m_host->onPauseRequested();
        return true;
    }
    m_keyboard.settle(now, &event);
    m_latch.hold(Device::Keyboard, m_keyboard.held());
    if (!m_keyboard.take(event, now))
        return false;
    m_latch.hold(Device::Keyboard, m_keyboard.held());
    use(Device::Keyboard);
    return true;
}

bool Controls::takeFingers(const std::vector<Vec2>& fingers, const std::vector<Vec2>& landed)
{
    if (!m_listening || !showsTouch())
        return false;
    m_latch.hold(Device::Touch, m_touch.press(fingers));
    if (std::ranges::any_of(landed, [&](Vec2 finger) { return m_touch.pauseCircle().contains(finger); }))
        m_host->onPauseRequested();
    return true;
}

void Controls::takeGamepad(Input held)
{
    m_gamepad = held;
    use(Device::Gamepad);
    if (m_listening)
        m_latch.hold(Device::Gamepad, held);
}

void Controls::interruptGamepad(bool unplugged)
{
    if (m_listening && (!unplugged || m_device == Device::Gamepad))
        m_host->onPauseRequested();
}

Input Controls::nextInput(std::chrono::nanoseconds now)
{
    m_keyboard.settle(now);
    m_latch.hold(Device::Keyboard, m_keyboard.held());
    return m_latch.take();
}

bool Controls::showsTouch() const
{
    return m_touchMode == TouchMode::On || (m_touchMode == TouchMode::Auto && m_device == Device::Touch);
}

void Controls::use(Device device)
{
    if (std::exchange(m_device, device) != device)
        refresh();
}

void Controls::refresh()
{
    m_touch.offer(m_offered, casts() ? "Cast" : "Throw");
    if (!showsTouch())
        m_latch.hold(Device::Touch, m_touch.press({}));
    m_hints = hintsFor(m_device == Device::Touch && !showsTouch() ? Device::Keyboard : m_device);
    m_host->onControlsChanged();
}

bool Controls::casts() const
{
    return m_hasLight && (m_active == Actor::Light || !m_hasShadow);
}

std::string Controls::hintsFor(Device device) const
{
    if (device == Device::Touch)
        return "Hold the circles to move and jump";
    struct Hint {
        Button button;
        const char* onGamepad;
        const char* verb;
    };
    const std::array hints{Hint{Button::Jump, "A", "jump"}, Hint{Button::Swap, "B", "swap"},
                           Hint{Button::Act, "X", casts() ? "cast" : "throw"},
                           Hint{Button::Mirror, "Y", "mirror"},
                           Hint{Button::Respawn, "Back", m_hasLight ? "waystone" : "respawn"}};
    const auto name = [&](Button button) { return m_host->nameOfKey(m_keyboard.bindings().mainKey(button)); };
    const bool pad = device == Device::Gamepad;
    std::string line = (pad ? "Stick" : name(Button::Left) + ' ' + name(Button::Right)) + " move · ";
    for (const Hint& hint : hints)
        if (m_offered.has(hint.button))
            line += (pad ? hint.onGamepad : name(hint.button)) + ' ' + hint.verb + " · ";
    return line + (pad ? "Start " : "Esc ") + m_pauseWord;
}

} // namespace weaver
