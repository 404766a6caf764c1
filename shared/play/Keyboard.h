#pragma once

#include "shared/play/KeyBindings.h"

#include <chrono>
#include <vector>

namespace weaver {

/// Which buttons the keyboard holds, with auto-repeat taken out.
///
/// X11 often reports a repeat as a plain release and a press with one timestamp. So a release is held back
/// for a moment, and such a press cancels it.
class Keyboard {
public:
    void setBindings(const KeyBindings& bindings);
    const KeyBindings& bindings() const { return m_bindings; }

    /// Takes a press or a release. Returns false for a key that is not bound. `settle` it before each.
    bool take(const QKeyEvent& event, std::chrono::nanoseconds now);
    /// Lets go of the keys whose releases have waited long enough, or that `next` shows to be real.
    void settle(std::chrono::nanoseconds now, const QKeyEvent* next = nullptr);
    void releaseAll() { m_keys.clear(); }

    Input held() const;

private:
    struct HeldKey {
        Key key;
        Button button;
        /// When its release came, if it has.
        std::optional<std::chrono::nanoseconds> releasedAt;
    };

    bool isRepeat(const QKeyEvent& press) const;

    KeyBindings m_bindings;
    std::vector<HeldKey> m_keys;
    Key m_lastReleased;
    quint64 m_lastReleaseStamp = 0;
};

} // namespace weaver
