#include "shared/play/EchoGauges.h"

#include "shared/core/Text.h"
#include "shared/play/Overlay.h"
#include "shared/qt/QtText.h"
#include "shared/scene/Colours.h"

#include <QPainter>

namespace weaver {
namespace {

// In pixels, at scale 1.
constexpr QSizeF kSlot{92, 24};
constexpr double kSlotGap = 6;
constexpr double kEchoesLabel = 58;
constexpr double kTimeRoom = 118;

constexpr Tick kTicksPerTenth = kTicksPerSecond / 10;

void paintEmptySlot(QPainter& painter, const QRectF& slot)
{
    painter.setPen(QPen{QColor::fromRgba(colour::kRim), 1, Qt::DashLine});
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(slot, 6, 6);
}

/// From the left: the ghost's mark, its time, and a cross if it goes next. Behind them, a bar that runs down.
void paintSlot(QPainter& painter, const QRectF& slot, const GhostFacts& ghost)
{
    const QRgb tint = colour::faded(ghostColour(ghost.reflected), ghost.solidTicksLeft > 0 ? 1 : 0.5);
    const double share = static_cast<double>(ghost.solidTicksLeft) / kLongestGhostTicks;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(colour::faded(tint, 0.28)));
    painter.drawRoundedRect(slot.adjusted(0, 0, -slot.width() * (1 - share), 0), 6, 6);
    painter.setPen(QColor::fromRgba(tint));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(slot, 6, 6);

    const QPointF mark{slot.left() + 13, slot.center().y()};
    painter.setBrush(QColor::fromRgba(tint));
    if (ghost.reflected)
        painter.drawPolygon(QPolygonF{{0, -7}, {5, 0}, {0, 7}, {-5, 0}}.translated(mark));
    else
        painter.drawEllipse(mark, 4.5, 4.5);

    painter.setPen(QPen{QColor::fromRgba(colour::kWhite), 2, Qt::SolidLine, Qt::RoundCap});
    painter.setFont(overlayFont(13, ghost.solidTicksLeft > 0));
    painter.drawText(slot.adjusted(25, 0, 0, 0), Qt::AlignVCenter,
                     ghost.solidTicksLeft > 0 ? tenthsOfSeconds(ghost.solidTicksLeft) + QStringLiteral(" s")
                                              : QStringLiteral("fading"));
    if (ghost.goesNext) {
        const QPointF cross{slot.right() - 12, slot.center().y()};
        for (const QPointF arm : {QPointF{3.5, 3.5}, QPointF{3.5, -3.5}})
            painter.drawLine(cross - arm, cross + arm);
    }
}

} // namespace

EchoGauges::EchoGauges(QWidget* parent) : QWidget(parent)
{
    hide();
}

void EchoGauges::follow(const World& world, const State& state, Tick ticks)
{
    std::vector<GhostFacts> ghosts;
    for (std::size_t index = 0; index < state.ghosts.size(); ++index) {
        Tick& left = ghosts.emplace_back(factsOfGhost(world, state, index)).solidTicksLeft;
        left = (left + kTicksPerTenth - 1) / kTicksPerTenth * kTicksPerTenth;
    }
    QString time = qtText(formatTime(ticks)).chopped(1);
    if (ghosts == m_ghosts && time == m_time)
        return;
    m_ghosts = std::move(ghosts);
    m_time = std::move(time);
    update();
}

QSize EchoGauges::sizeHint() const
{
    const double slotsWidth = tuning::kMostGhosts * (kSlot.width() + kSlotGap);
    return (QSizeF{kEchoesLabel + slotsWidth + kTimeRoom, kSlot.height() + 2} * m_scale).toSize();
}

void EchoGauges::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_scale, m_scale);
    const QRectF row{{}, QSizeF{size()} / m_scale};
    const bool labelled = width() >= sizeHint().width();

    QRectF timePlace;
    painter.setFont(overlayFont(14, true));
    painter.setPen(QColor::fromRgba(colour::kWhite));
    painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, m_time, &timePlace);
    if (labelled) {
        painter.setFont(overlayFont(14));
        painter.setPen(QColor::fromRgba(colour::kMuted));
        painter.drawText(row, Qt::AlignVCenter, QStringLiteral("Echoes"));
        painter.drawText(row.adjusted(0, 0, -timePlace.width() - 5, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QStringLiteral("Time"));
    }

    QRectF slot{QPointF{labelled ? kEchoesLabel : 1, 1}, kSlot};
    for (std::size_t index = 0; index < tuning::kMostGhosts; ++index) {
        if (index < m_ghosts.size())
            paintSlot(painter, slot, m_ghosts[index]);
        else
            paintEmptySlot(painter, slot);
        slot.translate(kSlot.width() + kSlotGap, 0);
    }
}

} // namespace weaver
