// A playtest's heat map on the canvas, and the pointer's work on its spots.

#include "editor/playtest/Wording.h"
#include "editor/report/HeatMap.h"
#include "editor/ui/canvas/Canvas.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/qt/QtText.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace weaver {
namespace {

/// Null unless there is one to draw.
std::shared_ptr<const playtest::Playtest> shownPlaytest(const Workspace& workspace)
{
    if (workspace.current() == nullptr || !workspace.viewOptions.playtest)
        return nullptr;
    const auto& result = workspace.current()->playtest().result();
    return result && !result->runs.empty() ? result : nullptr;
}

class SpotsOverlay {
public:
    void operator()(QPainter& painter, const CanvasFrame& frame)
    {
        const auto shown = shownPlaytest(frame.workspace);
        if (!shown)
            return;
        const OpenPlaytest& open = frame.workspace.current()->playtest();
        painter.setOpacity(frame.feedback != nullptr ? 0.4 : 1);
        const bool points = frame.pointer && frame.workspace.tool().kind == ToolKind::Select;
        const auto isLit = [&](const playtest::Marker& marker) {
            return marker.spot == open.chosenSpot() ||
                   (points && marker.rect.contains(frame.viewport.toPixels(frame.pointer->at)));
        };
        paintMarkers(painter, *shown, layOutMarkers(*shown, frame.viewport, frame.screen), isLit);
        painter.setOpacity(1);
        paintLegend(painter, frame, shown, open.isOfEarlierVersion());
    }

private:
    /// At the lower left, clear of the overview.
    void paintLegend(QPainter& painter, const CanvasFrame& frame,
                     const std::shared_ptr<const playtest::Playtest>& shown, bool isEarlier)
    {
        const int width = std::max(static_cast<int>(frame.screen.width()) - 310, 220);
        const std::tuple wanted{shown->runs.size(), width, painter.device()->devicePixelRatio()};
        if (std::exchange(m_legendFor, wanted) != wanted)
            m_legend = playtest::legendOf(*shown, width, std::get<2>(wanted));
        const QPointF corner{8, frame.screen.bottom() - m_legend.deviceIndependentSize().height() - 10};
        painter.drawImage(corner, m_legend);
        const QString warning = "These runs are from before your edits";
        if (isEarlier)
            paintTag(painter,
                     corner + QPointF{painter.fontMetrics().horizontalAdvance(warning) / 2.0 + 6, -14},
                     warning, theme::kWarning);
    }

    QImage m_legend;
    std::tuple<std::size_t, int, double> m_legendFor;
};

/// With the Select tool, a plain click on a marker is the marker's. With Shift or Ctrl it goes to the piece.
class SpotPicker : public QObject {
public:
    SpotPicker(Canvas& canvas, const Workspace& workspace)
        : QObject(&canvas), m_canvas(canvas), m_workspace(workspace)
    {
        canvas.installEventFilter(this);
        connect(&canvas.openLevel().playtest(), &OpenPlaytest::changed, this, [&canvas] { canvas.update(); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ToolTip) {
            const auto* help = static_cast<QHelpEvent*>(event);
            const auto index = spotAt(help->pos());
            if (!index)
                return false;
            const playtest::Playtest& shown = *m_canvas.openLevel().playtest().result();
            const playtest::Spot& spot = shown.spots[*index];
            QToolTip::showText(help->globalPos(),
                               plainTip(qtText(titleOf(spot) + ": " + describe(spot, *shown.world)) +
                                        "\nClick to open these runs"),
                               &m_canvas);
            return true;
        }
        if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
            return false;
        const auto* press = static_cast<QMouseEvent*>(event);
        const bool plain = press->buttons() == Qt::LeftButton && press->modifiers() == Qt::NoModifier &&
                           m_canvas.cursor().shape() == Qt::ArrowCursor;
        const auto index = plain ? spotAt(press->position()) : std::nullopt;
        if (index && event->type() == QEvent::MouseButtonPress)
            emit m_canvas.openLevel().playtest().spotClicked(*index);
        return index.has_value();
    }

private:
    std::optional<std::size_t> spotAt(QPointF pixels) const
    {
        if (const auto shown = shownPlaytest(m_workspace);
            shown && m_workspace.tool().kind == ToolKind::Select)
            for (const playtest::Marker& marker :
                 playtest::layOutMarkers(*shown, m_canvas.viewport(), m_canvas.rect()))
                if (marker.rect.contains(pixels))
                    return marker.spot;
        return std::nullopt;
    }

    Canvas& m_canvas;
    const Workspace& m_workspace;
};

} // namespace

void paintVisitsOverlay(QPainter& painter, const CanvasFrame& frame)
{
    const auto shown = shownPlaytest(frame.workspace);
    if (!shown)
        return;
    // It steps back for a gesture, and for the run on the bench.
    OpenLevel& level = *frame.workspace.current();
    const bool recedes = frame.feedback != nullptr || level.bench().isOpen();
    painter.setOpacity(recedes ? 0.35 : level.playtest().isOfEarlierVersion() ? 0.6 : 1);
    paintVisits(painter, *shown, frame.viewport, frame.screen);
}

CanvasOverlay makeSpotsOverlay()
{
    return SpotsOverlay{};
}

void addSpotPicker(Canvas& canvas, const Workspace& workspace)
{
    new SpotPicker{canvas, workspace};
}

} // namespace weaver
