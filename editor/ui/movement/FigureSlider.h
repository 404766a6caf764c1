#pragma once

#include "shared/level/Figures.h"

#include <QSlider>

namespace weaver {

/// A slider for one figure, under the figure's name and unit. Its positions are round numbers,
/// which lie closer together where the figure is small, and the default.
class FigureSlider : public QSlider {
public:
    explicit FigureSlider(const FigureSpec& spec);

    /// Moves to the position nearest to `figure`, and sends no signal.
    void showFigure(double figure, double standard);
    /// The figure at its position.
    double figure() const { return m_stops[static_cast<std::size_t>(value())]; }
    /// The middle of the position nearest to that figure, in its pixels.
    QPoint placeOf(double figure) const;

    QSize sizeHint() const override { return {180, fontMetrics().height() + 10}; }
    QSize minimumSizeHint() const override { return {120, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int stopNearest(double figure) const;
    double xOfStop(int stop) const;

    const FigureSpec& m_spec;
    std::vector<double> m_stops;
    double m_standard = 0;
    bool m_differs = false;
    /// From the pointer to the handle. It is 0 after a press on the track, which brings the handle there.
    double m_grip = 0;
};

} // namespace weaver
