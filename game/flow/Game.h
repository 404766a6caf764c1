#pragma once

#include "game/flow/GameShell.h"
#include "game/flow/Journey.h"
#include "game/flow/Profile.h"
#include "game/flow/RunLog.h"
#include "shared/session/PlayController.h"

namespace weaver {

/// What a Game holds.
struct Edition {
    /// The one pack or level that takes the place of the shipped game. Empty for the shipped game.
    std::filesystem::path only;
    /// It goes straight into that, and keeps no progress: a designer is trying it.
    bool trial = false;
};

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
    /// Plays a level, or a pack from the level at `index`. That never touches the saved game.
    void open(const std::filesystem::path& path, std::size_t index = 0);
    void setFullScreen(bool fullScreen);
    /// Saves. If that fails it asks the player what to do, and returns false.
    bool mayQuit();
    /// Saves and asks nothing, for a page that may be closed without another word.
    void suspend();

    /// The shell passes on these four callbacks of the PlayController.
    void pauseRequested();
    void ticked(const Events& events);
    void finished();
    void settled();

private:
    /// In LevelSelectCard.cpp: every shipped pack but the campaign, and the packs that the player has opened.
    void showLevelSelect();

    // The settings, in SettingsCard.cpp.
    void showSettings(const CardAction& back);
    Card::Group optionsGroup();
    Card::KeySlot keySlot(Control control, std::size_t slot);
    /// `back` is that of the settings card.
    void showGamepad(const CardAction& back, Control focused, std::size_t focusedSlot);
    void askPadButton(const CardAction& back, Control control, std::size_t slot);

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

    // The other cards, in GameCards.cpp.
    void show(std::optional<Card> card);
    void showMainMenu();
    void showPause();
    void showGameOver();
    void showVictory();
    /// "Cancel" has the focus.
    void showQuestion(const std::string& title, const std::string& text, Card::Offer yes,
                      const CardAction& no);
    void showMessage(const std::string& title, const std::string& text, const CardAction& dismiss);
    void showFailure(const std::string& title, const Error& error);
    /// Puts it on the card if there is one, and otherwise in a toast.
    void tell(const std::string& trouble);
    /// Tells and logs the profile's notices, and the failure if there is one.
    void report(const Result<>& result = {});

    void askNewGame();
    void newGame();
    void resumeSavedGame();
    /// From the level's start, or else from the end of `soFar`.
    void startLevel(std::optional<Recorder> soFar = std::nullopt);
    void unpause();
    void restart();
    Result<> save();
    void changeSettings(const Kept<Settings>::Edit& edit);

    /// Kept::change, for which the kept runs make room if they must.
    template <class Value>
    Result<> change(Kept<Value>& kept, const typename Kept<Value>::Edit& edit)
    {
        return m_runs.giveWay(kept.change(edit), [&] { return kept.change([](Value&) {}); });
    }

    CardAction action(void (Game::*function)()) { return std::bind_front(function, this); }

    Store& m_store;
    const LevelSource& m_levels;
    GameShell& m_shell;
    PlayController& m_play;
    Edition m_edition;
    Profile m_profile;
    RunLog m_runs;
    std::optional<Card> m_card;
    /// None on the menus.
    std::optional<Journey> m_journey;
    bool m_inCampaign = false;
    /// The save that this game last began from or made. Any other in the store is another game's.
    std::optional<SavedGame> m_ownSave;
    /// How long the level that was just won took, outside the campaign.
    std::string m_timeLine;
    /// Trouble that was only in a toast. The next card repeats it.
    std::string m_unreadTrouble;
};

} // namespace weaver
