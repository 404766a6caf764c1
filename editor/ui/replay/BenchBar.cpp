#include "editor/ui/replay/BenchBar.h"

#include "editor/model/Paths.h"
#include "editor/report/Clip.h"
#include "editor/tools/Words.h"
#include "editor/ui/exchange/BackgroundTask.h"
#include "editor/ui/exchange/Exports.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/replay/TimelineView.h"
#include "editor/ui/replay/Transport.h"
#include "shared/core/Text.h"
#include "shared/disk/BugReportFile.h"
#include "shared/sim/ReplayEdits.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace weaver {
namespace {

/// In percent.
constexpr std::array kBenchSpeeds{10, 25, 50, 100, 200, 400, 800, 1600};

QString withKey(const QString& text, QKeyCombination key)
{
    return QStringLiteral("%1 (%2)").arg(text, QKeySequence{key}.toString(QKeySequence::NativeText));
}

} // namespace

BenchBar::BenchBar(Workspace& workspace, TimelineView& timeline, QLineEdit& note)
    : m_workspace(workspace), m_timeline(timeline), m_transport(new Transport{this})
{
    setIconSize({16, 16});
    addTransport();
    addSeparator();
    addEdits(note);
    addRecording();
    enableCommands(false);
}

void BenchBar::enableCommands(bool enabled)
{
    for (QAction* action : findChildren<QAction*>(Qt::FindDirectChildrenOnly))
        action->setEnabled(enabled);
}

void BenchBar::follow(ReplayBench* bench)
{
    if (std::exchange(m_bench, bench) != bench) {
        m_transport->pause();
        enableCommands(bench != nullptr);
    }
    if (bench == nullptr)
        return;
    m_position->setText(
        QStringLiteral("%1  ·  tick %2").arg(qtText(formatTime(bench->playhead()))).arg(bench->playhead()));
    m_expect->setCurrentIndex(static_cast<int>(bench->replay().expect));
    m_toDrift->setEnabled(bench->timeline() != nullptr && bench->timeline()->result().drift);
    // The history has not moved on yet while it is applying a step.
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_undo->setEnabled(m_bench != nullptr && m_bench->history().canUndo());
            m_redo->setEnabled(m_bench != nullptr && m_bench->history().canRedo());
        },
        Qt::QueuedConnection);
}

QAction* BenchBar::add(const QString& text, QKeyCombination key, const std::function<void()>& run,
                       const QIcon& icon)
{
    auto* action = new QAction{
        icon, icon.isNull() ? text + u'\t' + QKeySequence{key}.toString(QKeySequence::NativeText) : text,
        this};
    action->setToolTip(withKey(text, key));
    connect(action, &QAction::triggered, this, [this, run] {
        m_transport->pause();
        m_timeline.setFocus();
        run();
    });
    m_timeline.addKey(key, action);
    (icon.isNull() ? static_cast<QWidget&>(m_timeline) : *this).addAction(action);
    return action;
}

void BenchBar::addTransport()
{
    const auto stepper = [this](Tick ticks) {
        return [this, ticks] { m_bench->seek(m_bench->playhead() + ticks); };
    };
    add("To the start", Qt::Key_Home, [this] { m_bench->seek(0); }, iconOf(Symbol::Restart));
    add("A tick back", Qt::Key_Left, stepper(-1), iconOf(Symbol::StepBack));

    QAction* play = addAction(iconOf(Symbol::Play, theme::kCyan), "Play or pause", this, [this] {
        m_timeline.setFocus();
        if (m_transport->isPlaying())
            m_transport->pause();
        else
            m_transport->play(*m_bench);
    });
    play->setToolTip(withKey(play->text(), Qt::Key_Space));
    m_timeline.addKey(Qt::Key_Space, play);
    connect(m_transport, &Transport::playingChanged, this, [this, play] {
        play->setIcon(iconOf(m_transport->isPlaying() ? Symbol::Pause : Symbol::Play, theme::kCyan));
    });

    add("A tick forward", Qt::Key_Right, stepper(1), iconOf(Symbol::StepForward));
    add("A second back", Qt::SHIFT | Qt::Key_Left, stepper(-kTicksPerSecond));
    add("A second forward", Qt::SHIFT | Qt::Key_Right, stepper(kTicksPerSecond));
    add("To the end", Qt::Key_End, [this] { m_bench->seek(m_bench->replay().length()); });
    m_toDrift = add(
        "To the first tick that differs", Qt::Key_D,
        [this] { m_bench->seek(m_bench->timeline()->result().drift->tick); },
        iconOf(Symbol::Warning, theme::kWarning));

    auto* speed = new QComboBox;
    for (const int percent : kBenchSpeeds)
        speed->addItem(qtText(formatNumber(percent / 100.0)) + u'×', percent);
    speed->setCurrentIndex(speed->findData(100));
    speed->setFocusPolicy(Qt::NoFocus);
    speed->setToolTip("Speed");
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { m_transport->setSpeed(speed->currentData().toInt()); });
    addWidget(speed);
    m_position = plainLabel();
    m_position->setIndent(8);
    m_position->setMinimumWidth(160);
    addWidget(m_position);
}

