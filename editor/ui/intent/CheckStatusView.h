#pragma once

#include "editor/ui/Workspace.h"

#include <QFrame>

#include <array>

class QAction;
class QLabel;
class QToolButton;

namespace weaver {

/// Says what has been checked of the current level and what has not, and offers the thorough check.
class CheckStatusView : public QFrame {
public:
    explicit CheckStatusView(Workspace& workspace);

    /// Starts the thorough check, or stops it. It is enabled while there is something to do.
    QAction* action() const { return m_check; }
    void refresh();

private:
    void toggle();

    Workspace& m_workspace;
    QAction* m_check;
    QToolButton* m_mend;
    /// A name and a state for each CheckStatus.
    std::array<std::pair<QLabel*, QLabel*>, 4> m_lines{};
};

} // namespace weaver
