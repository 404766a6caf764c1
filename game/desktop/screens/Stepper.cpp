#include "game/desktop/screens/Stepper.h"

#include "shared/scene/Colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace weaver {

Stepper::Stepper(Card::Choice choice)
    : m_choice(std::move(choice)), m_count(static_cast<int>(m_choice.labels.size()))
{
    setObjectName("small");
    connect(this, &QPushButton::clicked, this, [this] { stepBy(std::exchange(m_pressedEnd, 0)); });
}

void Stepper::refresh()
{
    setText(QString::fromStdString(m_choice.labels.at(static_cast<std::size_t>(m_choice.chosen()))));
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
    const int chosen = m_choice.chosen();
    const int next = step != 0 ? std::clamp(chosen + step, 0, m_count - 1) : (chosen + 1) % m_count;
    if (next != chosen)
        m_choice.choose(next);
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
        const bool more = m_choice.chosen() + side >= 0 && m_choice.chosen() + side < m_count;
        const QRgb tint = colour::faded(hasFocus() ? colour::kNormalWorld : colour::kCyan, more ? 1 : 0.25);
        painter.setPen(QPen{QColor::fromRgba(tint), size * 0.45, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        const QPointF tip{width() / 2.0 + side * (width() / 2.0 - 2.6 * size), height() / 2.0};
        const std::array points{tip - QPointF{side * size, size}, tip, tip - QPointF{side * size, -size}};
        painter.drawPolyline(points.data(), points.size());
    }
}

} // namespace weaver
