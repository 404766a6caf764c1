#pragma once

#include "editor/ui/Workspace.h"

#include <QMainWindow>

namespace weaver {

class DockLayout;
class FileActions;
class LevelTabs;

/// Puts the tabs, menus and docks together, and remembers their layout. Each of them does its own work.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    LevelTabs& tabs() { return *m_tabs; }
    FileActions& files() { return *m_files; }

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addStatus();

    Workspace m_workspace;
    LevelTabs* m_tabs;
    FileActions* m_files = nullptr;
    DockLayout* m_docks = nullptr;
};

} // namespace weaver
