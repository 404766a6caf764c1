#pragma once

#include "shared/scene/DrawList.h"

#include <QImage>
#include <QWidget>

namespace weaver {

/// Shows a draw list in pixels over the level. It keeps the picture, and paints again only the shapes that
/// have changed, so a HUD that stands still costs a frame next to nothing. It takes no input.
class OverlayWidget : public QWidget {
public:
    explicit OverlayWidget(QWidget* parent);

    void display(const DrawList& list);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Shape> m_shapes;
    /// Only the part in `m_covered` is ever painted or shown.
    QImage m_picture;
    QRegion m_covered;
};

} // namespace weaver
