#include "editor/ui/docks/StampButton.h"

#include "editor/ui/look/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace weaver {

StampButton::StampButton(Workspace& workspace, LevelTabs& tabs, Stamp stamp, const QIcon& icon)
    : m_workspace(workspace), m_tabs(tabs), m_stamp(std::move(stamp))
{
    setObjectName("stamp " + m_stamp.name);
    setAccessibleName(m_stamp.name);
    setIcon(icon);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::NoFocus);
    connect(&workspace, &Workspace::toolChanged, this, [this] { update(); });
    connect(this, &QAbstractButton::clicked, this, [this] {
        m_workspace.setTool(isPicked() ? Tool{} : Tool{ToolKind::Place, m_stamp});
        m_tabs.focusCanvas();
    });
}

bool StampButton::isPicked() const
{
    const Tool& tool = m_workspace.tool();
    return tool.kind == ToolKind::Place && tool.stamp.entities == m_stamp.entities;
}

void StampButton::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int kIconSide = 26;
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isPicked() ? theme::kCyan : underMouse() ? theme::kDim.darker(150) : theme::kRaised);
    painter.setBrush(isPicked() ? theme::kChosen : theme::kNavy);
    painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    QFont small = font();
    small.setPixelSize(10);
    const QRect label = rect().adjusted(1, kIconSide + 3, -1, -1);
    if (!m_stamp.name.contains(' ') &&
        QFontMetrics{small}.horizontalAdvance(m_stamp.name) > label.width() - 2)
        small.setPixelSize(9);
    const bool wraps = QFontMetrics{small}.horizontalAdvance(m_stamp.name) > label.width();
    icon().paint(&painter, {(width() - kIconSide) / 2, wraps ? 3 : 6, kIconSide, kIconSide});
    painter.setFont(small);
    painter.setPen(isPicked() || underMouse() ? theme::kText : theme::kDim);
    painter.drawText(label, Qt::AlignCenter | Qt::TextWordWrap, m_stamp.name);
}

void StampButton::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->button() == Qt::LeftButton;
    QAbstractButton::mousePressEvent(event);
}

void StampButton::mouseMoveEvent(QMouseEvent* event)
{
    // The mouse stays with this button while it is down. That is steadier than a QDrag, and lets the canvas
    // show the real piece with its jumps.
    if (m_pressed && !m_carrying && !rect().contains(event->position().toPoint())) {
        m_carrying = true;
        setDown(false);
        setCursor(Qt::ClosedHandCursor);
        m_workspace.setTool({});
        setFocus();
    }
    if (Canvas* canvas = m_tabs.canvas(); canvas != nullptr && m_carrying)
        canvas->carry(m_stamp, event->globalPosition(), event->modifiers());
}

void StampButton::mouseReleaseEvent(QMouseEvent* event)
{
    m_pressed = false;
    if (Canvas* canvas = m_tabs.canvas(); canvas != nullptr && m_carrying) {
        canvas->carry(m_stamp, event->globalPosition(), event->modifiers());
        canvas->drop();
    }
    stopCarrying();
    QAbstractButton::mouseReleaseEvent(event);
}

void StampButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || !m_carrying)
        return;
    m_pressed = false;
    stopCarrying();
    if (Canvas* canvas = m_tabs.canvas())
        canvas->cancelGesture();
    m_tabs.focusCanvas();
}

void StampButton::stopCarrying()
{
    m_carrying = false;
    unsetCursor();
}

} // namespace weaver
