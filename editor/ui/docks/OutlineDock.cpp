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

QRectF boundsOf(const Document& document, const Pick& pick)
{
    return pick.row != kNoRow ? rectOf(document.entity(pick.row))
                              : weaver::boundsOf(document, *findPattern(document.level(), pick.pattern));
}

/// Every pattern and entity in a list, to search, select, hide and lock.
class OutlineDock : public QDockWidget {
public:
    explicit OutlineDock(Workspace& workspace) : QDockWidget("Outline"), m_workspace(workspace)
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
        QBoxLayout* column = makeColumn({{search}, {m_view}}, page);
        column->setContentsMargins(6, 4, 6, 0);
        setWidget(page);

        connect(search, &QLineEdit::textChanged, m_model, &OutlineModel::search);
        connect(search, &QLineEdit::returnPressed, this,
                [this] { selectLines(0, m_model->rowCount({}) - 1); });
        connect(m_view, &QTableView::pressed, this, &OutlineDock::press);
        connect(m_view, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
            if (index.column() == OutlineModel::kNameColumn)
                emit m_workspace.revealRequested(
                    boundsOf(*m_workspace.document(), m_model->pickOn(index.row())));
            else
                press(index);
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
                m_view->scrollTo(m_model->index(m_model->lineOf(pick), 0));
            }
            redraw();
        });
    }

private:
    void press(const QModelIndex& index)
    {
        Document& document = *m_workspace.document();
        const Pick pick = m_model->pickOn(index.row());
        if (index.column() != OutlineModel::kNameColumn) {
            const Mark mark = index.column() == OutlineModel::kHiddenColumn ? Mark::Hidden : Mark::Locked;
            const bool on =
                !document.has(mark, pick.row != kNoRow ? document.entity(pick.row).id : pick.pattern);
            if (isSelected(document, pick))
                document.setMark(mark, document.selection(), on, document.selectedPatterns());
            else if (pick.row != kNoRow)
                document.setMark(mark, {&pick.row, 1}, on);
            else
                document.setMark(mark, {}, on, {&pick.pattern, 1});
        } else if (QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) {
            selectLines(std::min(m_anchor, index.row()), std::max(m_anchor, index.row()));
        } else {
            m_anchor = index.row();
            const bool toggles = QApplication::keyboardModifiers().testFlag(Qt::ControlModifier);
            select(document, pick, toggles ? Selecting::Toggle : Selecting::Only);
        }
    }

    void selectLines(int from, int to)
    {
        std::vector<Row> rows;
        std::vector<std::string> patterns;
        for (int line = from; line <= std::min(to, m_model->rowCount({}) - 1); ++line) {
            if (Pick pick = m_model->pickOn(line); pick.row != kNoRow)
                rows.push_back(pick.row);
            else
                patterns.push_back(std::move(pick.pattern));
        }
        if (Document* document = m_workspace.document())
            document->select(std::move(rows), std::move(patterns));
    }

    Workspace& m_workspace;
    OutlineModel* m_model = new OutlineModel{m_workspace, this};
    QTableView* m_view = new QTableView;
    /// Where a Shift-click's range starts.
    int m_anchor = 0;
};

} // namespace

QDockWidget* makeOutlineDock(Workspace& workspace)
{
    return new OutlineDock{workspace};
}

} // namespace weaver
