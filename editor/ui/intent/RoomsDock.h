#pragma once

#include "editor/ui/Workspace.h"

#include <QDockWidget>
#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace weaver {

class RoomForm;

/// The level's rooms, one at a time. It adds, orders and removes them.
class RoomsDock : public QDockWidget {
public:
    explicit RoomsDock(Workspace& workspace);

private:
    QWidget* makeEmptyPage();
    QLayout* makeChooser();
    void add();
    void addForEachCheckpoint();
    void shift(int by);
    void remove();
    /// A stored replay names its room, so a rename or a removal breaks it.
    void warnOfLostRooms();
    void refresh();

    Workspace& m_workspace;
    /// The index of the room that shows.
    int m_current = 0;
    QTimer m_settled;
    QWidget* m_emptyPage = nullptr;
    QWidget* m_roomPage;
    QPushButton* m_split;
    QComboBox* m_chooser;
    QToolButton* m_earlier;
    QToolButton* m_later;
    RoomForm* m_form;
    QLabel* m_lostRooms;
};

} // namespace weaver
