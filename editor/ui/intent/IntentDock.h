#pragma once

#include "editor/ui/Workspace.h"

#include <QDockWidget>

class QButtonGroup;
class QComboBox;
class QStackedWidget;
class QToolButton;

namespace weaver {

class CardList;
class ProseEdit;

/// What the designer means the level to be: its archetype, rationale, aesthetic goals and waivers.
class IntentDock : public QDockWidget {
public:
    explicit IntentDock(Workspace& workspace);

private:
    enum class Page : std::uint8_t { Rationale, Goals, Waivers };

    QLayout* makeArchetypeRow();
    QLayout* makePageRow();
    void turnTo(Page page);
    /// A goal or a waiver, by the page that shows.
    void add();
    void refresh();

    Workspace& m_workspace;
    QComboBox* m_archetype;
    QButtonGroup* m_pageButtons;
    QToolButton* m_add;
    QStackedWidget* m_pages;
    ProseEdit* m_rationale;
    CardList* m_goals;
    CardList* m_waivers;
};

} // namespace weaver
