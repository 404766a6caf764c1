#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Looks.h"

#include <QPainter>

namespace weaver {
namespace {

void paintStamp(QPainter& painter, const CanvasFrame& frame)
{
    const Tool& tool = frame.workspace.tool();
    const ToolOptions& options = frame.workspace.toolOptions;
    if (tool.handleUnder(frame.document, options, *frame.pointer))
        return;
    const Appearance ghost{.waystone = frame.document.holds(EntityType::Light),
                           .showVision = false,
                           .figures = &frame.document.level().properties().rules.actors};
    DrawList list{qtTypesetter()};
    list.begin(fromQt(frame.visible), frame.document.level().properties().palette);
    list.setOpacity(0.5);
    if (tool.stamp.kind == StampKind::Room) {
        // The level is opened for a room, so what is there now will not show through it.
        painter.setPen(QPen{theme::kCyan, 1, Qt::DashLine});
        painter.setBrush(theme::faded(theme::kNavy, 215));
        painter.drawRect(frame.onScreen(
            boundsOf(tool.stamp.entities).translated(shiftOfRoom(frame.document, *frame.pointer))));
        list.setOpacity(0.9);
    }
    for (const Entity& entity : previewOf(frame.document, options, *frame.pointer, tool.stamp))
        drawEntity(list, entity, ghost);
    weaver::paint(painter, list, frame.viewport.plain());
}

void paintFeedback(QPainter& painter, const CanvasFrame& frame, const Feedback& feedback)
{
    painter.setBrush(theme::faded(theme::kCyan, 24));
    painter.setPen(theme::kCyan);
    if (feedback.marquee)
        painter.drawRect(frame.onScreen(*feedback.marquee));
    if (feedback.link) {
        const Entity* target = frame.document.level().find(feedback.linkTarget);
        painter.setPen(QPen{target != nullptr ? theme::kGood : theme::kCyan, 2});
        const QPointF from = frame.viewport.toPixels(feedback.link->p1());
        const QPointF to = frame.viewport.toPixels(feedback.link->p2());
        painter.drawLine(from, to);
        painter.drawEllipse(from, 4, 4);
        painter.drawEllipse(to, 4, 4);
        if (target != nullptr)
            painter.drawRoundedRect(grown(frame.onScreen(*target), 3), 4, 4);
    }
    if (!feedback.label.isEmpty()) {
        const double half = painter.fontMetrics().horizontalAdvance(feedback.label) / 2.0 + 10;
        const QPointF at = frame.viewport.toPixels(frame.pointer->at) + QPointF{half + 8, 30};
        paintTag(
            painter,
            {std::min(at.x(), frame.screen.right() - half), std::min(at.y(), frame.screen.bottom() - 14)},
            feedback.label, theme::kText);
    }
}

} // namespace

/// What a gesture has to show, or what a click would place.
void paintGestureOverlay(QPainter& painter, const CanvasFrame& frame)
{
    if (!frame.pointer)
        return;
    if (frame.feedback != nullptr)
        paintFeedback(painter, frame, *frame.feedback);
    else if (frame.workspace.tool().kind == ToolKind::Place)
        paintStamp(painter, frame);
}

} // namespace weaver
