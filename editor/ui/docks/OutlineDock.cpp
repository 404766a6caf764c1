#include "editor/tools/Placement.h"
#include "editor/tools/Selection.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/docks/OutlineModel.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace weaver {
namespace {

QRectF boundsOfItems(const Document& document, const OutlineItems& items)
{
    QRectF bounds;
    for (const Row row : items.rows)
        bounds |= rectOf(document.entity(row));
    for (const std::string& id : items.patterns)
        bounds |= boundsOf(document, *findPattern(document.level(), id));
    return bounds;
}

bool areSelected(const Document& document, const OutlineItems& items)
{
    return std::ranges::all_of(items.rows, [&](Row row) { return document.isSelected(row); }) &&
           std::ranges::all_of(items.patterns,
                               [&](const std::string& id) { return isSelected(document, {.pattern = id}); });
}

/// Adds them to the selection or, if they are all in it, takes them out.
void toggleSelected(Document& document, const OutlineItems& items)
{
    std::vector<Row> rows{document.selection().begin(), document.selection().end()};
    std::vector<std::string> patterns{document.selectedPatterns().begin(), document.selectedPatterns().end()};
    if (areSelected(document, items)) {
        std::erase_if(rows, [&](Row row) { return std::ranges::binary_search(items.rows, row); });
        std::erase_if(patterns,
                      [&](const std::string& id) { return std::ranges::count(items.patterns, id) > 0; });
    } else {
        rows.insert(rows.end(), items.rows.begin(), items.rows.end());
        patterns.insert(patterns.end(), items.patterns.begin(), items.patterns.end());
    }
    document.select(std::move(rows), std::move(patterns));
}

/// Every group, pattern and entity in a list, to search, select, hide and lock.
class OutlineDock : public QDockWidget {
public:
    OutlineDock(Workspace& workspace, LevelTabs& tabs) : QDockWidget("Outline"), m_workspace(workspace)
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
        m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_view->setContextMenuPolicy(Qt::CustomContextMenu);
        for (QHeaderView* header : {m_view->horizontalHeader(), m_view->verticalHeader()}) {
            header->hide();
            header->setMinimumSectionSize(kLineHeight);
            header->setDefaultSectionSize(kLineHeight);
        }
        m_view->horizontalHeader()->setSectionResizeMode(OutlineModel::kNameColumn, QHeaderView::Stretch);
        auto* page = new QWidget;
        QBoxLayout* column = makeColumn({{search}, {m_view}}, page);
        column->setContentsMargins(6, 4, 6, 0);
        setWidget(page);

        connect(search, &QLineEdit::textChanged, m_model, &OutlineModel::search);
        connect(search, &QLineEdit::returnPressed, this,
                [this] { selectLines(0, m_model->rowCount({}) - 1); });
        connect(m_view, &QTableView::pressed, this, &OutlineDock::press);
        connect(m_view, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
            if (m_model->flags(index).testFlag(Qt::ItemIsEditable))
                m_view->edit(index);
            else if (index.column() == OutlineModel::kNameColumn)
                emit m_workspace.revealRequested(
                    boundsOfItems(*m_workspace.document(), m_model->itemsOn(index.row(), index.row())));
            else
                press(index);
        });
        connect(m_view, &QWidget::customContextMenuRequested, this, [this, &tabs](QPoint at) {
            if (m_workspace.document() != nullptr)
                emit tabs.menuRequested(m_view->viewport()->mapToGlobal(at));
        });
        const auto redraw = [this] { m_view->viewport()->update(); };
        connect(&workspace, &Workspace::levelChanged, this, redraw);
        connect(&workspace, &Workspace::marksChanged, this, redraw);
        connect(&workspace, &Workspace::selectionChanged, this, [this, redraw] {
            const Document* document = m_workspace.document();
            if (document != nullptr && document->selectionSize() == 1) {
                const Pick pick = document->selection().empty()
                                      ? Pick{.pattern = document->selectedPatterns().front()}
                                      : Pick{document->selection().front()};
                m_view->scrollTo(m_model->index(m_model->lineOf(pick), OutlineModel::kNameColumn));
            }
            redraw();
        });
    }

private:
    void press(const QModelIndex& index)
    {
        Document& document = *m_workspace.document();
        const int line = index.row();
        const OutlineItems items = m_model->itemsOn(line, line);
        if (QApplication::mouseButtons().testFlag(Qt::RightButton)) {
            // The menu that follows is for the whole selection, if this line is part of it.
            if (!areSelected(document, items))
                selectLines(line, line);
        } else if (index.column() == OutlineModel::kFoldColumn && m_model->isHeading(line)) {
            m_model->toggle(line);
        } else if (index.column() > OutlineModel::kNameColumn) {
            const Mark mark = index.column() == OutlineModel::kHiddenColumn ? Mark::Hidden : Mark::Locked;
            const bool on = !m_model->allHave(mark, line);
            if (!m_model->isHeading(line) && areSelected(document, items))
                document.setMark(mark, document.selection(), on, document.selectedPatterns());
            else
                document.setMark(mark, items.rows, on, items.patterns);
        } else if (QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) {
            selectLines(std::min(m_anchor, line), std::max(m_anchor, line));
        } else {
            m_anchor = line;
            if (QApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
                toggleSelected(document, items);
            else
                selectLines(line, line);
        }
    }

    void selectLines(int from, int to)
    {
        OutlineItems items = m_model->itemsOn(from, to);
        if (Document* document = m_workspace.document())
            document->select(std::move(items.rows), std::move(items.patterns));
    }

    Workspace& m_workspace;
    OutlineModel* m_model = new OutlineModel{m_workspace, this};
    QTableView* m_view = new QTableView;
    /// Where a Shift-click's range starts.
    int m_anchor = 0;
};

} // namespace

QDockWidget* makeOutlineDock(Workspace& workspace, LevelTabs& tabs)
{
    return new OutlineDock{workspace, tabs};
}

} // namespace weaver
