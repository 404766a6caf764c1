#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/look/Parts.h"

#include <QWidget>

#include <array>
#include <functional>

class QComboBox;
class QSpinBox;

namespace weaver {

class AreaRow;
class NameEdit;
class StartRow;
class UsesList;

/// Edits one room: its name, its ends, its area, its start, and what a win of it is meant to need.
class RoomForm : public QWidget {
public:
    explicit RoomForm(Workspace& workspace);

    /// By its place in the current level's list.
    void showRoom(std::size_t index);
    void focusName();

private:
    QLayout* makeForm();
    void edit(const QString& label, const std::function<void(Room&)>& change);

    Workspace& m_workspace;
    std::size_t m_index = 0;
    NameEdit* m_name;
    QComboBox* m_from = makeNarrowCombo("room from");
    QComboBox* m_to = makeNarrowCombo("room to");
    QComboBox* m_arrive = makeNarrowCombo("room arrive");
    std::array<QSpinBox*, 4> m_counts{};
    AreaRow* m_area;
    StartRow* m_start;
    UsesList* m_uses;
};

} // namespace weaver
