#pragma once

#include "editor/report/pack/PackOverview.h"

#include <QImage>
#include <QRectF>

class QPainter;

namespace weaver {

/// Difficulty along a pack: a bar for each level, on a band for each act. A level whose difficulty is unknown
/// gets a question mark, and no bar. The overview must outlive it.
class DifficultyPlot {
public:
    DifficultyPlot(const PackOverview& overview, const QRectF& frame);

    /// The `marked` level stands out.
    void paint(QPainter& painter, std::optional<std::size_t> marked = {}) const;
    /// The level whose column holds that point.
    std::optional<std::size_t> levelAt(QPointF point) const;

    static QImage pictureOf(const PackOverview& overview);

private:
    QRectF columnOf(std::size_t begin, std::size_t end) const;
    double yOf(double difficulty) const;
    void paintActs(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintLevel(QPainter& painter, std::size_t index) const;
    void paintKey(QPainter& painter) const;

    const PackOverview& m_overview;
    QRectF m_frame;
    /// What the bars stand in.
    QRectF m_field;
    /// The width that each level has.
    double m_slot;
    /// The difficulty between two grid lines, and at the top line.
    double m_step = 1;
    double m_top = 1;
};

} // namespace weaver
