#pragma once

#include "shared/session/KeyBindings.h"
#include "shared/session/RepeatDetector.h"

#include <chrono>
#include <vector>

namespace weaver {

/// Which controls the keyboard holds, with auto-repeat taken out.
/// A release may be the first half of a repeat, so it is held back for a moment, and the second half cancels
/// it.
class Keyboard {
public:
    void setBindings(const KeyBindings& bindings);
    const KeyBindings& bindings() const { return m_bindings; }

    /// Takes a press or a release. Returns false for a key that is not bound. Call `settle` before each.
    bool take(const KeyEvent& event, std::chrono::nanoseconds now);
    /// Lets go of the keys whose releases have waited long enough, or that `next` shows to be real.
    void settle(std::chrono::nanoseconds now, const KeyEvent* next = nullptr);
    void releaseAll() { m_keys.clear(); }

    ControlSet held() const;

private:
    struct HeldKey {
        Key key;
        Control control;
        /// When its release came, if it has.
        std::optional<std::chrono::nanoseconds> releasedAt;
    };

    KeyBindings m_bindings;
    std::vector<HeldKey> m_keys;
    RepeatDetector m_repeats;
};

} // namespace weaver
