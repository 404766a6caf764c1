#include "editor/tools/Selection.h"
#include "editor/tools/Words.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/intent/CardList.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/intent/ProseEdit.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace weaver {
namespace {

/// What the designer means the level to be: its archetype, rationale, aesthetic goals and waivers.
class IntentDock : public QDockWidget {
public:
    explicit IntentDock(Workspace& workspace)
        : QDockWidget("Intent"),
          m_workspace(workspace),
          m_add(iconButton(iconOf(Symbol::Plus, theme::kCyan), "Add", [this] { add(); })),
          m_rationale(new ProseEdit{"Why the layout is as it is. The design report prints this.",
                                    [this](const std::string& text, const QString& mergeKey) {
                                        editProperties(
                                            m_workspace, "Edit Rationale",
                                            [&](LevelProperties& level) { level.intent.rationale = text; },
                                            mergeKey);
                                    }}),
          m_goals(
              new CardList{workspace, makeGoalCard,
                           "What should the player feel? Add a goal for each feeling, such as challenge or "
                           "discovery, and say how the level brings it about."}),
          m_waivers(
              new CardList{workspace, makeWaiverCard,
                           "A waiver says that the level breaks an audit rule on purpose, and why. The quick "
                           "way to make one is Waive… in the Problems panel."})
    {
        m_rationale->setObjectName("rationale");
        m_pages->addWidget(m_rationale);
        m_pages->addWidget(m_goals);
        m_pages->addWidget(m_waivers);
        auto* page = new QWidget;
        QBoxLayout* column = makeColumn({{makeArchetypeRow()}, {makePageRow()}, {m_pages, 1}}, page);
        column->setContentsMargins(10, 6, 8, 6);
        column->setSpacing(6);
        setWidget(page);

        connect(&workspace, &Workspace::levelChanged, this, [this](const Change& change) {
            if (change.properties || change.reordered)
                refresh();
        });
        turnTo(Page::Rationale);
        refresh();
    }

private:
    enum class Page : std::uint8_t { Rationale, Goals, Waivers };

    QLayout* makeArchetypeRow()
    {
        m_archetype->setObjectName("archetype");
        m_archetype->setToolTip(plainTip("The audit asks each kind of level for a different density."));
        m_archetype->addItem("not stated");
        for (const Archetype archetype : kAllArchetypes)
            m_archetype->addItem(qtText(nameOf(archetype)));
        ignoreTheWheel(m_archetype);
        connect(m_archetype, &QComboBox::activated, this, [this](int row) {
            editProperties(m_workspace, "Set Archetype", [&](LevelProperties& level) {
                level.intent.archetype =
                    row > 0 ? std::optional{kAllArchetypes.at(static_cast<std::size_t>(row) - 1)}
                            : std::nullopt;
            });
        });
        return makeRow({{plainLabel("Archetype", "dim")}, {m_archetype, 1}});
    }

    QLayout* makePageRow()
    {
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        for (const char* name : {"Rationale", "Goals", "Waivers"}) {
            auto* button = new QToolButton;
            button->setText(name);
            button->setObjectName(name);
            button->setCheckable(true);
            m_pageButtons->addButton(button, row->count());
            row->addWidget(button);
        }
        connect(m_pageButtons, &QButtonGroup::idClicked, this,
                [this](int page) { turnTo(static_cast<Page>(page)); });
        row->addStretch();
        row->addWidget(m_add);
        return row;
    }

    void turnTo(Page page)
    {
        m_pageButtons->button(static_cast<int>(page))->setChecked(true);
        m_pages->setCurrentIndex(static_cast<int>(page));
        m_add->setVisible(page != Page::Rationale);
        m_add->setToolTip(page == Page::Goals ? "Add a goal" : "Add a waiver");
    }

    /// A goal or a waiver, by the page that shows.
    void add()
    {
        if (m_pages->currentWidget() == m_goals) {
            editProperties(m_workspace, "Add Goal",
                           [](LevelProperties& level) { level.intent.goals.emplace_back(); });
            m_goals->focusLast();
            return;
        }
        editProperties(m_workspace, "Add Waiver", [this](LevelProperties& level) {
            level.intent.waivers.push_back(
                {.rule = "floating", .entities = selectedIds(*m_workspace.document())});
        });
        m_waivers->focusLast();
    }

    void refresh()
    {
        static const Level none;
        const Document* document = m_workspace.document();
        widget()->setEnabled(document != nullptr);
        const Level& level = document != nullptr ? document->level() : none;
        const Intent& intent = level.properties().intent;
        m_archetype->setCurrentIndex(intent.archetype ? static_cast<int>(*intent.archetype) + 1 : 0);
        m_rationale->showText(intent.rationale);
        m_goals->refresh(level, intent.goals.size());
        m_waivers->refresh(level, intent.waivers.size());

        const auto title = [this](Page page, std::size_t count) {
            QAbstractButton* button = m_pageButtons->button(static_cast<int>(page));
            button->setText(button->objectName() + (count > 0 ? QString{" (%1)"}.arg(count) : ""));
        };
        title(Page::Goals, intent.goals.size());
        title(Page::Waivers, intent.waivers.size());
    }

    Workspace& m_workspace;
    QComboBox* m_archetype = new QComboBox;
    QButtonGroup* m_pageButtons = new QButtonGroup{this};
    QToolButton* m_add;
    QStackedWidget* m_pages = new QStackedWidget;
    ProseEdit* m_rationale;
    CardList* m_goals;
    CardList* m_waivers;
};

} // namespace

QDockWidget* makeIntentDock(Workspace& workspace)
{
    return new IntentDock{workspace};
}

} // namespace weaver
