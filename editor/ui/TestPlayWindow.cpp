#include "editor/ui/TestPlayWindow.h"

#include "editor/tools/Words.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/movement/MovementPanel.h"
#include "shared/play/PlayWidget.h"

#include <QAction>
#include <QEvent>
#include <QLabel>
#include <QScreen>
#include <QToolBar>

namespace weaver {

void requestKeep(Workspace& workspace, Replay run, Expectation expect)
{
    run.expect = expect;
    emit workspace.keepRequested(expect == Expectation::Win ? "win" : "must-lose", run);
}

TestPlayWindow::TestPlayWindow(Workspace& workspace, Backend backend)
    : m_workspace(workspace),
      m_play(new PlayWidget{nullptr, steadyTime, backend}),
      m_status(plainLabel({}, "dim"))
{
    setAttribute(Qt::WA_QuitOnClose, false);
    setContextMenuPolicy(Qt::NoContextMenu);
    auto* middle = new QWidget;
    QBoxLayout* row = makeRow({{m_play, 1}}, middle);
    row->setContentsMargins({});
    row->setSpacing(0);
    setCentralWidget(middle);
    m_play->setPauseWord("stop");
    resize(840, 510);

    QToolBar* bar = addToolBar("Test play");
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addCommand(bar, "Restart", Qt::Key_F5, [this] { restart(); }, iconOf(Symbol::Restart));
    m_keepWin = addCommand(
        bar, "Keep: must win", Qt::CTRL | Qt::Key_K, [this] { keep(Expectation::Win); },
        iconOf(Symbol::Check, theme::kGood));
    m_keepLose = addCommand(
        bar, "Keep: must lose", Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this] { keep(Expectation::Lose); },
        iconOf(Symbol::Cross, theme::kBad));
    QAction* movement = addCommand(bar, "Movement", Qt::Key_F4, [] {}, iconOf(Symbol::Arc));
    movement->setCheckable(true);
    connect(movement, &QAction::toggled, this, &TestPlayWindow::showMovement);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_status->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(m_status);

    connect(m_play, &PlayWidget::finished, this, [this](Outcome outcome) {
        m_outcome = outcome;
        storeRun();
        refresh();
    });
    connect(m_play, &PlayWidget::ticked, this, [this](const Events& events) {
        if (m_movement != nullptr && events.has(EventKind::Swapped) && m_play->hasFocus())
            m_movement->showActor(m_play->state().active);
    });
    connect(m_play, &PlayWidget::pauseRequested, this, [this] {
        if (isActiveWindow()) {
            close();
        } else {
            m_play->setPaused(true);
            storeRun();
            refresh();
        }
    });
    connect(&workspace, &Workspace::aboutToRemove, this, [this](OpenLevel* open) {
        if (open == m_open)
            close();
    });
}

void TestPlayWindow::play(OpenLevel& open, const Replay& soFar)
{
    attach(open);
    m_soFar = soFar;
    m_without.clear();
    m_play->playOn(world(), soFar);
    refresh();
}

void TestPlayWindow::watch(OpenLevel& open, const QString& name, const Replay& replay,
                           const std::string& without)
{
    attach(open);
    m_watched = name;
    m_without = without;
    if (without.empty())
        open.analyst().trace(replay);
    m_play->watch(world(), replay);
    refresh();
}

void TestPlayWindow::attach(OpenLevel& open)
{
    storeRun();
    open.document().interrupt();
    disconnect(m_onWorld);
    m_onWorld = connect(&open.analyst(), &Analyst::worldBuilt, this, &TestPlayWindow::followEdit);
    disconnect(m_onStep);
    m_onStep = connect(&open.file().replays(), &ReplayShelf::followed, this, &TestPlayWindow::followStep);
    m_open = &open;
    m_revision = open.analyst().revision();
    m_outcome.reset();
    m_isMixed = false;
    if (m_movement != nullptr)
        m_movement->setLevel(&open);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    m_play->setFocus();
}

std::shared_ptr<const World> TestPlayWindow::world() const
{
    if (m_without.empty())
        return m_open->analyst().worldNow();
    Level level = m_open->document().level();
    applyEdit(level, {.remove = {m_without}});
    return std::make_shared<const World>(std::move(level));
}

void TestPlayWindow::restart()
{
    if (m_play->isWatching())
        watch(*m_open, m_watched, m_play->recording(), m_without);
    else
        play(*m_open, m_soFar);
}

void TestPlayWindow::followEdit()
{
    if (std::exchange(m_revision, m_open->analyst().revision()) == m_open->analyst().revision())
        return;
    const std::shared_ptr<const World> edited = world();
    const bool retuned = std::ranges::any_of(edited->actors(), [&](Actor actor) {
        return edited->tuningOf(actor) != m_play->world().tuningOf(actor);
    });
    const bool goesOn = !m_outcome && !m_play->isWatching();
    if (goesOn && retuned && !m_isMixed && hasBeenPlayed()) {
        m_isMixed = true;
        // A pause may have handed over the first part of this run.
        m_open->forgetLastRun();
        emit m_workspace.replaysChanged();
    }
    storeRun();
    m_isMixed = m_isMixed && goesOn;
    m_outcome.reset();
    m_play->changeWorld(edited);
    m_play->setPaused(!isActiveWindow() && !m_play->isWatching());
    refresh();
}

