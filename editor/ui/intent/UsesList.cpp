#include "editor/ui/intent/UsesList.h"

#include "editor/tools/Selection.h"
#include "editor/tools/Words.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace weaver {
namespace {

constexpr std::size_t kMostShown = 200;

} // namespace

UsesList::UsesList(Workspace& workspace, OnEdit onEdit)
    : m_workspace(workspace),
      m_onEdit(std::move(onEdit)),
      m_add(iconButton(iconOf(Symbol::Plus, theme::kCyan), "Add selection", [this] { addSelection(); })),
      m_remove(
          iconButton(iconOf(Symbol::Trash, theme::kDim), "Remove from Uses", [this] { removeCurrent(); }))
{
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_add->setToolTip("Add the pieces that are selected on the canvas");
    m_list->setObjectName("uses");
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(30);
    m_list->setStyleSheet(
        QString{"QListView { background: %1; border: 1px solid %2; border-radius: 4px; }"}.arg(
            theme::kNavy.name(), theme::kLine.name()));
    QLabel* label = plainLabel("Uses", "dim");
    label->setToolTip(plainTip("Take any one of these away, and there must be no win."));

    QBoxLayout* head = makeRow({{label, 1}, {m_add}, {m_remove}});
    QBoxLayout* column = makeColumn({{head}, {m_list, 1}}, this);
    column->setContentsMargins({});
    column->setSpacing(2);

    connect(&workspace, &Workspace::selectionChanged, this, &UsesList::refreshButtons);
    connect(m_list, &QListWidget::currentRowChanged, this, &UsesList::refreshButtons);
    connect(m_list, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        m_workspace.pointOut(std::vector{m_uses.at(static_cast<std::size_t>(m_list->row(item)))},
                             std::nullopt);
    });
}

void UsesList::showUses(const Level& level, const std::vector<std::string>& uses)
{
    const int current = uses == m_uses ? m_list->currentRow() : -1;
    m_uses = uses;
    m_list->clear();
    for (const std::string& id : std::span{uses}.first(std::min(uses.size(), kMostShown))) {
        const Entity* entity = level.find(id);
        const QIcon icon = entity != nullptr      ? iconOf(entity->type)
                           : isKnownId(level, id) ? iconOf(Symbol::Prefab)
                                                  : iconOf(Symbol::Warning, theme::kWarning);
        m_list->addItem(new QListWidgetItem{icon, captionOfId(level, id)});
    }
    m_list->setCurrentRow(current);
    refreshButtons();
}

void UsesList::addSelection()
{
    std::vector<std::string> uses = m_uses;
    std::ranges::move(selectedIds(*m_workspace.document()), std::back_inserter(uses));
    std::ranges::sort(uses);
    uses.erase(std::ranges::unique(uses).begin(), uses.end());
    m_onEdit(uses);
}

void UsesList::removeCurrent()
{
    std::vector<std::string> uses = m_uses;
    uses.erase(uses.begin() + m_list->currentRow());
    m_onEdit(uses);
}

void UsesList::refreshButtons()
{
    const Document* document = m_workspace.document();
    m_add->setEnabled(document != nullptr && !document->selection().empty());
    m_remove->setEnabled(m_list->currentRow() >= 0);
}

} // namespace weaver
