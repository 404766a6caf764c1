#pragma once

#include "shared/session/KeyBindings.h"

namespace weaver {

/// A key going down or coming up, as the system reports it.
struct KeyEvent {
    Key key;
    bool down = true;
    /// The system says that auto-repeat made it.
    bool autoRepeat = false;
    std::uint64_t timestamp = 0;
};

/// Tells auto-repeat from a real press. X11 often reports a repeat with no flag, as a plain release and a
/// press that have one timestamp.
class RepeatDetector {
public:
    void noteRelease(const KeyEvent& release) { m_release = release; }

    bool isRepeat(const KeyEvent& press) const
    {
        return press.autoRepeat || (press.key.place != 0 && press.key.place == m_release.key.place &&
                                    press.timestamp == m_release.timestamp);
    }

private:
    KeyEvent m_release;
};

} // namespace weaver
