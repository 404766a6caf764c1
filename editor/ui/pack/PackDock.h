#pragma once

#include "editor/ui/actions/Shell.h"
#include "editor/ui/pack/PackActions.h"

#include <QDockWidget>
#include <QPointer>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace weaver {

/// The Pack panel and the Pack menu: the open pack's name, and its levels in order, each with its verdict.
class PackDock : public QDockWidget {
public:
    PackDock(const Shell& shell, QMenu* playMenu);
    ~PackDock() override;

    PackSurvey& survey() { return m_survey; }

private:
    QWidget* makeEmptyPage(QAction* newPack);
    void followPack();
    void enterTexts();
    void showOverview();
    void playPack();

    OpenPack m_pack;
    PackSurvey m_survey;
    PackList* m_list;
    PackActions m_actions;
    QLineEdit* m_name;
    QLineEdit* m_ending;
    QCheckBox* m_hints;
    QLabel* m_emptyText;
    QStackedWidget* m_pages;
    /// Those that need a pack.
    QList<QAction*> m_forAPack;
    QPointer<QWidget> m_overview;
};

} // namespace weaver
