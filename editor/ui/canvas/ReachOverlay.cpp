#include "editor/tools/Words.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/sim/Names.h"

#include <QPainter>

namespace weaver {
namespace {

/// Marks each surface by who may come to stand on it. It shows when asked, in a drag, and, with the air that
/// can be reached shaded too, while the level cannot be won.
class ReachOverlay : public CanvasOverlay {
public:
    void paint(QPainter& painter, const CanvasFrame& frame) override
    {
        const auto& reach = frame.proving.reach;
        const ViewOptions& view = frame.workspace.viewOptions;
        const bool stuck = frame.proving.proof && frame.proving.proof->verdict == Verdict::Unsolvable;
        const bool dragging = frame.feedback != nullptr && !frame.feedback->subject.empty() && view.arcs;
        if (!reach || !reach->complete || reach->surfaces.empty() || frame.crowded ||
            !(view.reach || stuck || dragging))
            return;
        if (view.reach || (stuck && !dragging))
            paintRegions(painter, frame, *reach);
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Surface& surface : reach->surfaces)
            paintSurface(painter, frame, surface);
        paintLegend(painter, frame);
    }

private:
    static QPen penOf(std::optional<Actor> actor)
    {
        return actor ? QPen{theme::ofActor(*actor), 2, Qt::SolidLine, Qt::FlatCap}
                     : QPen{theme::kBad, 2, Qt::DotLine, Qt::FlatCap};
    }

    void paintRegions(QPainter& painter, const CanvasFrame& frame, const Reach& reach)
    {
        // The boxes overlap, so they are joined in a mask and shaded once.
        if (m_mask.size() != frame.screen.size().toSize())
            m_mask = QImage{frame.screen.size().toSize(), QImage::Format_ARGB32_Premultiplied};
        m_mask.fill(Qt::transparent);
        QPainter mask{&m_mask};
        const QRectF bounds = inTiles(frame.document.level().properties().bounds()) & frame.visible;
        for (const std::vector<Box>& boxes : reach.regions)
            for (const Box& box : boxes)
                if (const QRectF shown = inTiles(box) & bounds; !shown.isEmpty())
                    mask.fillRect(frame.viewport.snapped(shown), theme::kCyan);
        mask.end();
        painter.setOpacity(0.08);
        painter.drawImage(0, 0, m_mask);
        painter.setOpacity(1);
    }

    static void paintSurface(QPainter& painter, const CanvasFrame& frame, const Surface& surface)
    {
        const QRectF line =
            frame.onScreen(inTiles(Box{surface.left, surface.y, surface.right, surface.y + 1}));
        if (line.isEmpty())
            return;
        const auto draw = [&](std::optional<Actor> actor) {
            // Each actor has its own height, so colour is not the only sign.
            const double y = line.top() + 2 + 3 * static_cast<double>(actor ? indexOf(*actor) : 0);
            painter.setPen(penOf(actor));
            painter.drawLine(QLineF{line.left(), y, line.right(), y});
        };
        for (const Actor actor : kAllActors)
            if (surface.reachedBy[indexOf(actor)])
                draw(actor);
        if (std::ranges::count(surface.reachedBy, true) == 0)
            draw(std::nullopt);
    }

    static void paintLegend(QPainter& painter, const CanvasFrame& frame)
    {
        std::vector<std::pair<QString, std::optional<Actor>>> entries;
        for (const Actor actor : kAllActors)
            if (frame.document.holds(typeOf(actor)))
                entries.emplace_back(qtText(specOf(typeOf(actor)).label), actor);
        entries.emplace_back("Nobody", std::nullopt);

        constexpr int kEntryWidth = 84;
        painter.fillRect(QRect{8, 8, 92 + kEntryWidth * static_cast<int>(entries.size()), 24},
                         theme::faded(theme::kPanel, 235));
        painter.setPen(theme::kDim);
        painter.drawText(QRect{16, 8, 84, 24}, Qt::AlignVCenter, "Reached by");
        for (int x = 98; const auto& [name, actor] : entries) {
            painter.setPen(penOf(actor));
            painter.drawLine(x, 20, x + 16, 20);
            painter.setPen(theme::kText);
            painter.drawText(QRect{x + 21, 8, kEntryWidth, 24}, Qt::AlignVCenter, name);
            x += kEntryWidth;
        }
    }

    QImage m_mask;
};

} // namespace

std::unique_ptr<CanvasOverlay> makeReachOverlay()
{
    return std::make_unique<ReachOverlay>();
}

} // namespace weaver
