#pragma once

#include "editor/tools/Hand.h"
#include "editor/ui/canvas/CanvasOverlay.h"

#include <QWidget>

namespace weaver {

/// Shows one level, and turns the mouse and keys into gestures. What it draws is in its overlays.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, OpenLevel& open);

    OpenLevel& openLevel() const { return m_open; }
    const QtViewport& viewport() const { return m_viewport; }
    /// None while the mouse is elsewhere.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    /// Whether a gesture or a pan has the mouse.
    bool isBusy() const { return m_hand.feedback() != nullptr || m_panning || m_spaceHeld; }

    void zoomBy(double factor);
    void zoomToLevel();
    /// Centres on that place, in tiles, as far as the view stays on the level.
    void lookAt(QPointF place);
    /// Centres on the area, in tiles, at a size that suits it.
    void reveal(const QRectF& area);

    /// A drag from the palette, at a place on the screen. The stamp is in the level while it is over the
    /// canvas.
    void carry(const Stamp& stamp, QPointF global, Qt::KeyboardModifiers modifiers);
    void drop();
    void cancelGesture();

signals:
    /// The pointer has moved, or the zoom has changed.
    void viewChanged();
    void menuRequested(QPoint global);
    void editRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// The whole level if that can be read, and otherwise its blocker, or where play begins.
    void showStart();
    void fit(const QRectF& area, double mostScale);
    void centreOn(QPointF place, double scale);
    void zoomAt(QPointF pixels, double factor);
    void pointAt(QPointF pixels, Qt::KeyboardModifiers modifiers);
    void repoint(Qt::KeyboardModifiers modifiers);
    Qt::CursorShape cursorNow() const;
    void pressRight(QPoint global);
    void backOut();

    Workspace& m_workspace;
    OpenLevel& m_open;
    Document& m_document;
    Hand m_hand;
    std::vector<CanvasOverlay> m_overlays = makeOverlays();
    QtViewport m_viewport;
    /// Frames the view again when the window or the level changes size. Null once the designer pans or zooms.
    void (Canvas::*m_reframe)() = &Canvas::showStart;
    std::optional<Pointer> m_pointer;
    QPointF m_mouse;
    /// The one whose release finishes the gesture.
    Qt::MouseButton m_button = Qt::LeftButton;
    bool m_spaceHeld = false;
    bool m_panning = false;
    bool m_editOnRelease = false;
};

/// Adds a small picture of the whole level in a corner, which shows while the canvas shows only a part. A
/// click or a drag on it moves the view.
void addOverview(Canvas& canvas);
/// Makes the spots of a playtest answer to the pointer.
void addSpotPicker(Canvas& canvas, const Workspace& workspace);

} // namespace weaver
