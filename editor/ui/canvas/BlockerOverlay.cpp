#include "editor/audit/Sentence.h"
#include "editor/proof/BlockerWords.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"
#include "editor/ui/VerdictBadge.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace weaver {
namespace {

void outlinePiece(QPainter& painter, const CanvasFrame& frame, const std::string& id, const QColor& colour)
{
    const Level& level = frame.analysis.world ? frame.analysis.world->level() : frame.document.level();
    if (const Entity* entity = level.find(id)) {
        painter.setPen(QPen{theme::faded(colour, 200), 1.5});
        painter.setBrush(theme::faded(colour, 30));
        painter.drawRect(frame.onScreen(*entity));
    }
}

/// The actor's best jump is dashed, in its own colour, and what is then left to go is solid red.
void paintMiss(QPainter& painter, const CanvasFrame& frame, const Blocker& blocker)
{
    const QPointF from = frame.onScreen(blocker.from);
    const QPointF to = frame.onScreen(blocker.to);
    const bool isUpright = blocker.kind == BlockerKind::Height || blocker.kind == BlockerKind::Wall ||
                           (blocker.kind == BlockerKind::Fall &&
                            blocker.from.y - blocker.to.y > std::abs(blocker.to.x - blocker.from.x));
    painter.setBrush(Qt::NoBrush);
    if (blocker.shortBy) {
        const double miss = toTiles(*blocker.shortBy) * frame.viewport.scale;
        const QPointF end =
            to + (isUpright ? QPointF{0, miss} : QPointF{to.x() < from.x() ? miss : -miss, 0});
        const double rise = std::min(std::abs(end.x() - from.x()) / 2, 4 * frame.viewport.scale);
        QPainterPath jump{from};
        jump.quadTo(isUpright ? QPointF{from.x(), end.y()}
                              : QPointF{(from.x() + end.x()) / 2, std::min(from.y(), end.y()) - rise},
                    end);
        painter.setPen(QPen{theme::ofActor(blocker.actor.value_or(Actor::Aria)), 2, Qt::DashLine});
        painter.drawPath(jump);
        const QPointF bar = isUpright ? QPointF{7, 0} : QPointF{0, 7};
        painter.setPen(QPen{theme::kBad, 3, Qt::SolidLine, Qt::FlatCap});
        painter.drawLines({QLineF{end, to}, QLineF{end - bar, end + bar}});
    } else {
        painter.setPen(QPen{theme::kBad, 2, Qt::DashLine});
        painter.drawLine(from, to);
    }
    painter.setPen(QPen{theme::kBad, 2});
    painter.setBrush(theme::kOutside);
    painter.drawEllipse(to, 4.5, 4.5);
    painter.setBrush(theme::kBad);
    painter.drawEllipse(from, 3.5, 3.5);
}

void paintBlocker(QPainter& painter, const CanvasFrame& frame, const Blocker& blocker)
{
    const QString caption = captionOf(blocker);
    if (caption.isEmpty())
        return;
    if (!blocker.entities.empty())
        outlinePiece(painter, frame, blocker.entities.front(), theme::kBad);
    paintMiss(painter, frame, blocker);
    const QRectF area = frame.viewport.toPixels(rectOf(areaOf(blocker)));
    paintPinnedTag(painter, frame, {area.center().x(), area.top() - 14}, caption, theme::kBad);
}

void paintFurthest(QPainter& painter, const CanvasFrame& frame, const Furthest& furthest)
{
    outlinePiece(painter, frame, furthest.next, theme::kWarning);
    const QPointF feet = frame.onScreen(furthest.place);
    const double size = frame.viewport.scale;
    painter.setPen(QPen{theme::kWarning, 2});
    painter.setBrush(theme::faded(theme::kWarning, 60));
    painter.drawRoundedRect(QRectF{feet.x() - size / 3, feet.y() - size, size * 2 / 3, size}, 3, 3);
    paintPinnedTag(painter, frame, feet - QPointF{0, size + 16},
                   frame.proving.proof ? "Furthest attempt" : "Furthest attempt so far", theme::kWarning);
}

void paintBreakage(QPainter& painter, const CanvasFrame& frame, const Breakage& breakage)
{
    const QPointF at = frame.onScreen(breakage.place);
    painter.setPen(QPen{theme::kWarning, 2});
    painter.drawLines(
        {QLineF{at + QPointF{-5, -5}, at + QPointF{5, 5}}, QLineF{at + QPointF{-5, 5}, at + QPointF{5, -5}}});
    if (frame.screen.contains(at))
        paintTag(painter, at + QPointF{-44, -10}, QStringLiteral("tick %1").arg(breakage.tick),
                 theme::kWarning);
    const QString words = painter.fontMetrics().elidedText(qtText(sentenceOf(breakage.describe())),
                                                           Qt::ElideRight, qRound(frame.screen.width()) - 40);
    paintPinnedTag(painter, frame, {0, frame.workspace.viewOptions.slack ? 72.0 : 48.0}, words,
                   theme::kWarning);
}

} // namespace

/// Where a level with no known win goes wrong: its blocker, or the furthest attempt; and where the last route
/// that won now fails.
void paintBlockerOverlay(QPainter& painter, const CanvasFrame& frame)
{
    const Proving& proving = frame.proving;
    // A proposal that is pointed at shows the level as it would be.
    if (frame.mending && frame.mending->pointed)
        return;
    if (proving.breakage && !proving.isSolved())
        paintBreakage(painter, frame, *proving.breakage);
    if (proving.proof && proving.proof->blocker)
        paintBlocker(painter, frame, *proving.proof->blocker);
    if (proving.furthest) {
        paintTrail(painter, frame, proving.attempt);
        paintFurthest(painter, frame, *proving.furthest);
    }
    if (!proving.isSolved() || !proving.evidence.unwonRooms)
        return;
    for (const UnwonRoom& unwon : *proving.evidence.unwonRooms) {
        if (unwon.proof && unwon.proof->blocker)
            paintBlocker(painter, frame, *unwon.proof->blocker);
        if (unwon.proof && unwon.proof->furthest)
            paintFurthest(painter, frame, *unwon.proof->furthest);
    }
}

} // namespace weaver
