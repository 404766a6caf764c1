#pragma once

#include "shared/core/Units.h"

#include <algorithm>

namespace weaver {

/// Which ticks a timeline shows, and where. x is from the left edge of its lanes.
class TimeScale {
public:
    /// Keeps the whole in view if it was, and otherwise keeps the zoom.
    void setExtent(Tick length, double width)
    {
        // A little past the end, where a longer press can be drawn.
        m_length = std::max(length * 1.02, 60.0);
        m_width = std::max(width, 1.0);
        zoomAt(0, m_showsAll ? 0 : 1);
    }

    void showAll() { zoomAt(0, 0); }

    void zoomAt(double x, double factor)
    {
        constexpr double kWidestTick = 28;
        const double under = tickAt(x);
        const double whole = m_width / m_length;
        m_pixelsPerTick = std::max(std::min(m_pixelsPerTick * factor, kWidestTick), whole);
        m_showsAll = m_pixelsPerTick == whole;
        startAt(under - x / m_pixelsPerTick);
    }

    void panBy(double pixels) { startAt(m_first + pixels / m_pixelsPerTick); }

    /// Turns the page if the tick is out of view.
    void reveal(Tick tick)
    {
        if (xOf(tick) < 0 || xOf(tick) > m_width)
            startAt(tick - (xOf(tick) < 0 ? 0.8 : 0.2) * m_width / m_pixelsPerTick);
    }

    double xOf(double tick) const { return (tick - m_first) * m_pixelsPerTick; }
    double tickAt(double x) const { return m_first + x / m_pixelsPerTick; }
    double pixelsPerTick() const { return m_pixelsPerTick; }
    double width() const { return m_width; }

private:
    void startAt(double tick)
    {
        m_first = std::max(std::min(tick, m_length - m_width / m_pixelsPerTick), 0.0);
    }

    double m_length = 60;
    double m_width = 1;
    double m_first = 0;
    double m_pixelsPerTick = 1;
    bool m_showsAll = true;
};

} // namespace weaver
