#pragma once

#include "editor/analysis/Trail.h"

#include <QImage>
#include <QWidget>

namespace weaver {

/// The part of a level in which a replay's old trail and its new one differ, with both drawn over it.
class TrailsPreview : public QWidget {
public:
    explicit TrailsPreview(std::shared_ptr<const World> world);

    /// `fault` is the place of a decision that no longer works. Unless it `works`, `now` is where the inputs
    /// lead as they are.
    void showTrails(Trail old, Trail now, bool works, std::optional<Point> fault);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF areaToShow() const;

    std::shared_ptr<const World> m_world;
    QImage m_picture;
    Trail m_old;
    Trail m_now;
    bool m_works = true;
    std::optional<Point> m_fault;
    /// In tiles.
    QRectF m_area;
};

} // namespace weaver
