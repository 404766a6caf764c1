#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "editor/ui/mend/ProposalShapes.h"

#include <QPainter>

namespace weaver {
namespace {

void paintOutlines(QPainter& painter, const CanvasFrame& frame, const Proposal& proposal,
                   const QColor& colour, bool isPointed)
{
    for (const auto& [before, after] : proposal.outlines) {
        // What goes is hatched.
        if (before && (isPointed || !after)) {
            QRegion gone{frame.onScreen(rectOf(*before)).toRect()};
            if (after)
                gone -= frame.onScreen(rectOf(*after)).toRect();
            for (const QRect& part : gone) {
                painter.fillRect(part, theme::faded(theme::kNavy, 190));
                painter.fillRect(part, QBrush{theme::faded(colour, 130), Qt::BDiagPattern});
            }
        }
        painter.setPen(QPen{colour, 2, isPointed ? Qt::SolidLine : Qt::DashLine});
        painter.setBrush(theme::faded(colour, isPointed ? 70 : 20));
        painter.drawRect(frame.onScreen(rectOf(after ? *after : *before)));
    }
}

} // namespace

/// Each proposal's outline and number; and the route and the slack of the one that is pointed at.
void paintMendOverlay(QPainter& painter, const CanvasFrame& frame)
{
    const std::optional<Mending>& mending = frame.mending;
    if (!mending)
        return;
    for (std::size_t index = mending->proposals.size(); index-- > 0;)
        if (index != mending->pointed)
            paintOutlines(painter, frame, mending->proposals[index], colourOfProposal(index), false);
    if (mending->pointed) {
        const Proposal& pointed = mending->proposals[*mending->pointed];
        paintOutlines(painter, frame, pointed, colourOfProposal(*mending->pointed), true);
        paintTrail(painter, frame, pointed.trail);
        paintSlackWindows(painter, frame, pointed.mend.slack);
    }
    for (std::size_t index = 0; const QPointF place : numberPlacesOf(*mending, frame.viewport)) {
        paintTag(painter, place, QString::number(index + 1), colourOfProposal(index));
        ++index;
    }
}

} // namespace weaver
