#pragma once

#include "game/flow/GameShell.h"
#include "game/flow/Saves.h"
#include "game/flow/Shelf.h"
#include "game/flow/hints/HintBook.h"
#include "shared/session/PlayController.h"

namespace weaver {

/// The game's flow: which card or level follows which, and what is kept for the player. A shell shows it, and
/// reports what happens through the public functions. All that it is given must outlive it.
class Game {
public:
    /// It reads the store, but leaves the shell alone until `start`.
    Game(Store& store, const LevelSource& levels, GameShell& shell, PlayController& play)
        : m_store(store), m_levels(levels), m_shell(shell), m_play(play), m_profile(store), m_runs(store)
    {
    }

    /// Applies the settings, and shows the main menu.
    void start(Edition edition = {});
    /// Plays a level, or a pack from the level at `index`, at its waystone if it has one. With no `index`, a
    /// pack goes on in the level that was left half way, or else the first that is not cleared. That never
    /// touches the saved game.
    void open(const std::filesystem::path& path, std::optional<std::size_t> index = std::nullopt);
    void setFullScreen(bool fullScreen);
    /// Saves. If that fails it asks the player what to do, and returns false.
    bool mayQuit();
    /// Saves and asks nothing, for a page that may be closed without another word.
    void suspend();

    /// The shell passes on these five callbacks of the PlayController.
    void pauseRequested();
    void hintRequested();
    void ticked(const Events& events);
    void finished();
    void settled();

private:
    // The main menu and About, in MenuCards.cpp.
    void showMainMenu();
    void showAbout();

    // Level select, in LevelSelectCard.cpp.
    Shelf shelf();
    Card::Offer levelsLink();
    /// It shows that pack, or else the one that is up next.
    void showLevelSelect(const std::filesystem::path& pack = {});
    void addTiles(Card& card, const Shelf::Entry& entry);
    /// The level that the player left half way, one that is not cleared before any other.
    std::optional<std::size_t> levelInProgress(const Pack& pack);
    /// In a game of one pack, the level that Continue goes on in.
    std::optional<std::size_t> savedLevel();

    // What follows a win, in ResultCards.cpp.
    void showResults();
    void showVictory();

    // The settings, in SettingsCard.cpp.
    void showSettings(const CardAction& back);
    Card::Group optionsGroup();
    Card::KeySlot keySlot(Control control, std::size_t slot);

    // The gamepad's buttons, in GamepadCard.cpp. `back` is that of the settings card.
    void showGamepad(const CardAction& back, Control focused, std::size_t focusedSlot);
    void askPadButton(const CardAction& back, Control control, std::size_t slot);
    /// `showNext` puts up the card that follows, which tells of any trouble.
    void changePad(const Kept<Settings>::Edit& edit, const CardAction& showNext);

    // What the player can send to a level's designer, in Feedback.cpp. Each goes `back` to the card it came
    // from.
    Card::Offer bugReportLink(void (Game::*back)());
    Card::Offer runsLink(void (Game::*back)());
    void showBugReport(const CardAction& back);
    void writeBugReport(const std::string& note, const CardAction& back);
    void writeRuns(const CardAction& back);
    /// Writes a new text under "reports/", and returns where the player finds it.
    Result<std::string> writeFeedback(std::string_view kind, std::string_view ending,
                                      const std::string& text);
    /// Keeps the run in play, if any. `unfinished` is its end unless it is won or lost. It may take some
    /// milliseconds, so call it only while the picture stands still.
    void keepRun(RunEnd unfinished = RunEnd::Left);

    // Hints, in hints/HintCards.cpp.
    void showHint(const CardAction& back);
    void showFirstMove();
    /// Takes the mark away once it has served.
    void followHint(const Events& events);
    void startGuide();
    void leaveGuide();
    /// For a guide that is paused, or has finished.
    void showGuideCard();
    void showLegend();

    // The other cards, in GameCards.cpp.
    void show(std::optional<Card> card);
    void showPause();
    void showGameOver();
    /// "Cancel" has the focus.
    void showQuestion(const std::string& title, const std::string& text, Card::Offer yes,
                      const CardAction& no);
    void showMessage(const std::string& title, const std::string& text, const CardAction& dismiss);
    void showFailure(const std::string& title, const Error& error);
    /// Puts it on the card if there is one, and otherwise in a toast.
    void tell(const std::string& trouble);
    /// Tells and logs the profile's notices, and the failure if there is one.
    void report(const Result<>& result = {});

    /// Ends the run, for a menu.
    void leaveLevel();
    /// What New Game begins.
    std::filesystem::path mainPack() const;
    void askNewGame();
    void newGame();
    void resumeSavedGame();
    void goOn();
    /// At the level's waystone, or else its start. `alone` says that no level was played just before it.
    void enterLevel(bool alone);
    /// From the level's start, or else from the end of `soFar`.
    void startLevel(std::optional<Recorder> soFar = std::nullopt);
    void unpause();
    void restart();
    Result<> save();
    void changeSettings(const Kept<Settings>::Edit& edit);

    CardAction action(void (Game::*function)()) { return std::bind_front(function, this); }

    Store& m_store;
    const LevelSource& m_levels;
    GameShell& m_shell;
    PlayController& m_play;
    Edition m_edition;
    Profile m_profile;
    RunLog m_runs;
    Saves m_saves{m_store, m_levels, m_profile, m_runs};
    Scores m_scores{m_levels, m_profile, m_runs};
    /// The game's name, or that of the one pack that it holds.
    std::string m_title;
    std::optional<Card> m_card;
    /// None on the menus.
    std::optional<Journey> m_journey;
    /// The journey is that of New Game and Continue.
    bool m_inCampaign = false;
    /// A level that was won is being played again. The saved game keeps that win until there is another.
    bool m_retrying = false;
    HintBook m_hints;
    /// The one that was last asked for.
    std::optional<Hint> m_hint;
    /// The last one.
    Win m_win;
    /// Trouble that was only in a toast. The next card repeats it.
    std::string m_unreadTrouble;
};

} // namespace weaver
