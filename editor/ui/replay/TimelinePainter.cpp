#include "editor/ui/replay/TimelinePainter.h"

#include "editor/tools/Words.h"
#include "editor/ui/look/Theme.h"
#include "shared/core/Text.h"

#include <QPainter>

#include <cmath>

namespace weaver {
namespace {

/// By Button.
constexpr std::array kLaneColours{colour::kSteel,  colour::kSteel,  colour::kCyan, colour::kBlue,
                                  colour::kPurple, colour::kPurple, colour::kGold};

struct MarkLook {
    QColor colour;
    QChar sign;
};

/// Each has a sign as well as a colour.
MarkLook lookOfMark(EventKind kind)
{
    switch (kind) {
    case EventKind::Hurt:
    case EventKind::GameOver:
        return {theme::kBad, u'✖'};
    case EventKind::Won:
        return {theme::kGood, u'★'};
    case EventKind::ShardTaken:
        return {theme::kCyan, u'◆'};
    case EventKind::KeyTaken:
    case EventKind::DoorUnlocked:
        return {theme::kWarning, u'●'};
    case EventKind::CheckpointSet:
        return {theme::kCyan, u'⚑'};
    case EventKind::LanternAlerted:
    case EventKind::FlipRefused:
        return {theme::kBad, u'!'};
    case EventKind::Flipped:
    case EventKind::LanternStunned:
        return {theme::solid(colour::kPurple), u'◐'};
    case EventKind::Cast:
        return {theme::solid(colour::kLight), u'◎'};
    case EventKind::GhostDropped:
        return {theme::solid(colour::kGhost), u'⊗'};
    case EventKind::GhostFaded:
        return {theme::solid(colour::kGhost), u'◌'};
    case EventKind::CrumbleBroke:
        return {theme::kDim, u'▼'};
    case EventKind::DoorsClosed:
        return {theme::kDim, u'□'};
    default:
        return {theme::kGood, u'■'};
    }
}

/// Paints in the lanes' own x, with the painter moved to suit.
class LanesPainter {
public:
    LanesPainter(QPainter& painter, const TimelineLayout& layout, const TimeScale& scale,
                 const ReplayBench& bench)
        : m_painter(painter),
          m_layout(layout),
          m_scale(scale),
          m_bench(bench),
          m_first(static_cast<Tick>(scale.tickAt(0))),
          m_last(static_cast<Tick>(scale.tickAt(scale.width())) + 1)
    {
    }

    void ruler() const
    {
        constexpr std::array kSteps{5,    10,   30,   60,     120,    300,     600,
                                    1800, 3600, 7200, 18'000, 36'000, 108'000, 216'000};
        constexpr double kLabelRoom = 64;
        const auto* const roomy = std::ranges::find_if(
            kSteps, [&](Tick step) { return step * m_scale.pixelsPerTick() >= kLabelRoom; });
        const Tick step = roomy != kSteps.end() ? *roomy : 6 * kSteps.back();
        m_painter.setPen(theme::kDim);
        for (Tick tick = m_first / step * step; tick <= m_last; tick += step) {
            upright(tick, 4, theme::kLine);
            // Zoomed in it counts ticks, and zoomed out it tells the time.
            const QString label =
                step < kTicksPerSecond ? QString::number(tick) : qtText(formatTime(tick)).chopped(3);
            m_painter.drawText(QRectF{m_scale.xOf(tick) + 4, 0, kLabelRoom, TimelineLayout::kRuler},
                               Qt::AlignVCenter, label);
        }
    }

    void lanes() const
    {
        // A column of pixels shows whatever is held in any of its ticks, so a tap is seen at any zoom.
        std::vector<Input> columns(static_cast<std::size_t>(m_scale.width()) + 1);
        const auto columnOf = [&](Tick tick) {
            return static_cast<std::size_t>(std::clamp(m_scale.xOf(tick), 0.0, m_scale.width()));
        };
        Tick start = 0;
        for (const InputRun& run : m_bench.replay().inputs) {
            const Tick from = std::exchange(start, start + run.ticks);
            if (m_scale.xOf(start) <= 0 || from > m_last)
                continue;
            const std::size_t first = columnOf(from);
            for (std::size_t column = first; column < std::max(columnOf(start), first + 1); ++column)
                columns[column] = columns[column].with(run.input);
        }
        for (const Button button : kAllButtons) {
            const QRectF lane = m_layout.lane(button);
            const auto holds = [button](Input input) { return input.has(button); };
            for (auto from = columns.begin();
                 (from = std::find_if(from, columns.end(), holds)) != columns.end();) {
                const auto to = std::find_if_not(from, columns.end(), holds);
                const QRectF bar(static_cast<double>(from - columns.begin()), lane.top() + 2,
                                 std::max(static_cast<double>(to - from), 2.0), lane.height() - 4);
                m_painter.fillRect(bar, theme::solid(kLaneColours[static_cast<std::size_t>(button)]));
                from = to;
            }
        }
        constexpr double kCountableTick = 7;
        for (Tick tick = m_first; m_scale.pixelsPerTick() >= kCountableTick && tick <= m_last; ++tick)
            upright(tick, TimelineLayout::kLanesTop, theme::faded(theme::kOutside, 150));
    }

