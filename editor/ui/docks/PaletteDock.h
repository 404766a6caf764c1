#pragma once

#include "editor/ui/LevelTabs.h"

#include <QDockWidget>

class QScrollArea;

namespace weaver {

/// A tile for each type of the catalogue, each kind of pattern and each prefab.
class PaletteDock : public QDockWidget {
public:
    PaletteDock(Workspace& workspace, LevelTabs& tabs);

private:
    void refill();
    QWidget* rowOfPatterns();
    /// Null if the prefab cannot be read.
    QWidget* tileOfPrefab(const QString& name);

    Workspace& m_workspace;
    LevelTabs& m_tabs;
    QScrollArea* m_scroll;
};

} // namespace weaver
