#pragma once

#include <QTimer>
#include <QWidget>

namespace weaver {

class Canvas;

/// A small picture of the whole level in a corner of the canvas, while the canvas shows only a part. A click
/// or a drag on it moves the view.
class Overview : public QWidget {
public:
    explicit Overview(Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    QRectF bounds() const;
    void arrange();

    Canvas& m_canvas;
    QImage m_picture;
    QTimer m_outdated;
};

} // namespace weaver
