#include "editor/ui/movement/FigureSlider.h"

#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/qt/QtText.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace weaver {
namespace {

/// From each end of the widget to its last position, in pixels.
constexpr double kSliderInset = 5;

double stepAbove(double figure, const FigureSpec& spec)
{
    if (spec.whole)
        return 1;
    if (spec.most > 100)
        return figure < 60 ? 1 : figure < 200 ? 5 : figure < 600 ? 20 : 100;
    return figure < 1 || spec.most < 5 ? 0.05 : figure < 10 ? 0.1 : figure < 30 ? 0.5 : 1;
}

std::vector<double> stopsOf(const FigureSpec& spec, double standard)
{
    std::vector<double> stops{spec.least};
    while (stops.back() < spec.most)
        stops.push_back(std::min(tidy(stops.back() + stepAbove(stops.back(), spec)), spec.most));
    if (const auto place = std::ranges::lower_bound(stops, standard); *place != standard)
        stops.insert(place, standard);
    return stops;
}

} // namespace

FigureSlider::FigureSlider(const FigureSpec& spec) : QSlider(Qt::Horizontal), m_spec(spec)
{
    setAccessibleName(qtText(spec.label));
    ignoreTheWheel(this);
    showFigure(spec.least, spec.least);
}

void FigureSlider::showFigure(double figure, double standard)
{
    const QSignalBlocker quiet{this};
    m_stops = stopsOf(m_spec, standard);
    m_standard = standard;
    m_differs = figure != standard;
    setRange(0, static_cast<int>(m_stops.size()) - 1);
    setValue(stopNearest(figure));
    update();
}

QPoint FigureSlider::placeOf(double figure) const
{
    return QPointF{xOfStop(stopNearest(figure)), height() / 2.0}.toPoint();
}

int FigureSlider::stopNearest(double figure) const
{
    const auto distance = [figure](double stop) { return std::abs(stop - figure); };
    return static_cast<int>(std::ranges::min_element(m_stops, {}, distance) - m_stops.begin());
}

double FigureSlider::xOfStop(int stop) const
{
    return kSliderInset + (width() - 2 * kSliderInset) * stop / maximum();
}

void FigureSlider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF handle{xOfStop(value()), height() - kSliderInset};
    const QColor tint = m_differs ? theme::kCyan : theme::kDim;
    painter.setPen(QPen{theme::kLine, 3, Qt::SolidLine, Qt::RoundCap});
    painter.drawLine(QPointF{xOfStop(0), handle.y()}, QPointF{xOfStop(maximum()), handle.y()});
    painter.setPen(QPen{theme::faded(tint, m_differs ? 200 : 110), 3, Qt::SolidLine, Qt::RoundCap});
    painter.drawLine(QPointF{xOfStop(0), handle.y()}, handle);
    painter.fillRect(QRectF{xOfStop(stopNearest(m_standard)) - 1, handle.y() - 3, 2, 6}, theme::kDim);
    const bool isHeld = hasFocus() || isSliderDown();
    painter.setPen(isHeld ? QPen{theme::kText, 1.5} : QPen{Qt::NoPen});
    painter.setBrush(tint);
    painter.drawEllipse(handle, kSliderInset - 1, kSliderInset - 1);

    const QRect words{3, 0, width() - 6, fontMetrics().height()};
    const QString label = qtText(m_spec.label);
    const QString unit = qtText(m_spec.unit);
    painter.setPen(m_differs ? theme::kCyan : theme::kText);
    painter.drawText(words, Qt::AlignVCenter, fontMetrics().elidedText(label, Qt::ElideRight, words.width()));
    painter.setPen(theme::kDim);
    if (fontMetrics().horizontalAdvance(label + ' ' + unit) <= words.width())
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, unit);
}

void FigureSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const double toHandle = xOfStop(value()) - event->position().x();
    const bool isOnTheName = event->position().y() < fontMetrics().height();
    m_grip = isOnTheName || std::abs(toHandle) <= kSliderInset ? toHandle : 0;
    setSliderDown(true);
    mouseMoveEvent(event);
}

void FigureSlider::mouseMoveEvent(QMouseEvent* event)
{
    const double share = (event->position().x() + m_grip - kSliderInset) / (width() - 2 * kSliderInset);
    if (isSliderDown())
        setValue(static_cast<int>(std::lround(share * maximum())));
}

void FigureSlider::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        setSliderDown(false);
    update();
}

} // namespace weaver
