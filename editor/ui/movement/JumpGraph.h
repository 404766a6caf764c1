#pragma once

#include "editor/analysis/JumpMeasure.h"

#include <QWidget>

#include <optional>

namespace weaver {

/// An actor's running jump on a grid of tiles, with its height, length and time. Behind it are the default
/// jump, if that differs, and the jump of a tap, if the key cuts it.
class JumpGraph : public QWidget {
public:
    JumpGraph();

    void showJump(const Figures& figures, Actor actor);

    QSize sizeHint() const override { return {280, 190}; }
    QSize minimumSizeHint() const override { return {200, 96}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintGrid(QPainter& painter, QPointF origin, double scale) const;
    void paintMeasures(QPainter& painter, QPointF origin, double scale) const;

    Actor m_actor = Actor::Aria;
    /// None until a jump is shown.
    std::optional<Figures> m_figures;
    JumpMeasure m_held;
    JumpMeasure m_tapped;
    JumpMeasure m_standard;
};

} // namespace weaver
