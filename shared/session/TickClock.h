#pragma once

#include <chrono>
#include <functional>

namespace weaver {

/// The time since some fixed moment. Tests pass one of their own.
using TimeSource = std::function<std::chrono::nanoseconds()>;

std::chrono::nanoseconds steadyTime();

/// Turns real time into whole ticks, and the part of one that is left over.
class TickClock {
public:
    /// Forgets the time that has passed, as after a pause.
    void resume(std::chrono::nanoseconds now) { m_last = now; }
    /// 100 is the usual pace.
    void setSpeed(int percent) { m_percent = percent; }

    /// How many ticks have come due since the last call. A stall is made up for, but only a short one.
    int takeDue(std::chrono::nanoseconds now);
    /// How much of the next tick has passed, from 0 up to 1.
    double blend() const;

private:
    std::chrono::nanoseconds m_last{};
    /// In parts of which a tick has kPartsPerTick, so that no rounding builds up.
    std::int64_t m_parts = 0;
    int m_percent = 100;
};

} // namespace weaver
