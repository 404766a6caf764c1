#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/docks/ListDock.h"

class QMenu;

namespace weaver {

class CheckStatusView;

/// What is wrong with the level. Each line zooms to its place, and offers its fix, mends, its replay or a
/// waiver.
class ProblemsDock : public ListDock {
public:
    /// It adds Check Thoroughly to the menu.
    ProblemsDock(Workspace& workspace, QMenu* menu);

private:
    /// A line of the list.
    struct Problem {
        Finding finding;
        /// If it is waived, why.
        std::optional<std::string> reason;
    };

    void refresh() override;
    void refreshButtons();
    /// The current line's, or else the first.
    std::optional<Problem> chosen() const;
    void fix();
    void mend();
    void watch();
    void waive();
    void keep();

    Workspace& m_workspace;
    std::vector<Problem> m_problems;
    QAction* m_fix;
    QAction* m_mend;
    QAction* m_watch;
    QAction* m_waive;
    QAction* m_keep;
    CheckStatusView* m_status;
};

} // namespace weaver
