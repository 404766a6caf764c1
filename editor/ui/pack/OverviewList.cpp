#include "editor/ui/pack/OverviewList.h"

#include "editor/audit/Sentence.h"
#include "editor/model/Paths.h"
#include "editor/report/Markdown.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace weaver {
namespace {

QString mechanicsText(const Mechanics& mechanics)
{
    QStringList labels;
    for (const Mechanic& mechanic : listOf(mechanics))
        labels << qtText(mechanic.label);
    return labels.isEmpty() ? "nothing" : labels.join("; ");
}

QString whereAndWhat(const LevelSummary& level)
{
    const std::string& room = level.measures->narrowestRoom;
    return qtText(level.narrowest()->action + " at " + exchange::placeText(level.narrowest()->place) +
                  (room.empty() ? "" : ", in " + room));
}

} // namespace

class OverviewList::Heading : public QWidget {
public:
    explicit Heading(const OverviewList& list) : m_list(list) { setFixedHeight(fontMetrics().height() + 12); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter{this};
        painter.fillRect(0, height() - 1, width(), 1, theme::kLine);
        for (const auto& [column, name] : {std::pair{Name, "Level"},
                                           {Outcome, "Verdict and time"},
                                           {Narrowest, "Narrowest decision"},
                                           {Difficulty, "Difficulty"},
                                           {FirstUses, "First uses"}})
            paintText(painter, m_list.cellOf(rect(), column), name, theme::kDim);
    }

private:
    const OverviewList& m_list;
};

OverviewList::OverviewList(OpenPack& pack, PackSurvey& survey, const PackOverview& overview)
    : PackList(pack, survey, std::max(72, 3 * QFontMetrics{QFont{}}.height() + 22)), m_overview(overview)
{
}

QWidget* OverviewList::makeHeading() const
{
    return new Heading{*this};
}

QRect OverviewList::cellOf(const QRect& row, Column column) const
{
    constexpr int kGap = 12;
    // Each column has a least width, and a share of what is left over.
    constexpr std::array<std::pair<int, int>, ColumnCount> kWidths{
        {{46, 0}, {160, 10}, {120, 26}, {122, 6}, {136, 18}, {96, 2}, {160, 38}}};
    int spare = width() - 16;
    for (const auto& [least, share] : kWidths)
        spare -= least;
    int left = 10;
    const auto widthOf = [&](std::size_t index) {
        return kWidths[index].first + std::max(spare, 0) * kWidths[index].second / 100;
    };
    for (std::size_t before = 0; before < column; ++before)
        left += widthOf(before);
    return {left, row.top(), widthOf(column) - kGap, row.height()};
}

void OverviewList::paintLevel(QPainter& painter, const QRect& rect, std::size_t index) const
{
    const LevelSummary& level = m_survey.summary(index);
    const auto paintTwo = [&](Column column, const QString& upper, const QColor& colour,
                              const QString& lower) {
        QRect line = cellOf(rect, column);
        line.setTop(rect.center().y() -
                    (lower.isEmpty() ? fontMetrics().height() / 2 : fontMetrics().height()));
        line.setHeight(fontMetrics().height());
        paintText(painter, line, upper, colour, colour != theme::kDim);
        paintText(painter, line.translated(0, line.height() + 2), lower, theme::kDim);
    };
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme::faded(theme::kLine, 130));
    paintTwo(Number, QString::number(index + 1), theme::kDim, {});
    paintPicture(painter, cellOf(rect, Picture).adjusted(0, 5, 0, -6), level);
    paintTwo(Name, qtText(level.title()), theme::kText,
             level.sketch.name.empty() ? "" : fromPath(level.path.filename()));

    const Standing standing{level};
    QStringList details{level.time() ? secondsOf(*level.time()) : "", qtText(standing.detail)};
    details.removeAll("");
    paintTwo(Outcome, qtText(standing.word), colourOf(standing), details.join(" · "));

    if (const SlackWindow* decision = level.narrowest())
        paintTwo(Narrowest, qtText(windowText(*decision)) + (decision->passes() ? "" : ", under the bar"),
                 decision->passes() ? theme::kText : theme::kBad, whereAndWhat(level));
    else
        paintTwo(Narrowest, !level.measures ? "…" : level.difficulty() ? "None" : "Unknown", theme::kDim, {});
    if (level.difficulty())
        paintTwo(Difficulty, QString::number(*level.difficulty(), 'f', 1), theme::kCyan,
                 counted(level.measures->decisions, "decision"));
    else
        paintTwo(Difficulty, level.measures ? "Unknown" : "…", theme::kDim, {});
    if (index < m_overview.levels.size())
        paintChips(painter, cellOf(rect, FirstUses), m_overview.levels[index].firstUses);
}

