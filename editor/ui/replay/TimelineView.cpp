#include "editor/ui/replay/TimelineView.h"

#include "editor/replay/StateText.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/sim/ReplayEdits.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace weaver {

TimelineView::TimelineView()
{
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TimelineView::follow(ReplayBench* bench)
{
    if (std::exchange(m_bench, bench) != bench) {
        m_drag = Drag::None;
        m_sweep.reset();
        m_scale.showAll();
    }
    rescale();
}

void TimelineView::followPlayhead()
{
    if (m_bench != nullptr && m_drag == Drag::None)
        m_scale.reveal(m_bench->playhead());
    update();
}

void TimelineView::addKey(QKeyCombination key, QAction* action)
{
    m_keys.emplace_back(key, action);
}

std::pair<Tick, Tick> TimelineView::chosenTicks() const
{
    return m_sweep && !m_sweep->button ? std::pair{m_sweep->from, m_sweep->to}
                                       : std::pair{m_bench->playhead(), m_bench->playhead() + 1};
}

QSize TimelineView::minimumSizeHint() const
{
    return {280,
            static_cast<int>(TimelineLayout::kLanesTop + kAllButtons.size() * TimelineLayout::kLeastLane)};
}

void TimelineView::rescale()
{
    m_scale.setExtent(m_bench != nullptr ? m_bench->replay().length() : 0,
                      width() - TimelineLayout::kGutter - TimelineLayout::kFlagRoom);
    update();
}

double TimelineView::tickAt(QPointF place) const
{
    return m_scale.tickAt(std::clamp(place.x() - TimelineLayout::kGutter, 0.0, m_scale.width()));
}

std::optional<Button> TimelineView::laneAt(QPointF place) const
{
    for (const Button button : kAllButtons)
        if (TimelineLayout{size()}.lane(button).contains(place))
            return button;
    return std::nullopt;
}

Tick TimelineView::scrubTickAt(QPointF place) const
{
    const auto isOnFlag = [&](Tick tick) {
        const double past = place.x() - TimelineLayout::kGutter - m_scale.xOf(tick);
        return m_drag == Drag::None && place.y() < TimelineLayout::kRuler && past >= -2 && past <= 17;
    };
    for (const ReplayNote& note : m_bench->replay().notes)
        if (isOnFlag(note.tick))
            return note.tick;
    if (const Timeline* timeline = m_bench->timeline();
        timeline != nullptr && timeline->result().drift && isOnFlag(timeline->result().drift->tick))
        return timeline->result().drift->tick;
    return static_cast<Tick>(std::lround(tickAt(place)));
}

QString TimelineView::tipAt(QPointF place) const
{
    constexpr qsizetype kMostLines = 8;
    const Tick tick = scrubTickAt(place);
    QStringList lines{QStringLiteral("Tick %1").arg(tick)};
    for (const ReplayNote& note : m_bench->replay().notes)
        if (note.tick == tick)
            lines.append(qtText(note.text));
    if (m_bench->timeline() != nullptr && !laneAt(place))
        for (const Timeline::Mark& mark : m_bench->timeline()->marks())
            if (std::abs(m_scale.xOf(mark.tick) - m_scale.xOf(tick)) < 7 && lines.size() < kMostLines)
                lines.append(QStringLiteral("%1 at %2").arg(qtText(labelOf(mark.kind))).arg(mark.tick));
    return plainTip(lines.join(u'\n'));
}

bool TimelineView::takeKey(QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape && m_sweep) {
        if (event.type() == QEvent::KeyPress) {
            m_sweep.reset();
            m_drag = Drag::None;
            update();
        }
        return true;
    }
    const QKeyCombination pressed{event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())};
    const auto found = std::ranges::find_if(m_keys, [&](const auto& key) { return key.first == pressed; });
    if (found != m_keys.end() && event.type() == QEvent::KeyPress && m_drag == Drag::None &&
        found->second->isEnabled())
        found->second->trigger();
    return found != m_keys.end();
}

bool TimelineView::event(QEvent* event)
{
    if (m_bench == nullptr)
        return QWidget::event(event);
    if ((event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) &&
        takeKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), tipAt(help->pos()), this);
        return true;
    }
    return QWidget::event(event);
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bench == nullptr)
        return;
    QPainter painter{this};
    painter.save();
    paintTimeline(painter, {size()}, m_scale, *m_bench, m_sweep);
    painter.restore();
    // It shows that keys go to the replay now, and not to the level.
    painter.setPen(hasFocus() ? theme::kCyan : theme::kLine);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    rescale();
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (m_bench == nullptr || m_drag != Drag::None || event->button() == Qt::RightButton)
        return;
    m_lastX = event->position().x();
    if (event->button() != Qt::LeftButton) {
        m_drag = Drag::Pan;
        return;
    }
    m_sweep.reset();
    const std::optional<Button> lane = laneAt(event->position());
    const bool selects = event->modifiers().testFlag(Qt::ShiftModifier);
    if (!lane && !selects) {
        if (event->position().x() >= TimelineLayout::kGutter - 6) {
            m_bench->seek(scrubTickAt(event->position()));
            m_drag = Drag::Scrub;
        }
        return;
    }
    m_drag = Drag::Sweep;
    m_anchor = static_cast<Tick>(tickAt(event->position()));
    m_sweep = {m_anchor, m_anchor + 1, selects ? std::nullopt : lane,
               lane && !inputAt(m_bench->replay(), m_anchor).has(*lane)};
    update();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    const double moved = event->position().x() - std::exchange(m_lastX, event->position().x());
    if (m_drag == Drag::Pan) {
        m_scale.panBy(-moved);
    } else if (m_drag == Drag::Scrub) {
        m_bench->seek(scrubTickAt(event->position()));
    } else if (m_drag == Drag::Sweep) {
        const auto here = static_cast<Tick>(tickAt(event->position()));
        m_sweep->from = std::min(m_anchor, here);
        m_sweep->to = std::max(m_anchor, here) + 1;
    }
    update();
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_drag, Drag::None) != Drag::Sweep || !m_sweep->button)
        return;
    const Sweep sweep = *std::exchange(m_sweep, std::nullopt);
    m_bench->editInputs((sweep.held ? "Hold " : "Let go of ") + qtText(nameOf(*sweep.button)),
                        withButton(m_bench->replay(), *sweep.button, sweep.from, sweep.to, sweep.held));
    update();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (turn.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier))
        m_scale.panBy(-(turn.x() + turn.y()));
    else
        m_scale.zoomAt(event->position().x() - TimelineLayout::kGutter, std::pow(1.4, turn.y() / 120.0));
    update();
}

} // namespace weaver
