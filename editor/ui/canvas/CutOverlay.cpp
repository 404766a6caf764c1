#include "editor/tools/Structure.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {

/// The two grid lines that a drag with the Columns and Rows tool would take hold of.
void paintCutOverlay(QPainter& painter, const CanvasFrame& frame)
{
    if (frame.workspace.tool().kind != ToolKind::Cut || !frame.pointer ||
        (frame.feedback != nullptr && frame.feedback->marquee))
        return;
    const LevelProperties& level = frame.document.level().properties();
    const QRectF whole = frame.onScreen(QRectF(0, 0, level.width, level.height));
    const QPointF at = frame.viewport.toPixels(QPointF{gridCrossingAt(level, *frame.pointer)});
    painter.setPen(QPen{theme::kCyan, 1, Qt::DashLine});
    painter.drawLine(QLineF{at.x(), whole.top(), at.x(), whole.bottom()});
    painter.drawLine(QLineF{whole.left(), at.y(), whole.right(), at.y()});
}

} // namespace weaver
