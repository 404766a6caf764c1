#include "editor/report/pack/DifficultyPlot.h"

#include "shared/qt/QtText.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Colours.h"

#include <QPainter>

#include <cmath>

namespace weaver {
namespace {

constexpr QMarginsF kPlotMargins{44, 48, 20, 48};
/// How far an act's band reaches above the field, to hold its title.
constexpr double kBandHead = 40;
constexpr double kWidestBar = 64;
/// A level needs this width for its figure.
constexpr double kRoomySlot = 26;

QColor tinted(Colour rgb, double opacity)
{
    return QColor::fromRgba(colour::faded(rgb, opacity));
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
double roundStep(double least)
{
    double power = 1;
    while (5 * power < least)
        power *= 10;
    return least <= power ? power : least <= 2 * power ? 2 * power : 5 * power;
}

void paintDiamond(QPainter& painter, QPointF at, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor{colour::kGold});
    painter.drawPolygon(QPolygonF{at + QPointF{0, -radius}, at + QPointF{radius, 0}, at + QPointF{0, radius},
                                  at + QPointF{-radius, 0}});
}

} // namespace

DifficultyPlot::DifficultyPlot(const PackOverview& overview, const QRectF& frame)
    : m_overview(overview),
      m_frame(frame),
      m_field(frame.marginsRemoved(kPlotMargins)),
      m_slot(m_field.width() / static_cast<double>(std::max<std::size_t>(overview.levels.size(), 1)))
{
    double most = 1;
    for (const PackOverview::Entry& level : overview.levels)
        most = std::max(most, level.summary->difficulty().value_or(0));
    m_step = roundStep(most / 4);
    m_top = std::ceil(most / m_step) * m_step;
}

QRectF DifficultyPlot::columnOf(std::size_t begin, std::size_t end) const
{
    return {m_field.left() + m_slot * static_cast<double>(begin), m_field.top(),
            m_slot * static_cast<double>(end - begin), m_field.height()};
}

double DifficultyPlot::yOf(double difficulty) const
{
    return m_field.bottom() - m_field.height() * difficulty / m_top;
}

std::optional<std::size_t> DifficultyPlot::levelAt(QPointF point) const
{
    if (m_overview.levels.empty() || m_slot <= 0 || !m_field.adjusted(0, -kBandHead, 0, 24).contains(point))
        return std::nullopt;
    return std::min(static_cast<std::size_t>((point.x() - m_field.left()) / m_slot),
                    m_overview.levels.size() - 1);
}

void DifficultyPlot::paint(QPainter& painter, std::optional<std::size_t> marked) const
{
    painter.save();
    painter.setFont(qtFont({Face::Plain, 11}));
    paintActs(painter);
    if (marked && *marked < m_overview.levels.size()) {
        const double spare = (std::clamp(m_slot, 3.0, 1.6 * kWidestBar) - m_slot) / 2;
        painter.fillRect(columnOf(*marked, *marked + 1).adjusted(-spare, -18, spare, 0),
                         tinted(colour::kWhite, m_slot < 8 ? 0.5 : 0.09));
    }
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_overview.levels.size(); ++index)
        paintLevel(painter, index);
    paintKey(painter);
    painter.restore();
}

void DifficultyPlot::paintActs(QPainter& painter) const
{
    painter.save();
    painter.setFont(qtFont({Face::Bold, 12}));
    painter.setPen(QColor{colour::kWhite});
    for (bool odd = false; const PackOverview::Act& act : m_overview.acts) {
        const QRectF band = columnOf(act.begin, act.end).adjusted(0, -kBandHead, 0, 0);
        const Colour hue = std::exchange(odd, !odd) ? colour::kPurple : colour::kBlue;
        painter.fillRect(band, tinted(hue, 0.1));
        painter.fillRect(QRectF{band.topLeft(), QSizeF{band.width(), 2}}, tinted(hue, 0.8));
        if (const QRectF head{band.left() + 7, band.top() + 4, band.width() - 10, 18}; head.width() > 20)
            painter.drawText(head, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(qtText(act.title).simplified(), Qt::ElideRight,
                                                              static_cast<int>(head.width())));
    }
    painter.restore();
}

