#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {
namespace {

/// Size tells the verdicts apart, as well as colour.
void paintPlace(QPainter& painter, QPointF centre, double side, PlaceVerdict verdict)
{
    if (verdict == PlaceVerdict::Kind)
        painter.fillRect(around(centre, side - 1, side - 1), theme::faded(theme::kGood, 85));
    else if (verdict == PlaceVerdict::Won)
        painter.fillRect(around(centre, side * 0.55, side * 0.55), theme::faded(theme::kWarning, 130));
    else if (verdict == PlaceVerdict::Unknown)
        painter.fillRect(around(centre, side * 0.2, side * 0.2), theme::kDim);
}

void paintPlacesLegend(QPainter& painter, const CanvasFrame& frame, bool isFinished)
{
    constexpr int kGap = 8;
    constexpr int kSample = 14;
    const QString title = isFinished ? "With its centre here:" : "With its centre here (searching…):";
    const std::array<std::pair<PlaceVerdict, QString>, 3> entries{{{PlaceVerdict::Kind, "won and kind"},
                                                                   {PlaceVerdict::Won, "won, but tight"},
                                                                   {PlaceVerdict::Unknown, "unknown"}}};
    const auto widthOf = [&](const QString& text) {
        return painter.fontMetrics().horizontalAdvance(text) + kGap;
    };
    int width = kGap + widthOf(title);
    for (const auto& entry : entries)
        width += kSample + kGap + widthOf(entry.second);
    QRectF rest{8, frame.screen.bottom() - 32, static_cast<double>(width), 24};
    painter.fillRect(rest, theme::faded(theme::kPanel, 235));
    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(rest.adjusted(kGap, 0, 0, 0), Qt::AlignVCenter, text);
        rest.setLeft(rest.left() + widthOf(text) + kGap);
    };
    write(title, theme::kDim);
    for (const auto& [verdict, name] : entries) {
        paintPlace(painter, {rest.left() + kSample / 2.0, rest.center().y()}, kSample, verdict);
        rest.setLeft(rest.left() + kSample - kGap / 2.0);
        write(name, theme::kText);
    }
}

} // namespace

/// Shades each place to which the centre of the selected piece could be dragged with the level still won.
void paintDragPlacesOverlay(QPainter& painter, const CanvasFrame& frame)
{
    const DragSurvey& survey = frame.dragSurvey;
    const Entity* piece = survey.subject() ? frame.document.level().find(survey.subject()->id) : nullptr;
    if (piece == nullptr)
        return;
    for (const DragPlace& place : survey.places())
        paintPlace(painter, frame.viewport.toPixels(rectOf(place.rect).center()), frame.viewport.scale,
                   place.verdict);
    painter.setPen(QPen{theme::kText, 1.5});
    painter.setBrush(theme::kOutside);
    painter.drawEllipse(frame.viewport.toPixels(rectOf(*piece).center()), 4, 4);
    paintPlacesLegend(painter, frame, survey.isFinished());
}

} // namespace weaver
