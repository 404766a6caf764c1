#include "game/desktop/GameWindow.h"

#include "game/desktop/RepeatFilter.h"
#include "game/desktop/screens/Cards.h"
#include "game/desktop/screens/LevelSelect.h"
#include "game/desktop/screens/SettingsScreen.h"
#include "game/flow/Reports.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/play/PlayWidget.h"
#include "shared/play/Startup.h"
#include "shared/qt/Picture.h"
#include "shared/qt/QtText.h"
#include "shared/scene/Labels.h"

#include <QApplication>
#include <QKeyEvent>

namespace weaver {
namespace {

/// Lets a gamepad work the file dialog, as the keys that do the same.
void pressKeyFor(PadCommand command, QWidget& target)
{
    constexpr std::array kKeys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Backtab, Qt::Key_Tab,
                               Qt::Key_Return, Qt::Key_Escape, Qt::Key_Return};
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QCoreApplication::postEvent(
            &target, new QKeyEvent{type, kKeys[static_cast<std::size_t>(command)], Qt::NoModifier});
}

} // namespace

GameWindow::GameWindow(GameFolders folders, TimeSource time)
    : m_profile(std::move(folders)), m_play(new PlayWidget{this, std::move(time)})
{
    new RepeatFilter{this};
    setWindowIcon(QPixmap::fromImage(typePicture(EntityType::Aria, 128)));
    setMinimumSize(m_play->minimumSize());
    resize(1280, 720);

    // Queued, so that the press that pauses is not also given to the card that it opens.
    connect(m_play, &PlayWidget::pauseRequested, this, [this] {
        m_play->setPaused(true);
        QMetaObject::invokeMethod(this, &GameWindow::pause, Qt::QueuedConnection);
    });
    connect(m_play, &PlayWidget::ticked, this, [this](const Events& events) {
        if (events.has(EventKind::CheckpointSet))
            report(save());
    });
    connect(m_play, &PlayWidget::finished, this, &GameWindow::noteEnd);
    connect(m_play, &PlayWidget::settled, this, &GameWindow::moveOn);
    connect(&Gamepad::shared(), &Gamepad::commanded, this, &GameWindow::obey);
    followSettings();
    showMainMenu();
}

GameWindow::~GameWindow()
{
    // Losing the focus asks for a pause, and ~QWidget takes the focus away when our members are gone.
    m_play->disconnect(this);
}

void GameWindow::open(const std::filesystem::path& path, std::size_t index)
{
    Result<Journey> journey = Journey::begin(path, index);
    if (!journey) {
        showFailure("This cannot be played", journey.error());
        return;
    }
    m_journey = std::move(*journey);
    m_inCampaign = false;
    startLevel();
    if (isPack(path))
        m_profile.notePack(path);
}

void GameWindow::showCard(std::unique_ptr<Screen> card)
{
    Screen* old = std::exchange(m_card, card.release());
    if (m_card != nullptr) {
        if (!m_unreadTrouble.isEmpty())
            m_card->addNotice(std::exchange(m_unreadTrouble, {}));
        m_card->openIn(*this, m_play->hasRun());
    } else {
        m_play->setFocus();
    }
    // Tab must not take the focus from a card to the level behind it.
    m_play->setFocusPolicy(m_card != nullptr ? Qt::NoFocus : Qt::StrongFocus);
    if (old != nullptr) {
        old->hide();
        old->deleteLater();
    }
}

void GameWindow::showMainMenu()
{
    m_journey.reset();
    m_play->stop();
    setWindowTitle("Weaver Shadow");
    showCard(mainMenuCard(
        {.newGame = [this] { askNewGame(); },
         .resume = m_profile.savedGame() ? MenuAction{[this] { resumeSavedGame(); }} : MenuAction{},
         .quit = [this] { close(); },
         .moreLevels = [this] { showLevelSelect(); },
         .settings = [this] { showSettings([this] { showMainMenu(); }); }}));
    for (const std::string& notice : m_profile.takeNotices())
        report(fail({notice}));
}

