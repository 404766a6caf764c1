#pragma once

#include "shared/session/Pad.h"

#include <chrono>
#include <optional>
#include <vector>

namespace weaver {

/// Reads all gamepads as if they were one: what they hold, what was just pressed, and what that asks of a
/// menu.
class PadReader {
public:
    /// What one reading has changed.
    struct News {
        /// The buttons that have just gone down.
        unsigned pressed = 0;
        /// Those, and a push of the stick, as a menu takes them. A direction repeats while it is held.
        std::vector<PadCommand> commands;
        /// A button has gone down or the stick has been pushed.
        bool used = false;
    };

    /// Takes one pad as it is now. Call it at each poll, also when nothing has changed.
    News take(int id, const PadState& state, std::chrono::nanoseconds now);
    /// Returns whether it was the pad that was used last.
    bool remove(int id);
    /// The direction that is held does not repeat.
    void stopRepeating() { m_repeating.reset(); }

    unsigned buttons() const;
    /// The directions in which a stick is pushed, as the buttons of the d-pad.
    unsigned stick() const;
    /// That of the pad that was used last, or else plugged in first. It outlasts the pad.
    PadFamily family() const { return m_family; }
    /// Whether a pad has been used in the last minutes.
    bool isInUse(std::chrono::nanoseconds now) const;

private:
    struct Pad {
        int id = 0;
        unsigned buttons = 0;
        unsigned stick = 0;
    };

    std::vector<Pad> m_pads;
    PadFamily m_family = PadFamily::Generic;
    std::optional<int> m_lastUsed;
    std::chrono::nanoseconds m_usedAt{};
    std::optional<PadCommand> m_repeating;
    std::chrono::nanoseconds m_repeatAt{};
};

} // namespace weaver
