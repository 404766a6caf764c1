#include "editor/ui/docks/StampButton.h"

#include "editor/ui/look/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace weaver {
namespace {

constexpr int kTileWidth = 54;
constexpr int kTileIconSide = 24;
constexpr int kTileLineHeight = 11;

} // namespace

StampButton::StampButton(Workspace& workspace, LevelTabs& tabs, Stamp stamp, const QIcon& icon)
    : m_workspace(workspace), m_tabs(tabs), m_stamp(std::move(stamp))
{
    setObjectName("stamp " + m_stamp.name);
    setAccessibleName(m_stamp.name);
    setIcon(icon);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
    connect(&workspace, &Workspace::toolChanged, this, [this] { update(); });
    connect(this, &QAbstractButton::clicked, this, [this] {
        m_workspace.setTool(isPicked() ? Tool{} : Tool{ToolKind::Place, m_stamp});
        m_tabs.focusCanvas();
    });
}

QSize StampButton::sizeHint() const
{
    if (m_stamp.kind == StampKind::Pattern)
        return {kTileWidth / 2 - 2, kTileIconSide + 4};
    return {kTileWidth, kTileIconSide + 8 + (labelWraps() ? 2 : 1) * kTileLineHeight};
}

QFont StampButton::labelFont() const
{
    QFont small = font();
    small.setPixelSize(10);
    if (!m_stamp.name.contains(' ') && QFontMetrics{small}.horizontalAdvance(m_stamp.name) > kTileWidth - 4)
        small.setPixelSize(9);
    return small;
}

bool StampButton::labelWraps() const
{
    return m_stamp.name.contains(' ') &&
           QFontMetrics{labelFont()}.horizontalAdvance(m_stamp.name) > kTileWidth - 2;
}

bool StampButton::isPicked() const
{
    const Tool& tool = m_workspace.tool();
    return tool.kind == ToolKind::Place && tool.stamp == m_stamp;
}

void StampButton::paintEvent(QPaintEvent* /*event*/)
{

    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isPicked() ? theme::kCyan : underMouse() ? theme::kDim.darker(150) : theme::kRaised);
    painter.setBrush(isPicked() ? theme::kChosen : theme::kNavy);
    painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    if (m_stamp.kind == StampKind::Pattern) {
        icon().paint(&painter, QRect{(width() - 20) / 2, (height() - 20) / 2, 20, 20});
        return;
    }
    const int top = 3 + (height() - sizeHint().height()) / 2;
    const QRect label = rect().adjusted(1, top + kTileIconSide - 1, -1, 1 - top);
    icon().paint(&painter, {(width() - kTileIconSide) / 2, top, kTileIconSide, kTileIconSide});
    painter.setFont(labelFont());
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
