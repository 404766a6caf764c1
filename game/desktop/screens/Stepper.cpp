#include "game/desktop/screens/Stepper.h"

#include "shared/scene/Colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace weaver {

Stepper::Stepper(QStringList choices, qsizetype chosen, std::function<void(int)> choose)
    : m_choices(std::move(choices)), m_choose(std::move(choose))
{
    setObjectName("small");
    showChoice(chosen);
    connect(this, &QPushButton::clicked, this, [this] { stepBy(std::exchange(m_pressedEnd, 0)); });
}

void Stepper::showChoice(qsizetype chosen)
{
    m_chosen = std::clamp<qsizetype>(chosen, 0, m_choices.size() - 1);
    setText(m_choices[m_chosen]);
}

bool Stepper::take(PadCommand command)
{
    const int step = command == PadCommand::Left ? -1 : command == PadCommand::Right ? 1 : 0;
    if (step != 0)
        stepBy(step);
    return step != 0;
}

void Stepper::stepBy(int step)
{
    const qsizetype before = m_chosen;
    showChoice(step != 0 ? m_chosen + step : (m_chosen + 1) % m_choices.size());
    if (m_chosen != before)
        m_choose(static_cast<int>(m_chosen));
}

void Stepper::mousePressEvent(QMouseEvent* event)
{
    m_pressedEnd = std::clamp(static_cast<int>(3 * event->position().x() / width()) - 1, -1, 1);
    QPushButton::mousePressEvent(event);
}

void Stepper::paintEvent(QPaintEvent* event)
{
    QPushButton::paintEvent(event);
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    const double size = height() * 0.13;
    for (const int side : {-1, 1}) {
        const bool more = m_chosen + side >= 0 && m_chosen + side < m_choices.size();
        const QRgb tint = colour::faded(hasFocus() ? colour::kNormalWorld : colour::kCyan, more ? 1 : 0.25);
        painter.setPen(QPen{QColor::fromRgba(tint), size * 0.45, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        const QPointF tip{width() / 2.0 + side * (width() / 2.0 - 2.6 * size), height() / 2.0};
        const std::array points{tip - QPointF{side * size, size}, tip, tip - QPointF{side * size, -size}};
        painter.drawPolyline(points.data(), points.size());
    }
}

} // namespace weaver