void BenchBar::addEdits(QLineEdit& note)
{
    m_undo = add(
        "Undo in the replay", Qt::CTRL | Qt::Key_Z, [this] { m_bench->history().undo(); },
        iconOf(Symbol::Undo));
    m_redo = add(
        "Redo in the replay", Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this] { m_bench->history().redo(); },
        iconOf(Symbol::Redo));
    m_timeline.addKey(Qt::CTRL | Qt::Key_Y, m_redo);
    add("Insert ticks", Qt::Key_Insert, [this] {
        const auto [from, to] = m_timeline.chosenTicks();
        m_bench->editInputs("Insert ticks", withTicksInserted(m_bench->replay(), from, to - from));
    });
    add("Remove ticks", Qt::Key_Delete, [this] {
        const auto [from, to] = m_timeline.chosenTicks();
        m_bench->editInputs("Remove ticks", withTicksRemoved(m_bench->replay(), from, to));
    });
    add("Pin a note", Qt::Key_N, [&note] {
        note.setFocus();
        note.selectAll();
    });
    connect(&note, &QLineEdit::textEdited, m_transport, &Transport::pause);
}

void BenchBar::addRecording()
{
    QAction* takeOver = add(
        "Take over", Qt::Key_T,
        [this] { emit m_workspace.takeOverRequested(cutAt(m_bench->replay(), m_bench->playhead())); },
        iconOf(Symbol::Flag, theme::kCyan));
    static_cast<QToolButton*>(widgetForAction(takeOver))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    m_expect = new QComboBox;
    m_expect->addItems({"May do either", "Must win", "Must lose"}); // By Expectation.
    m_expect->setFocusPolicy(Qt::NoFocus);
    connect(m_expect, &QComboBox::activated, this,
            [this](int index) { m_bench->setExpectation(static_cast<Expectation>(index)); });
    addWidget(m_expect);
    add(
        "Record again, as it plays now", Qt::Key_R, [this] { m_bench->recordAgain(); },
        iconOf(Symbol::Check));
    add("Save as a bug report…", Qt::Key_B, [this] { saveReport(); }, iconOf(Symbol::Save));
    add(
        "Save a clip of the chosen ticks, or of all…", Qt::Key_G, [this] { saveClip(); },
        iconOf(Symbol::Camera));

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    add("Close the bench", Qt::Key_Escape, [this] { m_bench->close(); }, iconOf(Symbol::Cross));
}

void BenchBar::saveClip()
{
    exchange::ClipRequest request;
    if (const auto [from, to] = m_timeline.chosenTicks(); to - from > 1) {
        request = {from, to};
    } else if (m_bench->replay().length() > exchange::kMostClipTicks) {
        // Of a run that is too long, it takes what leads up to the playhead and a little more.
        request.to = std::max(m_bench->playhead() + 5 * kTicksPerSecond, exchange::kMostClipTicks);
    }
    const auto world = m_workspace.current()->analyst().worldNow();
    const Replay replay = m_bench->replay();
    const QDir folder = QFileInfo{m_workspace.current()->file().suggestedPath()}.dir();
    const QString path =
        askWhereToExport(this, "Clip", folder.filePath(fileNameFor(m_bench->name())), ".gif");
    if (path.isEmpty())
        return;
    const auto clip = std::make_shared<exchange::WrittenClip>();
    const auto write = [=](const std::stop_token& stop) -> Result<> {
        Result<exchange::WrittenClip> written =
            exchange::writeClip(*world, replay, toPath(path), request, stop);
        if (!written)
            return fail(written.error());
        *clip = std::move(*written);
        return {};
    };
    runInBackground(window(), "Drawing the clip", "Not saved", write, [=, &workspace = m_workspace] {
        emit workspace.announced(QStringLiteral("Saved ticks %1 to %2 as ").arg(clip->from).arg(clip->to) +
                                 path);
    });
}

void BenchBar::saveReport()
{
    const BugReport report{m_workspace.document()->committedLevel(), m_bench->replay()};
    const QString ending = qtText(kBugReportEnding);
    const QString folder = QFileInfo{m_workspace.current()->file().suggestedPath()}.path();
    QFileDialog dialog{this, "Save Bug Report", QDir{folder}.filePath(m_bench->name() + ending),
                       "Bug reports (*" + ending + ")"};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    if (const Result<> saved = saveBugReport(report, toPath(path)); !saved)
        showError(this, "Not saved", saved.error());
    else
        emit m_workspace.announced("Saved " + path);
}

} // namespace weaver
