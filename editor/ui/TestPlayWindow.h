#pragma once

#include "editor/ui/Workspace.h"
#include "shared/play/Surface.h"

#include <QMainWindow>

class QLabel;

namespace weaver {

class MovementPanel;
class PlayWidget;

/// The game's play widget on an open level, in a window of its own. It follows edits, and hands each run to
/// the level as its last. Only its Movement panel changes the level.
class TestPlayWindow : public QMainWindow {
public:
    TestPlayWindow(Workspace& workspace, Backend backend);

    /// Goes on from where `soFar` ends. With no inputs, that is its start.
    void play(OpenLevel& open, const Replay& soFar);
    /// `without` is the id of an entity to take out first, or empty.
    void watch(OpenLevel& open, const QString& name, const Replay& replay, const std::string& without);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void attach(OpenLevel& open);
    std::shared_ptr<const World> world() const;
    void restart();
    void followEdit();
    void showMovement(bool shown);
    /// Whether a button is pressed in the recording.
    bool hasBeenPlayed() const;
    /// For an edit that changes what runs refer to, such as a rename.
    void followStep(StepCrossing& crossing);
    /// Hands over the run so far, if the player has done anything in it.
    void storeRun();
    void keep(Expectation expect);
    void refresh();

    Workspace& m_workspace;
    PlayWidget* m_play;
    /// Null until it is first shown.
    MovementPanel* m_movement = nullptr;
    QLabel* m_status;
    QAction* m_keepWin;
    QAction* m_keepLose;
    /// Null while the window is closed.
    OpenLevel* m_open = nullptr;
    QMetaObject::Connection m_onWorld;
    QMetaObject::Connection m_onStep;
    std::uint64_t m_revision = 0;
    Replay m_soFar;
    /// The name of the replay that is being watched.
    QString m_watched;
    std::string m_without;
    /// None while the run goes on.
    std::optional<Outcome> m_outcome;
    /// The figures have changed since the player set out, so no level plays this run, and it cannot be kept.
    bool m_isMixed = false;
};

/// Asks the workspace to keep the run with that expectation, under a name that says which.
void requestKeep(Workspace& workspace, Replay run, Expectation expect);

} // namespace weaver
