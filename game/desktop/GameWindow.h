#pragma once

#include "game/desktop/screens/Screen.h"
#include "game/flow/Journey.h"
#include "game/flow/Profile.h"
#include "shared/session/TickClock.h"
#include "shared/sim/Events.h"

#include <QWidget>

namespace weaver {

class PlayWidget;

/// The game: a play widget, and the card that is over it, if any. It decides what follows what.
class GameWindow : public QWidget {
public:
    /// It opens on the main menu.
    explicit GameWindow(GameFolders folders, TimeSource time = steadyTime);
    ~GameWindow() override;

    /// Plays a level, or a pack from the level at `index`. That never touches the saved game.
    void open(const std::filesystem::path& path, std::size_t index = 0);

    PlayWidget& play() const { return *m_play; }
    /// Null during play.
    Screen* card() const { return m_card; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCard(std::unique_ptr<Screen> card);
    void showMainMenu();
    void showLevelSelect();
    void showSettings(const MenuAction& back);
    void showFailure(const QString& title, const Error& error);
    /// On the card if there is one, and otherwise in a toast.
    void report(const Result<>& result);

    void askNewGame();
    void newGame();
    void resumeSavedGame();
    /// From its start, or else from where `soFar` ends.
    void startLevel(std::optional<Recorder> soFar = std::nullopt);
    void pause();
    void askBugReport();
    void unpause();
    void restart();
    void noteEnd(Outcome outcome);
    void moveOn(Outcome outcome);
    void showVictory();
    Result<> save();

    void applySettings(const Settings& settings);
    void followSettings();
    void obey(PadCommand command);

    Profile m_profile;
    PlayWidget* m_play;
    Screen* m_card = nullptr;
    /// None on the menus.
    std::optional<Journey> m_journey;
    bool m_inCampaign = false;
    /// How long the level that was just won took, outside the campaign.
    QString m_timeLine;
    /// Trouble that a change of card or level would otherwise sweep away before it is read.
    QString m_unreadTrouble;
};

} // namespace weaver
