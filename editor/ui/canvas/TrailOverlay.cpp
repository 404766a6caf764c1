#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/scene/EchoLooks.h"

#include <QPainter>

namespace weaver {
namespace {

/// Each cast is numbered. A ghost that is not reflected keeps to the trail, so only a reflection's way is
/// drawn.
void paintCasts(QPainter& painter, const CanvasFrame& frame, const Trail& trail)
{
    constexpr std::size_t kMostNumbered = 40;
    QPointF lastTag;
    for (std::size_t index = 0; index < trail.casts.size(); ++index) {
        const Trail::Cast& cast = trail.casts[index];
        const QColor tint = theme::solid(ghostColour(cast.reflected));
        const QPointF place = frame.onScreen(cast.place);
        painter.setBrush(Qt::NoBrush);
        if (cast.reflected) {
            painter.setPen(QPen{theme::faded(tint, 170), 1.5, Qt::DotLine});
            paintPath(painter, frame, cast.path);
        }
        painter.setPen(QPen{tint, 1.5});
        if (cast.reflected)
            painter.drawPolygon(QPolygonF{{0, -7}, {6, 0}, {0, 7}, {-6, 0}}.translated(place));
        else
            painter.drawEllipse(place, 5, 5);
        if (trail.casts.size() > kMostNumbered)
            continue;
        // Of two casts from one place, the second is named under the first.
        const QPointF tag = place + QPointF{0, 0.5 * frame.viewport.scale + 32};
        const bool repeats =
            index > 0 && (frame.onScreen(trail.casts[index - 1].place) - place).manhattanLength() < 24;
        lastTag = repeats ? lastTag + QPointF{0, 20} : tag;
        paintTag(painter, lastTag, QStringLiteral("cast %1").arg(index + 1), tint);
    }
}

} // namespace

void paintTrail(QPainter& painter, const CanvasFrame& frame, const Trail& trail)
{
    if (trail.legs.empty())
        return;
    for (const Trail::Leg& leg : trail.legs) {
        painter.setPen(QPen{theme::faded(theme::ofActor(leg.actor), 150), 1.5});
        paintPath(painter, frame, leg.path);
    }
    paintCasts(painter, frame, trail);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::kBad);
    for (const Point hurt : trail.hurts)
        painter.drawEllipse(frame.onScreen(hurt), 4, 4);
    painter.setBrush(trail.won ? theme::kGood : theme::kWarning);
    painter.drawEllipse(frame.onScreen(trail.legs.back().path.back()), 4, 4);
}

/// Where the last run, or the chosen replay, goes in the level as it stands. It gives way to a mend's route.
void paintTrailOverlay(QPainter& painter, const CanvasFrame& frame)
{
    if (frame.analysis.trail && frame.workspace.viewOptions.trail &&
        !(frame.mending && frame.mending->pointed))
        paintTrail(painter, frame, *frame.analysis.trail);
}

} // namespace weaver
