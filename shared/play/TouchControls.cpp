#include "shared/play/TouchControls.h"

#include "shared/play/Overlay.h"
#include "shared/scene/Colours.h"
#include "shared/scene/DrawList.h"

#include <QPainter>

namespace weaver {
namespace {

/// A finger counts this far from a circle's centre, in radii.
constexpr double kTouchReach = 1.35;

void paintCircle(QPainter& painter, const QRectF& circle, bool held)
{
    const QRgb fill = colour::mixed(colour::kCyan, colour::kBlue, 0.5);
    painter.setPen(QPen{QColor::fromRgba(colour::faded(colour::kCyan, held ? 1 : 0.6)), 2});
    painter.setBrush(QColor::fromRgba(colour::faded(fill, held ? 0.55 : 0.2)));
    painter.drawEllipse(circle);
    painter.setPen(QPen{QColor::fromRgba(colour::kWhite), circle.width() * 0.065, Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin});
}

/// An arrowhead that points along `way`.
void paintArrow(QPainter& painter, const QRectF& circle, QPointF way)
{
    const QPointF along = way * circle.width() * 0.1;
    const QPointF across = along.transposed() * 2;
    const std::array points{circle.center() - along * 0.8 + across, circle.center() + along * 1.2,
                            circle.center() - along * 0.8 - across};
    painter.drawPolyline(points.data(), points.size());
}

} // namespace

TouchControls::TouchControls(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void TouchControls::offer(Input buttons, const QString& actLabel)
{
    m_actLabel = actLabel;
    m_offered = buttons;
    update();
}

Input TouchControls::press(const std::vector<QPointF>& fingers)
{
    Input held;
    for (const QPointF finger : fingers)
        if (const auto button = buttonAt(finger))
            held.set(*button);
    for (const Button button : kAllButtons)
        if (held.has(button) != m_held.has(button))
            update(grown(circleOf(button), 2).toAlignedRect());
    m_held = held;
    return held;
}

double TouchControls::radius() const
{
    return std::clamp(0.078 * std::min(width(), height()), 32.0, 96.0);
}

QRectF TouchControls::circleOf(Button button) const
{
    const double unit = radius();
    const double floor = height() - 0.45 * unit;
    const double right = width() - 0.45 * unit;
    const auto circle = [&](double x, double y, double size) {
        return around({x, y}, 2 * size * unit, 2 * size * unit);
    };
    // A column at the very edge hides the least of what lies ahead.
    const auto aboveJump = [&](int place) {
        return m_offered.has(button) ? circle(right - 0.76 * unit, floor - (3.25 + 1.66 * place) * unit, 0.76)
                                     : QRectF{};
    };
    const int swaps = m_offered.has(Button::Swap) ? 1 : 0;
    const int acts = m_offered.has(Button::Act) ? 1 : 0;
    switch (button) {
    case Button::Left:
        return circle(1.45 * unit, floor - unit, 1);
    case Button::Right:
        return circle(3.8 * unit, floor - unit, 1);
    case Button::Jump:
        return circle(right - 1.15 * unit, floor - 1.15 * unit, 1.15);
    case Button::Swap:
        return aboveJump(0);
    case Button::Act:
        return aboveJump(swaps);
    case Button::Mirror:
        return aboveJump(swaps + acts);
    case Button::Respawn:
        break;
    }
    return {};
}

QRectF TouchControls::pauseCircle() const
{
    const double size = 1.3 * radius();
    return {width() - 1.25 * size, 0.25 * size, size, size};
}

QRect TouchControls::clearArea() const
{
    // Between the two hands if there is room for words, and otherwise above them, beside the column.
    const double between = std::max(circleOf(Button::Right).right(), width() - circleOf(Button::Jump).left());
    if (width() - 2 * between >= 7 * radius())
        return QRectF{between, 0, width() - 2 * between, static_cast<double>(height())}.toRect();
    const double beside = 2 * radius();
    return QRectF{beside, 0, width() - 2 * beside, circleOf(Button::Jump).top()}.toRect();
}

std::optional<Button> TouchControls::buttonAt(QPointF place) const
{
    std::optional<Button> nearest;
    double least = kTouchReach;
    for (const Button button : kAllButtons) {
        const QRectF circle = circleOf(button);
        if (circle.isEmpty())
            continue;
        if (const double radii = QLineF{place, circle.center()}.length() * 2 / circle.width();
            radii < least) {
            least = radii;
            nearest = button;
        }
    }
    return nearest;
}

void TouchControls::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(overlayFont(0.36 * radius(), true));
    for (const auto& [button, way] :
         {std::pair{Button::Left, QPointF{-1, 0}}, {Button::Right, {1, 0}}, {Button::Jump, {0, -1}}}) {
        paintCircle(painter, circleOf(button), m_held.has(button));
        paintArrow(painter, circleOf(button), way);
    }
    for (const auto& [button, label] : {std::pair<Button, QString>{Button::Swap, "Swap"},
                                        {Button::Act, m_actLabel},
                                        {Button::Mirror, "Mirror"}}) {
        if (!m_offered.has(button))
            continue;
        paintCircle(painter, circleOf(button), m_held.has(button));
        painter.drawText(circleOf(button), Qt::AlignCenter, label);
    }

    const QRectF pause = pauseCircle();
    paintCircle(painter, pause, false);
    for (const double side : {-0.1, 0.1})
        painter.drawLine(pause.center() + QPointF{side, -0.16} * pause.width(),
                         pause.center() + QPointF{side, 0.16} * pause.width());
}

} // namespace weaver