void TestPlayWindow::showMovement(bool shown)
{
    constexpr int kPanelWidth = 324;
    if (m_movement == nullptr) {
        m_movement = new MovementPanel{m_workspace, [this] { m_play->setFocus(); }};
        m_movement->setFixedWidth(kPanelWidth);
        m_movement->leaveFocusAlone();
        m_movement->setLevel(m_open);
        addCommand(m_movement, "Undo", QKeySequence::Undo, [this] { m_open->document().history().undo(); });
        addCommand(m_movement, "Redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                   [this] { m_open->document().history().redo(); });
        centralWidget()->layout()->addWidget(m_movement);
    }
    if (m_play->hasRun())
        m_movement->showActor(m_play->state().active);
    m_play->setFocus();
    m_movement->setVisible(shown);
    if (isMaximized() || isFullScreen())
        return;
    // The game keeps its size, and the window stays on the screen.
    const QRect room = screen()->availableGeometry();
    resize(std::min(width() + (shown ? kPanelWidth : -kPanelWidth), room.width()), height());
    if (const int over = frameGeometry().right() - room.right(); over > 0)
        move(std::max(room.left(), x() - over), y());
}

bool TestPlayWindow::hasBeenPlayed() const
{
    return std::ranges::any_of(m_play->recording().inputs,
                               [](const InputRun& one) { return !one.input.empty(); });
}

void TestPlayWindow::followStep(StepCrossing& crossing)
{
    // A reload may change the figures too, and then `followEdit` has more to do.
    if (!m_play->hasRun() || m_play->world().rules() != m_open->document().level().properties().rules)
        return;
    const auto carried = [&](Replay run) {
        return *crossing.carry({}, std::make_shared<const Replay>(std::move(run)));
    };
    m_soFar = carried(m_soFar);
    // The run so far was stored when this window lost the focus, and the level has carried it along.
    if (m_play->isWatching())
        m_play->watch(world(), carried(m_play->recording()));
    else if (m_outcome)
        m_play->play(world());
    else
        m_play->play(world(), carried({.start = takeSnapshot(m_play->world(), m_play->state())}).start);
    m_revision = m_open->analyst().revision();
    m_outcome.reset();
    m_play->setPaused(!isActiveWindow() && !m_play->isWatching());
    refresh();
}

void TestPlayWindow::storeRun()
{
    if (m_open == nullptr || !m_play->hasRun() || m_play->isWatching() || m_isMixed)
        return;
    if (hasBeenPlayed() || m_outcome) {
        m_open->setLastRun(m_play->recording());
        emit m_workspace.replaysChanged();
    }
}

void TestPlayWindow::keep(Expectation expect)
{
    m_workspace.setCurrent(m_open);
    requestKeep(m_workspace, m_play->recording(), expect);
    m_status->setText("Kept. Esc returns to the editor.");
    m_keepWin->setEnabled(false);
}

void TestPlayWindow::refresh()
{
    const bool watching = m_play->isWatching();
    QString status = m_play->isPaused() ? "paused" : watching ? "watching" : "playing";
    if (m_outcome)
        status = (m_outcome == Outcome::Win        ? "won in "
                  : m_outcome == Outcome::GameOver ? "game over after "
                                                   : "ended after ") +
                 secondsOf(m_play->ticks());
    if (m_outcome == Outcome::Running && !watching)
        status += ", before all had arrived";
    const QString room = watching || m_soFar.room.empty() ? "" : ", " + qtText(m_soFar.room);
    setWindowTitle(
        plainTitle(watching ? "Replay: " + m_watched : "Test play: " + m_open->file().title() + room) +
        " - " + status);
    m_status->setText(status.left(1).toUpper() + status.mid(1) + ". Esc returns to the editor.");
    if (m_isMixed)
        m_status->setText("Movement changed. Restart to keep a run.");
    m_keepWin->setEnabled(!watching && !m_isMixed && m_outcome == Outcome::Win);
    m_keepLose->setEnabled(!watching && !m_isMixed && m_outcome != Outcome::Win);
}

void TestPlayWindow::closeEvent(QCloseEvent* /*event*/)
{
    storeRun();
    disconnect(m_onWorld);
    if (m_movement != nullptr)
        m_movement->setLevel(nullptr);
    disconnect(m_onStep);
    m_open = nullptr;
    m_play->stop();
}

void TestPlayWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_open != nullptr &&
        m_play->hasRun() && m_play->isPaused()) {
        m_play->setPaused(false);
        refresh();
    }
    QMainWindow::changeEvent(event);
}

} // namespace weaver
