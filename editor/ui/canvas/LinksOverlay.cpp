#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/qt/QtText.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Lettering.h"

#include <QPainter>
#include <QPainterPath>

#include <set>

namespace weaver {
namespace {

void paintLink(QPainter& painter, const CanvasFrame& frame, const Entity& source, const Entity& target,
               bool lit)
{
    const LinkName name = *linkNameOf(source);
    const QColor tint = theme::solid(name.first == Field::Lock ? colour::ofLock(name.second)
                                                               : colour::ofChannel(name.second));
    const QPointF from = frame.viewport.toPixels(rectOf(source).center());
    const QPointF to = frame.viewport.toPixels(rectOf(target).center());
    const double rise = std::min(QLineF{from, to}.length() / 4, 5 * frame.viewport.scale);
    const QPointF bend = (from + to) / 2 - QPointF{0, rise};
    QPainterPath bow{from};
    bow.quadTo(bend, to);
    painter.strokePath(bow, lit ? QPen{tint, 2} : QPen{theme::faded(tint, 130), 1, Qt::DashLine});
    if (lit) {
        painter.setPen(QPen{tint, 2});
        painter.setBrush(theme::faded(tint, 40));
        for (const Entity* end : {&source, &target})
            painter.drawRoundedRect(grown(frame.onScreen(*end), 2), 4, 4);
    }
    // Both ends carry the letter, so a short link has no need of a third.
    if (QLineF{from, to}.length() > 90)
        paintTag(painter, (from + 2 * bend + to) / 4,
                 name.first == Field::Lock ? QString::fromStdString(name.second).left(12)
                                           : qtText(letterOf(qtTypesetter(), name.second)),
                 tint);
}

} // namespace

/// A bow from each trigger to its doors, lettered. Hovering or selecting either end lights it and the other.
void paintLinksOverlay(QPainter& painter, const CanvasFrame& frame)
{
    constexpr std::size_t kMostLinks = 60;
    if (frame.crowded)
        return;
    const Document& document = frame.document;
    std::set<std::pair<Row, Row>> links;
    const auto addLinksOf = [&](Row row) {
        const Entity& entity = document.entity(row);
        const LinkRole role = specOf(entity.type).linkRole;
        if (role == LinkRole::None)
            return;
        for (const Row other : document.links().partnersOf(entity)) {
            if (links.size() == kMostLinks)
                return;
            if (!document.has(Mark::Hidden, document.entity(other)))
                links.insert(role == LinkRole::Source ? std::pair{row, other} : std::pair{other, row});
        }
    };
    if (frame.hovered != kNoRow)
        addLinksOf(frame.hovered);
    for (const Row row : frame.rows)
        if (frame.workspace.viewOptions.links || document.isSelected(row))
            addLinksOf(row);

    const auto lights = [&](Row row) { return row == frame.hovered || document.isSelected(row); };
    for (const auto& [source, target] : links)
        paintLink(painter, frame, document.entity(source), document.entity(target),
                  lights(source) || lights(target));
}

} // namespace weaver
