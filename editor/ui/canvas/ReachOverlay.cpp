#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/sim/Names.h"

#include <QPainter>

namespace weaver {
namespace {

/// Marks each surface by who may come to stand on it. It shows when asked, in a drag, and, with the air that
/// can be reached shaded too, while the level cannot be won.
class ReachOverlay {
public:
    void operator()(QPainter& painter, const CanvasFrame& frame)
    {
        const auto& reach = frame.proving.reach;
        const ViewOptions& view = frame.workspace.viewOptions;
        const bool stuck = frame.proving.proof && frame.proving.proof->verdict == Verdict::Unsolvable;
        const bool dragging = frame.feedback != nullptr &&
                              (frame.feedback->cells || (!frame.feedback->subject.empty() && view.arcs));
        if (!reach || !reach->complete || reach->surfaces.empty() || frame.crowded ||
            !(view.reach || stuck || dragging))
            return;
        if (view.reach || (stuck && !dragging))
            paintRegions(painter, frame, *reach);
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Surface& surface : reach->surfaces)
            paintSurface(painter, frame, surface);
        paintLegend(painter, frame, *reach);
    }

private:
    /// Each actor has its own dashes and its own height, so colour is not the only sign. A line is thin where
    /// it takes a cast to get there.
    static QPen penOf(std::optional<Actor> actor, bool needsCast = false)
    {
        const std::array<QList<double>, kActorCount> dashes{{{}, {10, 4}, {8, 3, 2, 3}}};
        const double width = needsCast ? 1 : 2;
        QPen pen{actor ? theme::ofActor(*actor) : theme::kBad, width, Qt::SolidLine, Qt::FlatCap};
        QList<double> pattern = actor ? dashes[indexOf(*actor)] : QList<double>{2, 4};
        for (double& length : pattern)
            length /= width;
        if (!pattern.empty())
            pen.setDashPattern(pattern);
        return pen;
    }

    void paintRegions(QPainter& painter, const CanvasFrame& frame, const Reach& reach)
    {
        // The boxes overlap, so they are joined in a mask and shaded once.
        if (m_mask.size() != frame.screen.size().toSize())
            m_mask = QImage{frame.screen.size().toSize(), QImage::Format_ARGB32_Premultiplied};
        m_mask.fill(Qt::transparent);
        QPainter mask{&m_mask};
        const QRectF bounds = rectOf(frame.document.level().properties().bounds()) & frame.visible;
        for (const std::vector<Box>& boxes : reach.regions)
            for (const Box& box : boxes)
                if (const QRectF shown = rectOf(box) & bounds; !shown.isEmpty())
                    mask.fillRect(frame.viewport.snapped(shown), theme::kCyan);
        mask.end();
        painter.setOpacity(0.08);
        painter.drawImage(0, 0, m_mask);
        painter.setOpacity(1);
    }

    static void paintSurface(QPainter& painter, const CanvasFrame& frame, const Surface& surface)
    {
        const QRectF line =
            frame.onScreen(rectOf(Box{surface.left, surface.y, surface.right, surface.y + 1}));
        if (line.isEmpty())
            return;
        const auto draw = [&](std::optional<Actor> actor) {
            const double y = line.top() + 2 + 3 * static_cast<double>(actor ? indexOf(*actor) : 0);
            painter.setPen(penOf(actor, actor && surface.needsCast[indexOf(*actor)]));
            painter.drawLine(QLineF{line.left(), y, line.right(), y});
        };
        for (const Actor actor : kAllActors)
            if (surface.reachedBy[indexOf(actor)])
                draw(actor);
        if (std::ranges::count(surface.reachedBy, true) == 0)
            draw(std::nullopt);
    }

    static void paintLegend(QPainter& painter, const CanvasFrame& frame, const Reach& reach)
    {
        std::vector<std::pair<QString, QPen>> entries;
        for (const Actor actor : kAllActors)
            if (frame.document.holds(typeOf(actor)))
                entries.emplace_back(qtText(specOf(typeOf(actor)).label), penOf(actor));
        entries.emplace_back("Nobody", penOf(std::nullopt));
        if (std::ranges::any_of(reach.surfaces, [](const Surface& any) {
                return std::ranges::count(any.needsCast, true) > 0;
            }))
            entries.emplace_back("Thin: needs a cast", QPen{theme::kDim, 1});

        constexpr int kSample = 24;
        constexpr int kGap = 6;
        const QString title = "Reached by";
        const auto widthOf = [&](const QString& text) {
            return painter.fontMetrics().horizontalAdvance(text) + 2 * kGap;
        };
        int width = kGap + widthOf(title);
        for (const auto& [name, pen] : entries)
            width += kSample + kGap + widthOf(name);
        painter.fillRect(QRect{8, 8, width, 24}, theme::faded(theme::kPanel, 235));

        int x = 8 + kGap;
        const auto write = [&](const QString& text, const QColor& colour) {
            painter.setPen(colour);
            painter.drawText(QRect{x, 8, widthOf(text), 24}, Qt::AlignVCenter, text);
            x += widthOf(text);
        };
        write(title, theme::kDim);
        for (const auto& [name, pen] : entries) {
            painter.setPen(pen);
            painter.drawLine(x, 20, x + kSample, 20);
            x += kSample + kGap;
            write(name, theme::kText);
        }
    }

    QImage m_mask;
};

} // namespace

CanvasOverlay makeReachOverlay()
{
    return ReachOverlay{};
}

} // namespace weaver