void GameWindow::showLevelSelect()
{
    showCard(std::make_unique<LevelSelect>(
        m_profile, [this](const std::filesystem::path& path, std::size_t index) { open(path, index); },
        [this] { showMainMenu(); }));
}

void GameWindow::showSettings(const MenuAction& back)
{
    showCard(std::make_unique<SettingsScreen>(
        m_profile.settings(), [this](const Settings& settings) { applySettings(settings); }, back));
}

void GameWindow::showFailure(const QString& title, const Error& error)
{
    complain(error.describe());
    showCard(messageCard(title, QString::fromStdString(error.describe()), [this] { showMainMenu(); }));
}

void GameWindow::report(const Result<>& result)
{
    if (result)
        return;
    complain(result.error().describe());
    const QString text = QString::fromStdString(result.error().describe());
    if (m_card != nullptr) {
        m_card->addNotice(text);
    } else {
        m_play->toast(text.toStdString());
        m_unreadTrouble = text;
    }
}

void GameWindow::askNewGame()
{
    if (!m_profile.savedGame()) {
        newGame();
        return;
    }
    showCard(questionCard(
        "Start a new game?", "It will replace your saved game.", "New Game", [this] { newGame(); },
        [this] { showMainMenu(); }));
}

void GameWindow::newGame()
{
    Result<Journey> journey = Journey::begin(m_profile.folders().campaign());
    if (!journey) {
        showFailure("The campaign cannot be opened", journey.error());
        return;
    }
    m_journey = std::move(*journey);
    m_inCampaign = true;
    startLevel();
}

void GameWindow::resumeSavedGame()
{
    Result<Journey::Resumed> resumed =
        Journey::resume(m_profile.folders().campaign(), *m_profile.savedGame());
    if (!resumed) {
        showFailure("The saved game cannot go on", resumed.error());
        return;
    }
    m_journey = std::move(resumed->journey);
    m_inCampaign = true;
    startLevel(std::move(resumed->soFar));
    if (!resumed->notice.empty())
        m_play->toast(resumed->notice);
}

void GameWindow::startLevel(std::optional<Recorder> soFar)
{
    m_play->setCarriedShards(m_journey->onEntering().shards);
    m_play->playOn(m_journey->world(),
                   soFar ? std::move(*soFar) : Recorder{*m_journey->world(), m_journey->start()});
    showCard(nullptr);
    setWindowTitle(plainTitle(qtText(labelOf(m_journey->world()->level()))) +
                   QStringLiteral(" - Weaver Shadow"));
    for (const Warning& warning : m_journey->takeWarnings())
        complain(warning.describe());
    report(save());
}

void GameWindow::pause()
{
    if (!m_journey || (m_card != nullptr && !m_play->isPaused()))
        return;
    m_play->setPaused(true);
    const MenuAction respawn = [this] {
        m_play->press(Button::Respawn);
        unpause();
    };
    showCard(pauseCard({.resume = [this] { unpause(); },
                        .respawn = m_play->world().rules().hearts ? MenuAction{} : respawn,
                        .respawnLabel = qtText(respawnLabel(m_play->world())),
                        .restart = [this] { restart(); },
                        .mainMenu = [this] { showMainMenu(); },
                        .settings = [this] { showSettings([this] { pause(); }); },
                        .reportBug = [this] { askBugReport(); }}));
    report(save());
}

void GameWindow::askBugReport()
{
    const MenuAction back = [this] { pause(); };
    const auto write = [this, back](const QString& note) {
        const auto path = fileBugReport(m_profile.folders().reports(),
                                        {m_play->world().level(), m_play->recording()}, note.toStdString());
        if (path)
            showCard(messageCard("Report written",
                                 "Send this file to whoever made the level:\n" +
                                     QString::fromStdString(pathText(*path)),
                                 back));
        else
            report(fail(path.error()));
    };
    showCard(bugReportCard(write, back));
}

void GameWindow::unpause()
{
    m_play->setPaused(false);
    showCard(nullptr);
}

