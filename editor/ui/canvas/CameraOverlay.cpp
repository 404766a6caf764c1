#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/level/RoomAreas.h"
#include "shared/qt/QtGeometry.h"
#include "shared/scene/DrawList.h"

#include <QPainter>

namespace weaver {

/// What a player sees who stands at the pointer, or at the first selected piece while the mouse is elsewhere.
void paintCameraOverlay(QPainter& painter, const CanvasFrame& frame)
{
    if (!frame.workspace.viewOptions.camera)
        return;
    QPointF focus = frame.visible.center();
    if (frame.pointer)
        focus = frame.pointer->at;
    else if (!frame.document.selection().empty())
        focus = rectOf(frame.document.entity(frame.document.selection().front())).center();
    const Room* room = roomAround(frame.document.level().properties(), inUnits(Rect::at(fromQt(focus), {})));
    const QRectF view = frame.onScreen(room != nullptr ? rectOf(room->area->box())
                                                       : around(focus, kScreenTilesWide, kScreenTilesHigh));
    for (const QRect& unseen : QRegion{frame.screen.toRect()}.subtracted(view.toRect()))
        painter.fillRect(unseen, theme::faded(theme::kOutside, 120));
    painter.setPen(QPen{theme::kDim, 1, Qt::DashLine});
    painter.drawRect(view);
    paintTag(painter, {view.center().x(), view.top()}, room != nullptr ? "The room's area" : "One screen",
             theme::kDim);
}

} // namespace weaver
