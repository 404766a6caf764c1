#pragma once

#include "editor/ui/LevelTabs.h"

#include <QAbstractButton>

namespace weaver {

/// A tile of the palette. A click picks it as the tool, and a drag carries it onto the canvas.
class StampButton : public QAbstractButton {
public:
    StampButton(Workspace& workspace, LevelTabs& tabs, Stamp stamp, const QIcon& icon);

    /// A pattern's tile is small, and has no label.
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isPicked() const;
    QFont labelFont() const;
    bool labelWraps() const;
    void stopCarrying();

    Workspace& m_workspace;
    LevelTabs& m_tabs;
    Stamp m_stamp;
    bool m_pressed = false;
    bool m_carrying = false;
};

} // namespace weaver
