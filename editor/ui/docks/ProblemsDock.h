#pragma once

#include "editor/analysis/Problems.h"
#include "editor/ui/Workspace.h"
#include "editor/ui/docks/ListDock.h"

namespace weaver {

/// What is wrong with the level. Each line zooms to its place, and offers its fix or its replay.
class ProblemsDock : public ListDock {
public:
    explicit ProblemsDock(Workspace& workspace);

private:
    void refresh() override;
    void refreshButtons();
    /// The current line's, or else the first.
    std::optional<Problem> chosen() const;
    void fix();
    void watch();

    Workspace& m_workspace;
    std::vector<Problem> m_problems;
    QAction* m_fix;
    QAction* m_watch;
    QAction* m_keep;
};

} // namespace weaver