void OverviewList::paintChips(QPainter& painter, const QRect& cell, const Mechanics& mechanics) const
{
    constexpr int kPadding = 7;
    constexpr int kGap = 4;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    const QFontMetrics metrics{small};
    const int height = metrics.height() + 3;
    const int lines = (cell.height() - 2) / (height + kGap);

    std::vector<std::pair<QRect, QString>> chips;
    QPoint next;
    const std::vector<Mechanic> all = listOf(mechanics);
    for (std::size_t index = 0; index < all.size(); ++index) {
        QString text = qtText(all[index].label);
        const auto widthOf = [&] {
            return std::min(metrics.horizontalAdvance(text) + 2 * kPadding + 2, cell.width());
        };
        if (next.x() + widthOf() > cell.width() && next.y() / (height + kGap) + 1 < lines)
            next = {0, next.y() + height + kGap};
        // The last line keeps room for a chip that counts the rest.
        const bool isLastLine = next.y() / (height + kGap) + 1 >= lines;
        const bool isFull =
            isLastLine && next.x() + widthOf() + (index + 1 < all.size() ? 40 : 0) > cell.width();
        if (isFull)
            text = '+' + QString::number(all.size() - index);
        chips.emplace_back(QRect{next, QSize{widthOf(), height}}, text);
        next.rx() += widthOf() + kGap;
        if (isFull)
            break;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPoint{cell.left(), cell.center().y() - (next.y() + height) / 2});
    for (const auto& [chip, text] : chips) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::kWarning, 34));
        painter.drawRoundedRect(chip, height / 2.0, height / 2.0);
        paintText(painter, chip.adjusted(kPadding + 1, 0, 1 - kPadding, 0), text,
                  theme::solid(colour::kLight));
    }
}

QString OverviewList::remarkOnAct(std::size_t first) const
{
    const auto act = std::ranges::lower_bound(m_overview.acts, first, {}, &PackOverview::Act::begin);
    if (act == m_overview.acts.end())
        return {};
    return counted(act->end - act->begin, "level") +
           (act->rises ? " · difficulty " + qtText(m_overview.trendOf(*act)) : "");
}

bool OverviewList::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return PackList::viewportEvent(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const QModelIndex under = indexAt(help.pos());
    const int x = help.pos().x();
    if (!under.isValid() || x < cellOf({}, Narrowest).left())
        return PackList::viewportEvent(event);
    const PackRow row = rows()[static_cast<std::size_t>(under.row())];
    const LevelSummary& level = m_survey.summary(row.level);
    QString tip;
    if (!row.isTitle && x >= cellOf({}, FirstUses).left())
        tip = "First uses: " + mechanicsText(m_overview.levels[row.level].firstUses) +
              "\n\nAll that it uses: " + mechanicsText(level.mechanics());
    else if (!row.isTitle && level.narrowest() != nullptr)
        tip =
            QString{"%1: %2. The bar is %3."}.arg(qtText(windowText(*level.narrowest())), whereAndWhat(level),
                                                  QString::number(level.narrowest()->bar));
    else if (!row.isTitle && level.measures)
        tip = qtText(sentenceOf(level.measures->whyUnknown));
    QToolTip::showText(help.globalPos(), plainTip(tip), viewport());
    return true;
}

} // namespace weaver
