#pragma once

#include "editor/ui/Workspace.h"

#include <QListWidget>
#include <QWidget>

#include <functional>

class QToolButton;

namespace weaver {

/// The entities that a room cannot be won without. They are added from the canvas's selection.
class UsesList : public QWidget {
public:
    using OnEdit = std::function<void(const std::vector<std::string>& uses)>;

    UsesList(Workspace& workspace, OnEdit onEdit);

    void showUses(const Level& level, const std::vector<std::string>& uses);

private:
    void addSelection();
    void removeCurrent();
    void refreshButtons();

    Workspace& m_workspace;
    OnEdit m_onEdit;
    std::vector<std::string> m_uses;
    QListWidget* m_list = new QListWidget;
    QToolButton* m_add;
    QToolButton* m_remove;
};

} // namespace weaver