void DifficultyPlot::paintAxes(QPainter& painter) const
{
    painter.setPen(QColor{colour::kMuted});
    for (int line = 0; line * m_step <= m_top; ++line) {
        const double y = std::round(yOf(line * m_step));
        painter.fillRect(QRectF{m_field.left(), y, m_field.width(), 1},
                         tinted(colour::kRim, line == 0 ? 1 : 0.25));
        painter.drawText(QRectF{m_frame.left(), y - 8, kPlotMargins.left() - 8, 16},
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(line * m_step));
    }
    const std::size_t count = m_overview.levels.size();
    const auto every = static_cast<std::size_t>(roundStep((count > 99 ? 44 : 20) / std::max(m_slot, 0.001)));
    const double width = std::max(m_slot - 10, 50.0);
    for (std::size_t number = every; number <= count; number += every) {
        const QString name = ". " + qtText(m_overview.levels[number - 1].summary->title()).simplified();
        painter.drawText(
            QRectF{columnOf(number - 1, number).center().x() - width / 2, m_field.bottom() + 11, width, 14},
            Qt::AlignCenter,
            painter.fontMetrics().elidedText(QString::number(number) + (m_slot > 90 ? name : ""),
                                             Qt::ElideRight, static_cast<int>(width)));
    }
}

void DifficultyPlot::paintLevel(QPainter& painter, std::size_t index) const
{
    const LevelSummary& level = *m_overview.levels[index].summary;
    const double x = columnOf(index, index + 1).center().x();
    if (m_overview.levels[index].firstUses.any())
        paintDiamond(painter, {x, m_field.bottom() + 6.5}, 3.5);
    const auto writeAbove = [&](double y, const QString& text, Colour ink) {
        painter.setPen(QColor{ink});
        painter.drawText(QRectF{x - 25, y - 17, 50, 16}, Qt::AlignCenter, text);
    };
    // A level that is still being measured has neither a bar nor a question mark.
    if (level.measures && !level.difficulty()) {
        painter.setPen(QPen{tinted(colour::kGold, 0.6), 1, Qt::DotLine});
        painter.drawLine(QLineF{x, m_field.top(), x, m_field.bottom()});
        writeAbove(m_field.top(), "?", colour::kGold);
    }
    if (!level.difficulty())
        return;

    const double width = m_slot < 4 ? std::max(m_slot, 1.0) : std::min(m_slot * 0.68, kWidestBar);
    const double top = std::min(yOf(*level.difficulty()), m_field.bottom() - 2);
    const Colour hue =
        level.narrowest() != nullptr && !level.narrowest()->passes() ? colour::kRed : colour::kCyan;
    QLinearGradient fill{0, top, 0, m_field.bottom()};
    fill.setStops({{0, tinted(hue, 0.95)}, {1, tinted(hue, 0.4)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    const double radius = m_slot < 8 ? 0 : 2.5;
    painter.drawRoundedRect(QRectF{x - width / 2, top, width, m_field.bottom() - top}, radius, radius);
    if (m_slot >= kRoomySlot)
        writeAbove(top, QString::number(*level.difficulty(), 'f', 1), colour::kWhite);
}

void DifficultyPlot::paintKey(QPainter& painter) const
{
    const double y = m_frame.bottom() - 12;
    double x = m_field.left();
    const auto write = [&](const QString& text, Colour ink, double gap) {
        painter.setPen(QColor{ink});
        const int width = painter.fontMetrics().horizontalAdvance(text);
        painter.drawText(QRectF{x, y - 8, width + 4.0, 16}, Qt::AlignVCenter, text);
        x += width + gap;
    };
    for (const auto& [hue, text] :
         {std::pair{colour::kCyan, "Difficulty"}, {colour::kRed, "Has a decision under the bar"}}) {
        painter.fillRect(QRectF{x, y - 4, 8, 8}, QColor{hue});
        x += 14;
        write(text, colour::kMuted, 20);
    }
    paintDiamond(painter, {x + 4, y}, 4);
    x += 14;
    write("Brings in a mechanic", colour::kMuted, 20);
    write("?", colour::kGold, 6);
    write("Unknown", colour::kMuted, 0);
}

QImage DifficultyPlot::pictureOf(const PackOverview& overview)
{
    QImage image{std::clamp(200 + 36 * static_cast<int>(overview.levels.size()), 720, 1100), 280,
                 QImage::Format_RGB32};
    image.fill(colour::kCard);
    QPainter painter{&image};
    DifficultyPlot{overview, image.rect()}.paint(painter);
    painter.end();
    return image;
}

} // namespace weaver
