#pragma once

#include "editor/replay/ReplayBench.h"
#include "editor/ui/replay/TimeScale.h"

#include <QRectF>

class QPainter;

namespace weaver {

/// From the top: a ruler, a row of marks, and a lane for each button. Their names are in a gutter at the
/// left.
struct TimelineLayout {
    static constexpr double kGutter = 64;
    /// Right of the last tick, for a flag that stands there.
    static constexpr double kFlagRoom = 12;
    static constexpr double kRuler = 20;
    static constexpr double kMarks = 16;
    static constexpr double kLanesTop = kRuler + kMarks;
    static constexpr double kLeastLane = 14;

    QSizeF size;

    double laneHeight() const { return (size.height() - kLanesTop - 1) / kAllButtons.size(); }
    QRectF lane(Button button) const
    {
        return {kGutter, kLanesTop + laneHeight() * static_cast<int>(button), size.width() - kGutter,
                laneHeight()};
    }
};

/// Ticks that a drag has swept: in one lane, where they will be held or let go, or in all, as a selection.
struct Sweep {
    Tick from = 0;
    Tick to = 0;
    std::optional<Button> button;
    bool held = false;
};

void paintTimeline(QPainter& painter, const TimelineLayout& layout, const TimeScale& scale,
                   const ReplayBench& bench, const std::optional<Sweep>& sweep);

} // namespace weaver
