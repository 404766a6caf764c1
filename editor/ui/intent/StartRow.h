#pragma once

#include "editor/model/Worker.h"
#include "editor/ui/Workspace.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace weaver {

/// A room's start in plain words, a button that fills it from the level's route, and one that clears it.
class StartRow : public QWidget {
public:
    using OnEdit = std::function<void(const QString& label, const std::optional<Snapshot>& start)>;

    StartRow(Workspace& workspace, OnEdit onEdit);

    /// By its place in the current level's list.
    void showRoom(std::size_t index);

private:
    /// Null if the level has no such room any more.
    const Room* room() const;
    void showWords();
    void setWords(const QString& words);
    /// Waits for the level's verdict, and then plays its routes off the interface's thread.
    void fill();
    void take(const Result<Snapshot>& start);
    void giveUp();
    void say(const QString& note);

    Workspace& m_workspace;
    OnEdit m_onEdit;
    std::size_t m_index = 0;
    bool m_waitsForVerdict = false;
    QLabel* m_words;
    QLabel* m_note;
    QToolButton* m_fill;
    QToolButton* m_clear;
    QBoxLayout* m_row;
    QBoxLayout* m_column;
    Worker m_worker;
};

} // namespace weaver
