#include "editor/ui/replay/StateView.h"

#include "editor/tools/Words.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

namespace weaver {
namespace {

constexpr int kStateRowHeight = 15;
constexpr int kStateNameWidth = 66;

} // namespace

void StateView::setRows(Rows rows)
{
    m_rows = std::move(rows);
    setMinimumHeight(kStateRowHeight * static_cast<int>(m_rows.size()));
    update();
}

void StateView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    QRect row{6, 0, width() - 6, kStateRowHeight};
    for (const auto& [name, value] : m_rows) {
        const QRect rest = row.adjusted(kStateNameWidth, 0, 0, 0);
        painter.setPen(theme::kDim);
        painter.drawText(row, Qt::AlignVCenter, qtText(name));
        painter.setPen(theme::kText);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(qtText(value), Qt::ElideRight, rest.width()));
        row.translate(0, kStateRowHeight);
    }
}

} // namespace weaver
