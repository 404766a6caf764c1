#include "shared/session/Controls.h"

#include <bit>
#include <utility>

namespace weaver {

void Controls::setOptions(const PlayOptions& options)
{
    m_keyboard.setBindings(options.keys);
    m_padBindings = options.pad;
    m_touchMode = options.touch;
    refresh();
}

void Controls::beginLevel(const World& world, Actor active)
{
    m_active = active;
    m_hasLight = world.pieceOf(Actor::Light) != kNoPiece;
    m_hasShadow = world.pieceOf(Actor::Shadow) != kNoPiece;
    m_offered.set(Control::Jump)
        .set(Control::Swap, world.actors().size() > 1)
        .set(Control::Act, m_hasShadow || m_hasLight)
        .set(Control::Mirror, world.rules().mirrorWorld)
        .set(Control::Respawn, !world.rules().hearts)
        .set(Control::Look);
    m_latch.restart();
    refresh();
}

void Controls::offerHints(bool offered)
{
    m_offered.set(Control::Hint, offered);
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
    // The button that chose Resume may still be down, and must not jump.
    m_held = {ControlSet{}, listening ? heldByPads() : ControlSet{}, m_touch.press({})};
    for (const Device device : {Device::Keyboard, Device::Gamepad, Device::Touch})
        m_latch.hold(device, m_held[static_cast<std::size_t>(device)].buttons());
    m_latch.restart();
    // A direction that was held in play must not run on through the menu.
    m_pads.stopRepeating();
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
    hold(Device::Keyboard, m_keyboard.held());
    if (!m_keyboard.take(event, now))
        return false;
    use(Device::Keyboard);
    hold(Device::Keyboard, m_keyboard.held());
    return true;
}

bool Controls::takeFingers(const std::vector<Vec2>& fingers, const std::vector<Vec2>& landed)
{
    if (!m_listening || !showsTouch())
        return false;
    const auto landsOn = [&](const Rect& circle) {
        return !circle.isEmpty() &&
               std::ranges::any_of(landed, [&](Vec2 finger) { return circle.contains(finger); });
    };
    // A thumb that only slides over the Hint circle asks for none.
    hold(Device::Touch, m_touch.press(fingers).set(Control::Hint, false));
    if (landsOn(m_touch.pauseCircle()))
        m_host->onPauseRequested();
    else if (landsOn(m_touch.circleOf(Control::Hint)))
        m_host->onHintRequested();
    return true;
}

void Controls::takePad(int id, const PadState& state, std::chrono::nanoseconds now)
{
    const PadFamily family = padFamily();
    const PadReader::News news = m_pads.take(id, state, now);
    if (news.used)
        use(Device::Gamepad);
    if (family != padFamily())
        refresh();
    if (news.pressed != 0 && m_capture &&
        std::exchange(m_capture, {})(static_cast<PadButton>(std::countr_zero(news.pressed)))) {
        m_pads.stopRepeating();
        return;
    }
    const bool wasListening = m_listening;
    followPads(now);
    if (wasListening && (news.pressed & maskOf(PadButton::Start)) != 0)
        m_host->onPauseRequested();
    // The press that opens a menu is not also given to it.
    else if (wasListening == m_listening)
        for (const PadCommand command : news.commands)
            m_host->onPadCommand(command);
}

void Controls::removePad(int id, std::chrono::nanoseconds now)
{
    const bool wasInUse = m_pads.remove(id) && m_device == Device::Gamepad;
    followPads(now);
    if (wasInUse && m_listening)
        m_host->onPauseRequested();
}

ControlSet Controls::heldByPads() const
{
    ControlSet held = m_padBindings.controlsOf(m_pads.buttons());
    if ((m_pads.stick() & maskOf(PadButton::Left)) != 0)
        held.set(Control::Left);
    if ((m_pads.stick() & maskOf(PadButton::Right)) != 0)
        held.set(Control::Right);
    return held;
}

void Controls::followPads(std::chrono::nanoseconds now)
{
    if (const bool awake = m_pads.isInUse(now); std::exchange(m_keepsAwake, awake) != awake)
        m_host->onKeepAwake(awake);
    if (m_listening)
        hold(Device::Gamepad, heldByPads());
}

void Controls::hold(Device device, ControlSet controls)
{
    const bool asksHint =
        controls.has(Control::Hint) && !holds(Control::Hint) && m_offered.has(Control::Hint);
    m_held[static_cast<std::size_t>(device)] = controls;
    m_latch.hold(device, controls.buttons());
    if (asksHint)
        m_host->onHintRequested();
}

bool Controls::holds(Control control) const
{
    return std::ranges::any_of(m_held, [&](ControlSet held) { return held.has(control); });
}

Input Controls::nextInput(std::chrono::nanoseconds now)
{
    m_keyboard.settle(now);
    hold(Device::Keyboard, m_keyboard.held());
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
        hold(Device::Touch, m_touch.press({}));
    const Device device = m_device == Device::Touch && !showsTouch() ? Device::Keyboard : m_device;
    m_names = device == Device::Keyboard  ? namesOnKeyboard()
              : device == Device::Gamepad ? namesOnPad()
                                          : namesOnTouch();
    m_hints = hintsFor(device);
    m_host->onControlsChanged();
}

bool Controls::casts() const
{
    return m_hasLight && (m_active == Actor::Light || !m_hasShadow);
}

} // namespace weaver
