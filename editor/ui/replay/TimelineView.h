#pragma once

#include "editor/ui/replay/TimelinePainter.h"

#include <QWidget>

#include <vector>

namespace weaver {

/// The open replay along time. A drag on the ruler scrubs; one in a lane holds or lets go of that button;
/// with Shift it selects ticks. The wheel zooms, and with Shift it pans.
class TimelineView : public QWidget {
public:
    TimelineView();

    /// Null for none. Call it again whenever the bench changes.
    void follow(ReplayBench* bench);
    void followPlayhead();

    /// While the timeline has the focus the key triggers the action, whatever else it means in the window.
    void addKey(QKeyCombination key, QAction* action);

    /// The selected ticks, or else the one after the playhead.
    std::pair<Tick, Tick> chosenTicks() const;

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Scrub, Sweep, Pan };

    void rescale();
    double tickAt(QPointF place) const;
    std::optional<Button> laneAt(QPointF place) const;
    /// The nearest tick, or that of a note or a drift whose flag is there.
    Tick scrubTickAt(QPointF place) const;
    QString tipAt(QPointF place) const;
    bool takeKey(QKeyEvent& event);

    ReplayBench* m_bench = nullptr;
    TimeScale m_scale;
    std::vector<std::pair<QKeyCombination, QAction*>> m_keys;
    Drag m_drag = Drag::None;
    Tick m_anchor = 0;
    double m_lastX = 0;
    std::optional<Sweep> m_sweep;
};

} // namespace weaver
