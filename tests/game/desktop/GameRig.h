#pragma once

#include "game/desktop/GameWindow.h"
#include "shared/play/PlayWidget.h"

#include <QTemporaryDir>

#include <functional>
#include <memory>

class QPushButton;

namespace weaver::test {

/// A player's folders, which are gone afterwards. Its levels are a copy of the campaign.
class Home {
public:
    Home();

    const GameFolders& folders() const { return m_folders; }
    std::filesystem::path saveFile() const { return m_folders.data / "save.json"; }
    /// As a game that starts now would read it.
    Profile profile() const { return Profile{*m_files}; }
    /// `number` is from 1.
    std::filesystem::path levelFile(int number) const;
    Replay replay(int level, const std::string& name = "win") const;
    /// Writes a file under the levels folder, and returns its path.
    std::filesystem::path write(const std::string& relative, std::string_view text) const;

private:
    QTemporaryDir m_root;
    GameFolders m_folders;
    std::unique_ptr<DiskFiles> m_files;
};

/// The real game window, shown and active, on a clock that the test moves. Input goes through the window.
class GameRig {
public:
    explicit GameRig(const Home& home);

    GameWindow& window() { return m_window; }
    PlayWidget& play() { return *m_window.findChild<PlayWidget*>(); }
    /// Null during play.
    Screen* card();
    const State& state() { return play().state(); }

    void run(Tick ticks);
    /// Runs until a card is up.
    void runOut();
    /// The same, and then lets go of the keys and takes the card's first choice.
    void goOn();

    /// Makes one device hold these buttons.
    using Hold = std::function<void(Input)>;
    void holdKeys(Input input);
    /// Plays the first `most` ticks of a replay, with keys unless `hold` is given. Then lets go.
    void perform(const Replay& replay, const Hold& hold = {}, Tick most = 1'000'000);

    void tapKey(Qt::Key key);
    /// The card's object name, or "none".
    QString cardName();
    /// The text of each visible label and button on the card.
    QStringList cardTexts();
    QString focusedText();
    /// Throws if the card has none with this text.
    QPushButton& button(const QString& text);
    /// With the mouse.
    void click(const QString& text);
    QPoint placeOf(const QWidget& widget);

private:
    std::chrono::nanoseconds m_now{};
    GameWindow m_window;
    Input m_keys;
};

/// Lets queued actions and layouts happen.
void settle();

} // namespace weaver::test
