#pragma once

#include "shared/scene/SignText.h"
#include "shared/scene/TouchControls.h"
#include "shared/session/InputLatch.h"
#include "shared/session/Keyboard.h"
#include "shared/session/PadReader.h"
#include "shared/session/PlayOptions.h"
#include "shared/sim/World.h"

#include <functional>

namespace weaver {

/// What the controls need of the platform, and tell it.
class ControlsHost {
public:
    virtual ~ControlsHost() = default;

    /// The system's name for a key: "A", "Space", "←".
    virtual std::string nameOfKey(Key key) const = 0;
    /// Esc, Start or the pause circle was pressed, or the gamepad in use was unplugged.
    virtual void onPauseRequested() = 0;
    /// The Hint control was pressed, in a level that offers hints.
    virtual void onHintRequested() {}
    /// A gamepad asks this of the menu, if one is shown.
    virtual void onPadCommand(PadCommand /*command*/) {}
    /// Whether the screen must be kept from blanking, since systems do not count a gamepad as activity.
    virtual void onKeepAwake(bool /*awake*/) {}
    /// The hints or the names have changed, and the touch controls may have come or gone.
    virtual void onControlsChanged() = 0;
};

/// Joins keyboard, gamepad and touch into one `Input` for each tick, and names the controls of the device
/// that was used last.
class Controls {
public:
    /// Returns whether it used the button.
    using PadCapture = std::function<bool(PadButton)>;

    explicit Controls(ControlsHost& host) : m_host(&host) {}

    void setOptions(const PlayOptions& options);
    /// What the hints say that Esc does, from the next level on.
    void setPauseWord(std::string word) { m_pauseWord = std::move(word); }
    /// Offers the controls that do something in this level, and drops the presses that wait.
    void beginLevel(const World& world, Actor active);
    void offerHints(bool offered);
    /// Names the `act` button for what it does now.
    void setActive(Actor active);
    /// While it is not listening, nothing is held.
    void setListening(bool listening);
    void resize(Vec2 size) { m_touch.resize(size); }

    /// These two return whether the event was used. `fingers` are all that are down, and `landed` the new
    /// ones.
    bool takeKey(const KeyEvent& event, std::chrono::nanoseconds now);
    bool takeFingers(const std::vector<Vec2>& fingers, const std::vector<Vec2>& landed);
    /// See PadReader::take.
    void takePad(int id, const PadState& state, std::chrono::nanoseconds now);
    /// It asks for a pause if that pad was in use.
    void removePad(int id, std::chrono::nanoseconds now);
    /// Offers the next button that is pressed to `capture`, ahead of the level and the menu.
    void capturePadButton(PadCapture capture) { m_capture = std::move(capture); }
    /// Notes that the device was used, also outside the play area.
    void use(Device device);

    /// The input of the next tick.
    Input nextInput(std::chrono::nanoseconds now);
    /// Whether any device holds it.
    bool holds(Control control) const;

    const std::string& hints() const { return m_hints; }
    const ControlNames& names() const { return m_names; }
    /// What the control does now: "jump", "cast".
    std::string verbOf(Control control) const;
    PadFamily padFamily() const { return m_pads.family(); }
    bool showsTouch() const;
    const TouchControls& touch() const { return m_touch; }

private:
    void hold(Device device, ControlSet controls);
    ControlSet heldByPads() const;
    void followPads(std::chrono::nanoseconds now);
    void refresh();
    bool casts() const;

    // The wording, in ControlWords.cpp.
    ControlNames namesOnKeyboard() const;
    ControlNames namesOnPad() const;
    ControlNames namesOnTouch() const;
    std::string hintsFor(Device device) const;

    ControlsHost* m_host;
    TouchControls m_touch;
    Keyboard m_keyboard;
    PadReader m_pads;
    PadBindings m_padBindings;
    PadCapture m_capture;
    InputLatch m_latch;
    /// By Device.
    std::array<ControlSet, 3> m_held;
    TouchMode m_touchMode = TouchMode::Auto;
    Device m_device = Device::Keyboard;
    ControlSet m_offered;
    Actor m_active = Actor::Aria;
    bool m_hasLight = false;
    bool m_hasShadow = false;
    std::string m_pauseWord = "pause";
    std::string m_hints;
    ControlNames m_names;
    bool m_listening = false;
    bool m_keepsAwake = false;
};

} // namespace weaver
