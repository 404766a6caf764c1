#include "game/desktop/GameWindow.h"

#include "shared/format/PathText.h"
#include "shared/play/PlayWidget.h"
#include "shared/play/QtKeys.h"
#include "shared/play/Speaker.h"
#include "shared/play/Startup.h"
#include "shared/qt/Picture.h"
#include "shared/qt/QtText.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDateTime>
#include <QFileDialog>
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
    : m_files(std::move(folders)),
      m_play(new PlayWidget{this, std::move(time)}),
      m_game(m_files, m_files, *this, *m_play)
{
    QCoreApplication::instance()->installEventFilter(this);
    setWindowIcon(QPixmap::fromImage(typePicture(EntityType::Aria, 128)));
    setMinimumSize(m_play->minimumSize());
    resize(1280, 720);

    // Queued, so that the press that pauses is not also given to the card that it opens.
    connect(m_play, &PlayWidget::pauseRequested, this, [this] {
        m_play->setPaused(true);
        QMetaObject::invokeMethod(this, [this] { m_game.pauseRequested(); }, Qt::QueuedConnection);
    });
    connect(
        m_play, &PlayWidget::hintRequested, this, [this] { m_game.hintRequested(); }, Qt::QueuedConnection);
    connect(m_play, &PlayWidget::ticked, this, [this](const Events& events) { m_game.ticked(events); });
    connect(m_play, &PlayWidget::finished, this, [this] { m_game.finished(); });
    connect(m_play, &PlayWidget::settled, this, [this] { m_game.settled(); });
    connect(m_play, &PlayWidget::padCommanded, this, &GameWindow::obey);
    m_game.start();
}

GameWindow::~GameWindow()
{
    // ~QWidget takes the focus away, which would ask m_game for a pause after it has been destroyed.
    m_play->disconnect(this);
}

void GameWindow::showCard(const Card* card)
{
    Screen* old = std::exchange(m_card, card != nullptr ? new Screen{*card} : nullptr);
    if (m_card != nullptr)
        m_card->openIn(*this, m_play->hasRun());
    else
        m_play->setFocus();
    // Tab must not take the focus from a card to the level behind it.
    m_play->setFocusPolicy(m_card != nullptr ? Qt::NoFocus : Qt::StrongFocus);
    if (old != nullptr) {
        old->hide();
        old->deleteLater();
    }
}

void GameWindow::sound(SoundCue cue, int volume)
{
    Speaker::shared().play(cue, volume);
}

void GameWindow::setTitle(const std::string& title)
{
    setWindowTitle(plainTitle(qtText(title)));
}

void GameWindow::fillScreen(bool fill)
{
    if (fill != isFullScreen())
        setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void GameWindow::chooseFile()
{
    auto* dialog = new QFileDialog{
        this, "Open a level or pack", {}, "Levels and packs (*.level.json *.txt pack.json);;All files (*)"};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this](const QString& file) { open(pathFromText(file.toStdString())); }, Qt::QueuedConnection);
    dialog->open();
}

void GameWindow::log(const std::string& message)
{
    complain(message);
}

std::string GameWindow::timeStamp() const
{
    return QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss").toStdString();
}

void GameWindow::obey(PadCommand command)
{
    QWidget* focused = QApplication::focusWidget();
    if (focused != nullptr && focused->window() != this)
        pressKeyFor(command, *focused);
    else if (m_card != nullptr && isActiveWindow())
        m_card->obey(command);
}

bool GameWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyRelease)
        m_repeats.noteRelease(keyEventOf(*static_cast<QKeyEvent*>(event)));
    if (event->type() != QEvent::KeyPress)
        return false;
    const QKeyEvent& press = *static_cast<QKeyEvent*>(event);
    const bool chooses =
        press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter || press.key() == Qt::Key_Space;
    const bool once = press.key() == Qt::Key_Escape || press.key() == Qt::Key_F11 ||
                      (chooses && qobject_cast<QAbstractButton*>(watched) != nullptr);
    return once && m_repeats.isRepeat(keyEventOf(press));
}

void GameWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_game.mayQuit());
}

void GameWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F11)
        m_game.setFullScreen(!isFullScreen());
}

void GameWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_play->setGeometry(rect());
    if (m_card != nullptr)
        m_card->setGeometry(rect());
}

} // namespace weaver
