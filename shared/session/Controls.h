#pragma once

#include "shared/scene/TouchControls.h"
#include "shared/session/InputLatch.h"
#include "shared/session/Keyboard.h"
#include "shared/session/PlayOptions.h"
#include "shared/sim/World.h"

namespace weaver {

/// What the controls need of the platform, and tell it.
class ControlsHost {
public:
    virtual ~ControlsHost() = default;

    /// The system's name for a key: "A", "Space", "←".
    virtual std::string nameOfKey(Key key) const = 0;
    /// Esc, Start or the pause circle was pressed, or the gamepad in use was unplugged.
    virtual void onPauseRequested() = 0;
    /// The hints have changed, and the touch controls may have come or gone.
    virtual void onControlsChanged() = 0;
};

/// Joins keyboard, gamepad and touch into one `Input` for each tick, and words the hints for the device that
/// was used last.
class Controls {
public:
    explicit Controls(ControlsHost& host) : m_host(&host) {}

    void setOptions(const PlayOptions& options);
    /// What the hints say that Esc does, from the next level on.
    void setPauseWord(std::string word) { m_pauseWord = std::move(word); }
    /// Offers the buttons that do something in this level, and drops the presses that wait.
    void beginLevel(const World& world, Actor active);
    /// Names the `act` button for what it does now.
    void setActive(Actor active);
    /// While it is not listening, nothing is held.
    void setListening(bool listening);
    void resize(Vec2 size) { m_touch.resize(size); }

    /// These two return whether the event was used. `fingers` are all that are down, and `landed` the new
    /// ones.
    bool takeKey(const KeyEvent& event, std::chrono::nanoseconds now);
    bool takeFingers(const std::vector<Vec2>& fingers, const std::vector<Vec2>& landed);
    /// All that the gamepads hold now.
    void takeGamepad(Input held);
    /// Asks for a pause, because Start was pressed or a gamepad was unplugged. An idle one may be unplugged
    /// freely.
    void interruptGamepad(bool unplugged);
    /// Notes that the device was used, also outside the play area.
    void use(Device device);

    /// The input of the next tick.
    Input nextInput(std::chrono::nanoseconds now);

    const std::string& hints() const { return m_hints; }
    bool showsTouch() const;
    const TouchControls& touch() const { return m_touch; }

private:
    void refresh();
    bool casts() const;
    std::string hintsFor(Device device) const;

    ControlsHost* m_host;
    TouchControls m_touch;
    Keyboard m_keyboard;
    InputLatch m_latch;
    Input m_gamepad;
    TouchMode m_touchMode = TouchMode::Auto;
    Device m_device = Device::Keyboard;
    Input m_offered;
    Actor m_active = Actor::Aria;
    bool m_hasLight = false;
    bool m_hasShadow = false;
    std::string m_pauseWord = "pause";
    std::string m_hints;
    bool m_listening = false;
};

} // namespace weaver
