#pragma once

#include "game/desktop/DiskFiles.h"
#include "game/desktop/screens/Screen.h"
#include "game/flow/Game.h"

#include <QWidget>

namespace weaver {

class PlayWidget;

/// The game's window, which is the GameShell of a Game: a play widget, and the card that is over it, if any.
class GameWindow : public QWidget, private GameShell {
public:
    /// It opens on the main menu.
    explicit GameWindow(GameFolders folders, TimeSource time = steadyTime);
    ~GameWindow() override;

    /// Plays a level or a pack.
    void open(const std::filesystem::path& path) { m_game.open(path); }

protected:
    /// Keeps a held Esc, Enter or Space from working one card after another. It watches the whole program.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCard(const Card* card) override;
    void refreshCard(const Card& card) override { m_card->refresh(card); }
    void sound(SoundCue cue, int volume) override;
    void setTitle(const std::string& title) override;
    bool fillsScreen() const override { return isFullScreen(); }
    void fillScreen(bool fill) override;
    void chooseFile() override;
    void quit() override { close(); }
    void log(const std::string& message) override;
    std::string timeStamp() const override;

    void obey(PadCommand command);

    DiskFiles m_files;
    PlayWidget* m_play;
    Game m_game;
    RepeatDetector m_repeats;
    /// Null during play.
    Screen* m_card = nullptr;
};

} // namespace weaver
