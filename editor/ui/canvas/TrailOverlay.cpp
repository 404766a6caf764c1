#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {
namespace {

/// Where the last run, or the chosen replay, goes in the level as it stands.
class TrailOverlay : public CanvasOverlay {
public:
    void paint(QPainter& painter, const CanvasFrame& frame) override
    {
        const auto& trail = frame.analysis.trail;
        if (!trail || trail->legs.empty() || !frame.workspace.viewOptions.trail)
            return;
        for (const Trail::Leg& leg : trail->legs) {
            painter.setPen(QPen{theme::faded(theme::ofActor(leg.actor), 150), 1.5});
            paintPath(painter, frame, leg.path);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::kBad);
        for (const Point hurt : trail->hurts)
            painter.drawEllipse(frame.onScreen(hurt), 4, 4);
        painter.setBrush(trail->won ? theme::kGood : theme::kWarning);
        painter.drawEllipse(frame.onScreen(trail->legs.back().path.back()), 4, 4);
    }
};

} // namespace

std::unique_ptr<CanvasOverlay> makeTrailOverlay()
{
    return std::make_unique<TrailOverlay>();
}

} // namespace weaver
