#pragma once

#include "game/flow/Card.h"
#include "shared/session/Cues.h"

namespace weaver {

/// What a Game needs of the window or page that shows it. A shell makes no decisions.
class GameShell {
public:
    virtual ~GameShell() = default;

    /// Replaces the card. Null gives the input to the level.
    virtual void showCard(const Card* card) = 0;
    /// Shows the same card's notices, choices and keys afresh, and leaves the focus where it is.
    virtual void refreshCard(const Card& card) = 0;
    virtual void sound(SoundCue cue, int volume) = 0;
    virtual void setTitle(const std::string& title) = 0;
    virtual bool fillsScreen() const = 0;
    virtual void fillScreen(bool fill) = 0;
    /// Lets the player pick a file, and gives it to Game::open.
    virtual void chooseFile() = 0;
    /// Ends the program, if Game::mayQuit agrees.
    virtual void quit() = 0;
    /// Writes to standard error, or the like.
    virtual void log(const std::string& message) = 0;
    /// The local time: "2024-03-09-174502".
    virtual std::string timeStamp() const = 0;

    /// In a page, Quit says that it is unavailable. A text that the Store is given under "reports/" is a
    /// download there, which `placeOf` names.
    virtual bool isPage() const { return false; }
    /// The notices of the libraries inside this program, as plain text. If there are any, About leads to
    /// them.
    virtual std::string licences() const { return {}; }
    /// Whether the system asks for less motion. It is the default until the player has settings.
    virtual bool prefersReducedMotion() const { return false; }
};

} // namespace weaver
