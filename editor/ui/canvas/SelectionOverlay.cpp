#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/PieceIcons.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {
namespace {

void paintInstances(QPainter& painter, const CanvasFrame& frame)
{
    painter.setBrush(Qt::NoBrush);
    for (const ShownInstance& instance : frame.instances) {
        if (!instance.selected && !instance.hovered)
            continue;
        painter.setPen(theme::faded(kPatternTint, instance.selected ? 150 : 80));
        painter.drawRect(frame.onScreen(*instance.entity).toRect().adjusted(-1, -1, 0, 0));
    }
}

/// Squares move something, and discs size or turn it.
void paintGrip(QPainter& painter, QPointF at, GripKind kind)
{
    using enum GripKind;
    const QColor tint = kind == CircleCentre || kind == CircleRim ? theme::kBad : kPatternTint;
    const bool hollow = kind == Angle || kind == Turn || kind == Spacing || kind == Inner;
    painter.setPen(QPen{hollow ? tint : theme::kNavy, 2});
    painter.setBrush(hollow ? theme::kNavy : tint);
    if (kind == Origin || kind == CircleCentre)
        painter.drawRect(around(at, 11, 11));
    else
        painter.drawEllipse(at, hollow ? 5 : 6, hollow ? 5 : 6);
}

void paintAreaHandle(QPainter& painter, QPointF at)
{
    painter.setPen(QPen{theme::kNavy, 1.5});
    painter.setBrush(theme::kText);
    painter.drawRect(around(at, 9, 9));
}

void paintHandle(QPainter& painter, const CanvasFrame& frame, const Handle& handle)
{
    const QPointF at = frame.viewport.toPixels(handle.at);
    const QRectF owner = frame.viewport.toPixels(rectOf(frame.document.entity(handle.row)));
    painter.setPen(QPen{theme::kCyan, 1.3});
    painter.setBrush(theme::kNavy);
    if (handle.kind == HandleKind::Resize) {
        painter.drawRect(around(at, 6, 6));
    } else if (handle.kind == HandleKind::Link) {
        painter.drawLine(at, {at.x(), owner.top()});
        painter.drawEllipse(at, 6, 6);
        painter.drawLine(at - QPointF{3, 0}, at + QPointF{3, 0});
        painter.drawLine(at - QPointF{0, 3}, at + QPointF{0, 3});
    } else {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen{theme::faded(theme::kWarning, 190), 1, Qt::DashLine});
        painter.drawLine(owner.center(), at);
        painter.drawRect(owner.translated(at - owner.center()));
        painter.setPen(QPen{theme::kNavy, 1.5});
        painter.setBrush(theme::kWarning);
        painter.drawEllipse(at, 5.5, 5.5);
    }
}

} // namespace

/// Outlines and handles. Nothing here moves by itself, so an idle editor paints nothing.
void paintSelectionOverlay(QPainter& painter, const CanvasFrame& frame)
{
    const Document& document = frame.document;
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (frame.hovered != kNoRow) {
        painter.setPen(theme::faded(theme::kText, 130));
        painter.drawRect(frame.onScreen(document.entity(frame.hovered)).toRect().adjusted(-1, -1, 0, 0));
    }
    painter.setPen(theme::kCyan);
    painter.setBrush(theme::faded(theme::kCyan, 28));
    if (!frame.crowded)
        for (const Row row : frame.rows)
            if (document.isSelected(row))
                painter.drawRect(frame.onScreen(document.entity(row)).toRect().adjusted(-1, -1, 0, 0));

    if (!frame.crowded)
        paintInstances(painter, frame);

    painter.setRenderHint(QPainter::Antialiasing);
    // With the mouse elsewhere, a pointer far outside every level still gives the selection's handles.
    const Pointer pointer =
        frame.pointer.value_or(Pointer{.at = {-1e6, -1e6}, .pixel = 1 / frame.viewport.scale});
    for (const Handle& handle : handlesShown(document, frame.workspace.toolOptions, pointer)) {
        if (!frame.workspace.tool().takes(handle))
            continue;
        if (handle.kind == HandleKind::Grip)
            paintGrip(painter, frame.viewport.toPixels(handle.at), handle.grip.kind);
        else if (handle.kind == HandleKind::Area)
            paintAreaHandle(painter, frame.viewport.toPixels(handle.at));
        else if (handle.kind != HandleKind::Link || frame.feedback == nullptr)
            paintHandle(painter, frame, handle);
    }
}

} // namespace weaver