    void marks(const Timeline& timeline) const
    {
        // Inputs after a win or a Game Over are never played.
        m_painter.fillRect(span(timeline.end(), m_last + 1, TimelineLayout::kRuler),
                           theme::faded(theme::kOutside, 170));
        const auto all = timeline.marks();
        double lastX = -10;
        for (auto mark = std::ranges::lower_bound(all, m_first, {}, &Timeline::Mark::tick);
             mark != all.end() && mark->tick <= m_last; ++mark) {
            const double x = m_scale.xOf(mark->tick);
            const bool matters = mark->kind >= EventKind::Hurt || mark->kind == EventKind::Cast;
            if (x - lastX < (matters ? 1 : 7) && mark + 1 != all.end())
                continue;
            lastX = x;
            const auto [tint, sign] = lookOfMark(mark->kind);
            m_painter.setPen(tint);
            m_painter.drawText(QRectF{x - 10, TimelineLayout::kRuler, 20, TimelineLayout::kMarks},
                               Qt::AlignCenter, sign);
        }
        if (const auto& drift = timeline.result().drift)
            flag(drift->tick, theme::kBad, QStringLiteral("≠"));
    }

    void notes() const
    {
        for (const ReplayNote& note : m_bench.replay().notes)
            if (note.tick >= m_first && note.tick <= m_last)
                flag(note.tick, theme::kWarning, QStringLiteral("✎"));
    }

    void swept(const Sweep& sweep) const
    {
        QRectF area = span(sweep.from, sweep.to, TimelineLayout::kLanesTop);
        if (sweep.button) {
            area.setTop(m_layout.lane(*sweep.button).top() + 1);
            area.setHeight(m_layout.laneHeight() - 2);
        }
        m_painter.fillRect(area, !sweep.button ? theme::faded(theme::kCyan, 60)
                                 : sweep.held  ? theme::kText
                                               : theme::faded(theme::kOutside, 220));
    }

    void playhead() const
    {
        const double x = std::round(m_scale.xOf(m_bench.playhead())) + 0.5;
        upright(m_bench.playhead(), 0, theme::kText);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(theme::kText);
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.drawPolygon(QPolygonF{{x - 6, 0}, {x + 6, 0}, {x, 8}});
    }

private:
    QRectF span(Tick from, Tick to, double top) const
    {
        const auto edge = [&](Tick tick) {
            return std::clamp(m_scale.xOf(tick), -10.0, m_scale.width() + 10);
        };
        return {QPointF{edge(from), top},
                QPointF{std::max(edge(to), edge(from) + 1), m_layout.size.height()}};
    }

    void upright(Tick tick, double top, const QColor& tint) const
    {
        m_painter.fillRect(QRectF{std::round(span(tick, tick, top).left()), top, 1, m_layout.size.height()},
                           tint);
    }

    void flag(Tick tick, const QColor& tint, const QString& sign) const
    {
        const QRectF cloth{std::round(m_scale.xOf(tick)), 2, 17, TimelineLayout::kRuler - 4};
        if (cloth.right() < 0 || cloth.left() > m_scale.width())
            return;
        upright(tick, 2, tint);
        m_painter.fillRect(cloth, tint);
        m_painter.setPen(theme::kOutside);
        m_painter.drawText(cloth, Qt::AlignCenter, sign);
    }

    QPainter& m_painter;
    const TimelineLayout& m_layout;
    const TimeScale& m_scale;
    const ReplayBench& m_bench;
    Tick m_first;
    Tick m_last;
};

} // namespace

void paintTimeline(QPainter& painter, const TimelineLayout& layout, const TimeScale& scale,
                   const ReplayBench& bench, const std::optional<Sweep>& sweep)
{
    QFont small = painter.font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.fillRect(QRectF{{}, layout.size}, theme::kNavy);
    painter.fillRect(QRectF{0, 0, layout.size.width(), TimelineLayout::kRuler}, theme::kRaised);
    painter.setPen(theme::kDim);
    const auto name = [&](double top, double height, const QString& text) {
        painter.drawText(QRectF{0, top, TimelineLayout::kGutter - 9, height},
                         Qt::AlignRight | Qt::AlignVCenter, text);
    };
    name(TimelineLayout::kRuler, TimelineLayout::kMarks, QStringLiteral("events"));
    for (const Button button : kAllButtons) {
        const QRectF lane = layout.lane(button);
        if (static_cast<int>(button) % 2 == 0)
            painter.fillRect(lane.adjusted(-TimelineLayout::kGutter, 0, 0, 0), theme::kPanel);
        name(lane.top(), lane.height(), qtText(nameOf(button)));
    }

    painter.translate(TimelineLayout::kGutter, 0);
    painter.setClipRect(QRectF{-6, 0, layout.size.width(), layout.size.height()});
    const LanesPainter lanes{painter, layout, scale, bench};
    lanes.ruler();
    lanes.lanes();
    if (bench.timeline() != nullptr)
        lanes.marks(*bench.timeline());
    lanes.notes();
    if (sweep)
        lanes.swept(*sweep);
    lanes.playhead();
}

} // namespace weaver
