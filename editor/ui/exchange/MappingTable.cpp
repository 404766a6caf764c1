#include "editor/ui/exchange/MappingTable.h"

#include "editor/tools/Words.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"
#include "shared/format/Messages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace weaver {
namespace {

using exchange::Basis;
using exchange::MappingRow;

constexpr int kNameRole = Qt::UserRole;
constexpr int kAmountRole = Qt::UserRole + 1;
constexpr int kReasonRole = Qt::UserRole + 2;
constexpr int kColourRole = Qt::UserRole + 3;
/// Each line has a widget. Names past these are still guessed.
constexpr std::size_t kMostLines = 300;

/// The name and how much has it, over the reason.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, 2 * option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme::kChosen);
        const auto write = [&](QRect& line, const QString& text, const QColor& colour, bool bold) {
            QFont font = option.font;
            font.setBold(bold);
            painter->setFont(font);
            painter->setPen(colour);
            const QString shown = QFontMetrics{font}.elidedText(text, Qt::ElideRight, line.width());
            painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, shown);
            line.setLeft(line.left() + QFontMetrics{font}.horizontalAdvance(shown) + 8);
        };
        QRect first = option.rect.adjusted(8, 5, -6, -option.rect.height() / 2);
        QRect second = first.translated(0, first.height());
        write(first, index.data().toString(), theme::kText, true);
        write(first, index.data(kAmountRole).toString(), theme::kDim, false);
        write(second, index.data(kReasonRole).toString(), index.data(kColourRole).value<QColor>(), false);
        painter->restore();
    }
};

/// The wheel scrolls the table. It must not change a type on its way.
class TypeBox : public QComboBox {
public:
    TypeBox()
    {
        ignoreTheWheel(this);
        addItem(iconOf(Symbol::Cross, theme::kDim), "Skip");
        for (const TypeSpec& type : allTypes()) {
            addItem(iconOf(type.type), qtText(type.label));
            setItemData(count() - 1, qtText(type.help), Qt::ToolTipRole);
        }
        setMaxVisibleItems(count());
    }
};

void describe(QTreeWidgetItem& line, const MappingRow& row)
{
    QStringList layers;
    for (const std::string& layer : row.layers)
        if (!row.name.starts_with(layer))
            layers << qtText(layer);
    const QString amount = qtText(row.amount()) + (layers.isEmpty() ? "" : " in " + layers.join(", "));
    const bool chosen = row.isSetByName;
    QString reason = qtText(row.reason).replace('`', '"');
    reason = chosen                        ? "Your choice"
             : row.isWeak                  ? "Weak guess: " + reason
             : row.basis == Basis::Guessed ? "Guess: " + reason
                                           : reason[0].toUpper() + reason.mid(1);
    line.setData(0, kAmountRole, amount);
    line.setData(0, kReasonRole, reason);
    line.setData(0, kColourRole, chosen ? theme::kCyan : row.isWeak ? theme::kWarning : theme::kDim);
    line.setToolTip(0, plainTip(line.text(0) + ": " + amount + ". " + reason + '.'));
}

} // namespace

MappingTable::MappingTable(std::function<void(const std::string&, exchange::Target)> choose)
    : m_choose(std::move(choose))
{
    setHeaderLabels({"In the map", "Becomes"});
    setRootIsDecorated(false);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegateForColumn(0, new NameDelegate{this});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, TypeBox{}.sizeHint().width() + 16);
}

void MappingTable::addLine(const std::string& name)
{
    auto* line = m_lines[name] =
        new QTreeWidgetItem{this, {name == " " ? "(space)" : qtText(printable(name))}};
    line->setData(0, kNameRole, qtText(name));
    auto* box = new TypeBox;
    box->setObjectName(qtText(name));
    box->setAccessibleName(line->text(0) + " becomes");
    connect(box, &QComboBox::activated, this, [this, name](int index) {
        setCurrentName(name);
        m_choose(name,
                 index == 0 ? exchange::Target{} : allTypes()[static_cast<std::size_t>(index - 1)].type);
    });
    auto* cell = new QWidget;
    QBoxLayout* margins = makeRow({{box}}, cell);
    margins->setContentsMargins(4, 0, 8, 0);
    setItemWidget(line, 1, cell);
}

void MappingTable::showRows(std::span<const MappingRow> rows)
{
    // Weak guesses come first, and then what is kept, since that is what the designer looks for in the
    // preview.
    std::vector<const MappingRow*> shown;
    for (const MappingRow& row : rows)
        shown.push_back(&row);
    std::ranges::stable_partition(shown, [](const MappingRow* row) { return row->target.has_value(); });
    std::ranges::stable_partition(shown, &MappingRow::isWeak);
    shown.resize(std::min(shown.size(), kMostLines));
    if (shown.size() != m_lines.size() ||
        !std::ranges::all_of(shown, [&](const MappingRow* row) { return m_lines.contains(row->name); })) {
        clear();
        m_lines.clear();
    }
    for (const MappingRow* row : shown) {
        if (!m_lines.contains(row->name))
            addLine(row->name);
        QTreeWidgetItem* line = m_lines[row->name];
        describe(*line, *row);
        itemWidget(line, 1)->findChild<QComboBox*>()->setCurrentIndex(
            row->target ? static_cast<int>(*row->target) + 1 : 0);
    }
}

std::string MappingTable::currentName() const
{
    return selectedItems().isEmpty() ? ""
                                     : selectedItems().front()->data(0, kNameRole).toString().toStdString();
}

void MappingTable::setCurrentName(const std::string& name)
{
    const auto line = m_lines.find(name);
    if (line == m_lines.end()) {
        clearSelection();
        return;
    }
    setCurrentItem(line->second);
    scrollToItem(line->second);
}

} // namespace weaver
