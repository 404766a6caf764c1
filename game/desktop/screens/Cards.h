#pragma once

#include "game/desktop/screens/Screen.h"

#include <memory>

// The cards that are only words and buttons.

namespace weaver {

struct MainMenuActions {
    MenuAction newGame;
    /// Empty if there is no saved game.
    MenuAction resume;
    MenuAction quit;
    MenuAction moreLevels;
    MenuAction settings;
};

std::unique_ptr<Screen> mainMenuCard(const MainMenuActions& actions);

struct PauseActions {
    MenuAction resume;
    /// Empty in a level where the player cannot ask for that.
    MenuAction respawn;
    QString respawnLabel;
    MenuAction restart;
    MenuAction mainMenu;
    MenuAction settings;
    MenuAction reportBug;
};

std::unique_ptr<Screen> pauseCard(const PauseActions& actions);
/// `write` is given what the player has typed, which may be nothing.
std::unique_ptr<Screen> bugReportCard(const std::function<void(const QString&)>& write,
                                      const MenuAction& cancel);
std::unique_ptr<Screen> gameOverCard(MenuAction retry, MenuAction mainMenu);

struct Victory {
    /// Empty for the campaign, which has words of its own.
    QString clearedName;
    int shards = 0;
    int shardsOffered = 0;
    /// A line about the last level's time, or empty.
    QString time;
    /// The light won it.
    bool byTheLight = false;
};

std::unique_ptr<Screen> victoryCard(const Victory& victory, MenuAction mainMenu, MenuAction playAgain);

/// A question whose safe answer, "Cancel", has the focus.
std::unique_ptr<Screen> questionCard(const QString& title, const QString& text, const QString& yesLabel,
                                     MenuAction yes, const MenuAction& cancel);
std::unique_ptr<Screen> messageCard(const QString& title, const QString& text, const MenuAction& dismiss);

} // namespace weaver
