#pragma once

#include "editor/ui/Workspace.h"

#include <QDockWidget>

class QTableView;

namespace weaver {

class OutlineModel;

/// Every pattern and entity in a list, to search, select, hide and lock.
class OutlineDock : public QDockWidget {
public:
    explicit OutlineDock(Workspace& workspace);

private:
    void press(const QModelIndex& index);
    void selectLines(int from, int to);

    Workspace& m_workspace;
    OutlineModel* m_model;
    QTableView* m_view;
    /// Where a Shift-click's range starts.
    int m_anchor = 0;
};

} // namespace weaver
