#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {

void paintSlackWindows(QPainter& painter, const CanvasFrame& frame, const Slack& slack)
{
    std::vector<const SlackWindow*> windows;
    windows.reserve(slack.decisions.size());
    for (const SlackWindow& window : slack.decisions)
        windows.push_back(&window);
    // The narrowest is labelled first, so that it gets the best place.
    const SlackWindow* narrowest = slack.narrowest ? windows[*slack.narrowest] : nullptr;
    std::ranges::stable_partition(windows, [&](const SlackWindow* one) { return one == narrowest; });

    std::vector<QRectF> taken;
    std::vector<std::pair<QString, QColor>> labels;
    for (const SlackWindow* window : windows) {
        const QColor tint = !window->passes()     ? theme::kBad
                            : window == narrowest ? theme::kWarning
                                                  : theme::kGood;
        const QPointF feet = frame.onScreen(window->place);
        const QRectF band = frame.onScreen(
            rectOf(Box{window->left, window->place.y - kUnitsPerTile / 3, window->right, window->place.y}));
        painter.setPen(theme::faded(tint, 200));
        painter.setBrush(theme::faded(tint, 55));
        if (!band.isEmpty())
            painter.drawRect(band);

        // One that is wider than was measured needs no words.
        if ((window->open && window != narrowest) || !frame.screen.contains(feet))
            continue;
        QString text =
            (window->open ? "≥ " : "") + QString::number(window->window) + ' ' + qtText(nameOf(window->unit));
        if (window == narrowest || frame.viewport.scale >= 20)
            text = qtText(window->action) + ": " + text;
        if (window == narrowest)
            text = "Narrowest, " + text;
        QRectF tag = around(feet - QPointF{0, frame.viewport.scale + 16},
                            painter.fontMetrics().horizontalAdvance(text) + 14, 20);
        tag.moveLeft(std::max(4.0, std::min(tag.left(), frame.screen.right() - tag.width() - 4)));
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(tag); }))
            tag.translate(0, -21);
        taken.push_back(tag);
        labels.emplace_back(text, tint);
        painter.drawLine(feet, {feet.x(), tag.bottom()});
    }
    for (std::size_t index = 0; index < taken.size(); ++index)
        paintTag(painter, taken[index].center(), labels[index].first, labels[index].second);
}

/// The window in which each decision of the kindest route still wins.
void paintSlackOverlay(QPainter& painter, const CanvasFrame& frame)
{
    if (!frame.workspace.viewOptions.slack || (frame.mending && frame.mending->pointed))
        return;
    const auto& slack = frame.proving.slack;
    QString summary = frame.proving.isFinished() ? "no route to measure" : "measuring";
    if (slack) {
        summary = qtText(slack->reason);
        paintSlackWindows(painter, frame, *slack);
    }
    summary = painter.fontMetrics().elidedText("Slack: " + summary, Qt::ElideRight,
                                               qRound(frame.screen.width()) - 40);
    paintTag(painter, {14 + painter.fontMetrics().horizontalAdvance(summary) / 2.0, 48}, summary,
             theme::kDim);
}

} // namespace weaver
