#pragma once

#include "editor/ui/Workspace.h"

#include <QFrame>

class QDockWidget;
class QLabel;
class QPushButton;

namespace weaver {

/// A card that shows while a jump is known to win the current level, which cannot be won as it is. Its button
/// sets that jump as one undo step.
class JumpOffer : public QFrame {
public:
    /// `dock` holds it, and is raised for a level that has just been imported.
    JumpOffer(Workspace& workspace, QDockWidget& dock);

private:
    /// Null unless there is one to offer.
    const LeastJump* offer() const;
    void refresh();
    void take();

    Workspace& m_workspace;
    QDockWidget& m_dock;
    QLabel* m_words;
    QPushButton* m_button;
};

} // namespace weaver
