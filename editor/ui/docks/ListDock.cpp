#include "editor/ui/docks/ListDock.h"

#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>

namespace weaver {
namespace {

/// An icon, a title that wraps, and the detail under it.
class LineDelegate : public QStyledItemDelegate {
public:
    explicit LineDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int text = heightOf(option, index, Qt::DisplayRole) + heightOf(option, index, Qt::UserRole);
        return {1, std::max(text, m_list->iconSize().height()) + 2 * kPadding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme::kChosen
                                                                                         : theme::kRaised);
        const QPoint corner = option.rect.topLeft() + QPoint{2 * kPadding, kPadding};
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, {corner, m_list->iconSize()});
        QRect text{indent(), corner.y(), textWidth(), option.rect.height()};
        for (const int role : {Qt::DisplayRole, Qt::UserRole}) {
            text.setHeight(heightOf(option, index, role));
            painter->setPen(role == Qt::DisplayRole ? theme::kText
                                                    : index.data(Qt::ForegroundRole).value<QColor>());
            painter->drawText(text, Qt::TextWordWrap, index.data(role).toString());
            text.translate(0, text.height());
        }
    }

private:
    static constexpr int kPadding = 4;

    int indent() const { return m_list->iconSize().width() + 4 * kPadding; }
    int textWidth() const { return std::max(m_list->viewport()->width() - indent() - kPadding, 40); }

    int heightOf(const QStyleOptionViewItem& option, const QModelIndex& index, int role) const
    {
        const QString text = index.data(role).toString();
        const QRect most{0, 0, textWidth(), 6 * option.fontMetrics.lineSpacing()};
        return text.isEmpty()
                   ? 0
                   : std::min(option.fontMetrics.boundingRect(most, Qt::TextWordWrap, text).height(),
                              most.height());
    }

    QListWidget* m_list;
};

} // namespace

ListDock::ListDock(const QString& title, const QString& emptyText)
    : QDockWidget(title), m_empty(plainLabel(emptyText, "dim"))
{
    m_list->setItemDelegate(new LineDelegate{m_list});
    m_list->setIconSize({16, 16});
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->hide();
    m_empty->setWordWrap(true);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setMargin(14);
    m_buttons->setIconSize({15, 15});
    m_buttons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn({{m_list, 1}, {m_empty, 1}, {m_buttons}}, page);
    column->setContentsMargins({});
    column->setSpacing(0);
    setWidget(page);

    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds{15});
    connect(&m_due, &QTimer::timeout, this, [this] { refresh(); });
}

void ListDock::refreshSoon()
{
    if (!m_due.isActive())
        m_due.start();
}

void ListDock::showLines(const std::vector<Line>& lines)
{
    const QSignalBlocker quiet{m_list};
    while (std::cmp_greater(m_list->count(), lines.size()))
        delete m_list->takeItem(m_list->count() - 1);
    for (int index = 0; const Line& line : lines) {
        QListWidgetItem* item = index < m_list->count() ? m_list->item(index) : new QListWidgetItem{m_list};
        item->setIcon(line.icon);
        item->setText(line.title);
        item->setData(Qt::UserRole, line.detail);
        item->setData(Qt::ForegroundRole, line.detailColour);
        item->setToolTip(plainTip(line.tip));
        ++index;
    }
    m_list->doItemsLayout();
    m_list->setVisible(!lines.empty());
    m_empty->setVisible(lines.empty());
}

void ListDock::setEmptyText(const QString& text)
{
    m_empty->setText(text);
}

std::optional<std::size_t> ListDock::currentLine() const
{
    return m_list->currentRow() >= 0 ? std::optional<std::size_t>{m_list->currentRow()} : std::nullopt;
}

} // namespace weaver
