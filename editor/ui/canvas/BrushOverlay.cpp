#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {

/// The cells that a terrain tool is over: cyan where it paints, and red where it erases.
void paintBrushOverlay(QPainter& painter, const CanvasFrame& frame)
{
    const Tool& tool = frame.workspace.tool();
    const Feedback* feedback = frame.feedback;
    if (tool.kind != ToolKind::Terrain || !frame.pointer || (feedback != nullptr && !feedback->cells))
        return;
    const Region cells =
        (feedback != nullptr ? *feedback->cells
                             : tipOf(tool.terrain, frame.workspace.toolOptions, *frame.pointer)) &
        boxOf(grown(frame.visible, 1));
    const bool erases = feedback != nullptr ? feedback->erases : erasesWith(tool.terrain, *frame.pointer);
    const QColor tint = erases ? theme::kBad : theme::kCyan;

    QRegion pixels;
    for (const Box& box : cells.boxes())
        pixels += frame.viewport.snapped(rectOf(box));
    const QRegion inside = pixels.translated(1, 0) & pixels.translated(-1, 0) & pixels.translated(0, 1) &
                           pixels.translated(0, -1);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRect& rect : inside)
        painter.fillRect(rect, theme::faded(tint, 36));
    for (const QRect& rect : pixels - inside)
        painter.fillRect(rect, tint);
}

} // namespace weaver
