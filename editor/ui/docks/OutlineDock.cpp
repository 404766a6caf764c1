#include "editor/ui/docks/OutlineDock.h"

#include "editor/tools/Placement.h"
#include "editor/ui/docks/OutlineModel.h"
#include "editor/ui/look/Icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace weaver {

OutlineDock::OutlineDock(Workspace& workspace)
    : QDockWidget("Outline"),
      m_workspace(workspace),
      m_model(new OutlineModel{workspace, this}),
      m_view(new QTableView)
{
    constexpr int kLineHeight = 22;
    auto* search = new QLineEdit;
    search->setObjectName("outline search");
    search->setPlaceholderText("Search; Enter selects all found");
    search->addAction(iconOf(Symbol::Search, theme::kDim), QLineEdit::LeadingPosition);
    m_view->setModel(m_model);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setSelectionMode(QAbstractItemView::NoSelection);
    for (QHeaderView* header : {m_view->horizontalHeader(), m_view->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(kLineHeight);
        header->setDefaultSectionSize(kLineHeight);
    }
    m_view->horizontalHeader()->setSectionResizeMode(OutlineModel::kNameColumn, QHeaderView::Stretch);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout{page};
    column->setContentsMargins(6, 4, 6, 0);
    column->addWidget(search);
    column->addWidget(m_view);
    setWidget(page);

    connect(search, &QLineEdit::textChanged, m_model, &OutlineModel::search);
    connect(search, &QLineEdit::returnPressed, this,
            [this] { selectLines(0, static_cast<int>(m_model->rows().size()) - 1); });
    connect(m_view, &QTableView::pressed, this, &OutlineDock::press);
    connect(m_view, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() == OutlineModel::kNameColumn)
            emit m_workspace.revealRequested(
                rectOf(m_workspace.document()->entity(m_model->rows()[index.row()])));
        else
            press(index);
    });
    const auto redraw = [this] { m_view->viewport()->update(); };
    connect(&workspace, &Workspace::levelChanged, this, redraw);
    connect(&workspace, &Workspace::marksChanged, this, redraw);
    connect(&workspace, &Workspace::selectionChanged, this, [this, redraw] {
        const Document* document = m_workspace.document();
        if (document != nullptr && document->selection().size() == 1) {
            const auto rows = m_model->rows();
            const auto line = std::ranges::lower_bound(rows, document->selection().front()) - rows.begin();
            m_view->scrollTo(m_model->index(static_cast<int>(line), 0));
        }
        redraw();
    });
}

void OutlineDock::press(const QModelIndex& index)
{
    Document& document = *m_workspace.document();
    const Row row = m_model->rows()[index.row()];
    std::vector<Row> selection{document.selection().begin(), document.selection().end()};
    if (index.column() != OutlineModel::kNameColumn) {
        const Mark mark = index.column() == OutlineModel::kHiddenColumn ? Mark::Hidden : Mark::Locked;
        document.setMark(mark, document.isSelected(row) ? selection : std::vector{row},
                         !document.has(mark, document.entity(row)));
    } else if (QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) {
        selectLines(std::min(m_anchor, index.row()), std::max(m_anchor, index.row()));
    } else {
        m_anchor = index.row();
        if (!QApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
            selection.clear();
        if (std::erase(selection, row) == 0)
            selection.push_back(row);
        document.select(std::move(selection));
    }
}

void OutlineDock::selectLines(int from, int to)
{
    const auto rows = m_model->rows();
    const int end = std::min(to + 1, static_cast<int>(rows.size()));
    if (Document* document = m_workspace.document(); document != nullptr && from <= end)
        document->select({rows.begin() + from, rows.begin() + end});
}

} // namespace weaver