void GameWindow::restart()
{
    if (m_play->state().outcome == Outcome::GameOver)
        m_journey->refillHearts();
    startLevel();
}

void GameWindow::noteEnd(Outcome outcome)
{
    m_timeLine.clear();
    report(save());
    if (outcome != Outcome::Win || m_inCampaign)
        return;
    Records records = m_profile.records();
    const bool best = records.note(m_profile.recordKeyOf(m_journey->levelPath()),
                                   {m_play->ticks(), m_play->world().hash()});
    m_timeLine = (best ? QStringLiteral("New best time: ") : QStringLiteral("Time: ")) +
                 QString::fromStdString(formatTime(m_play->ticks()));
    m_play->toast(m_timeLine.toStdString());
    report(m_profile.setRecords(records));
}

void GameWindow::moveOn(Outcome outcome)
{
    const QString name = qtText(labelOf(m_play->world().level()));
    if (outcome == Outcome::GameOver) {
        showCard(gameOverCard([this] { restart(); }, [this] { showMainMenu(); }));
    } else if (m_journey->isInLastLevel()) {
        showVictory();
    } else if (const Result<> entered = m_journey->goOn(m_play->state()); !entered) {
        // The save already points at that level, and must not be written over with this one's.
        m_journey.reset();
        showFailure("The next level cannot be opened", entered.error());
    } else {
        startLevel();
        // The next level comes within a second of the win, which is too soon to have read the time.
        if (!m_timeLine.isEmpty())
            m_play->toast(QStringLiteral("You cleared %1. %2").arg(name, m_timeLine).toStdString());
    }
}

void GameWindow::showVictory()
{
    const Carried carried = m_journey->carriedAt(m_play->state());
    const QString name = m_inCampaign ? QString{} : qtText(labelOf(m_play->world().level()));
    const auto again = [this] {
        if (m_inCampaign)
            newGame();
        else
            open(std::filesystem::path{m_journey->source()});
    };
    showCard(victoryCard(
        {name, carried.shards, carried.shardsOffered, m_timeLine, m_play->state().active == Actor::Light},
        [this] { showMainMenu(); }, again));
}

Result<> GameWindow::save()
{
    if (!m_journey || !m_inCampaign)
        return {};
    Result<> saved = m_profile.setSavedGame(m_journey->saveAt(m_play->state(), m_play->recording()));
    if (saved)
        m_unreadTrouble.clear();
    return saved;
}

void GameWindow::applySettings(const Settings& settings)
{
    report(m_profile.setSettings(settings));
    followSettings();
}

void GameWindow::followSettings()
{
    const Settings& settings = m_profile.settings();
    m_play->setOptions(settings.play);
    if (settings.fullScreen != isFullScreen())
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    if (auto* screen = dynamic_cast<SettingsScreen*>(m_card))
        screen->showFullScreen(settings.fullScreen);
}

void GameWindow::obey(PadCommand command)
{
    QWidget* focused = QApplication::focusWidget();
    if (focused != nullptr && focused->window() != this)
        pressKeyFor(command, *focused);
    else if (m_card != nullptr && isActiveWindow())
        m_card->obey(command);
}

void GameWindow::closeEvent(QCloseEvent* event)
{
    const Result<> saved = save();
    if (saved)
        return;
    event->ignore();
    complain(saved.error().describe());
    m_play->setPaused(true);
    m_unreadTrouble.clear();
    const auto quit = [this] {
        m_journey.reset();
        close();
    };
    const auto stay = [this] {
        if (m_play->state().outcome == Outcome::Running)
            pause();
        else
            showMainMenu();
    };
    showCard(questionCard("Quit without saving?", QString::fromStdString(saved.error().describe()), "Quit",
                          quit, stay));
}

void GameWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_F11)
        return;
    Settings settings = m_profile.settings();
    settings.fullScreen = !isFullScreen();
    applySettings(settings);
}

void GameWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_play->setGeometry(rect());
    if (m_card != nullptr)
        m_card->setGeometry(rect());
}

} // namespace weaver
