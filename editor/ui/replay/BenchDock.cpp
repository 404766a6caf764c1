#include "editor/replay/StateText.h"
#include "editor/tools/Words.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "editor/ui/replay/BenchBar.h"
#include "editor/ui/replay/ReportActions.h"
#include "editor/ui/replay/StateView.h"
#include "editor/ui/replay/TimelineView.h"
#include "shared/qt/QtGeometry.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>

namespace weaver {
namespace {

/// The replay bench, under the canvas. It shows while the current level has a replay open.
class BenchDock : public QDockWidget {
public:
    explicit BenchDock(const Shell& shell)
        : QDockWidget("Replay Bench"),
          m_shell(shell),
          m_bar(new BenchBar{shell.workspace, *m_timeline, *m_note})
    {
        constexpr int kSideWidth = 290;
        setObjectName("Replay Bench");
        setFeatures(NoDockWidgetFeatures);
        setTitleBarWidget(m_bar);
        m_verdict->setObjectName("verdict");
        m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_verdict->setWordWrap(true);
        m_note->setPlaceholderText("Pin a note to this tick (N)");
        m_note->setFixedWidth(kSideWidth);
        auto* scroller = new QScrollArea;
        scroller->setWidget(m_state);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFixedWidth(kSideWidth);
        scroller->setFocusPolicy(Qt::NoFocus);

        setWidget(new QWidget);
        auto* grid = new QGridLayout{widget()};
        grid->setContentsMargins(6, 2, 6, 4);
        grid->setSpacing(4);
        grid->addWidget(m_timeline, 0, 0);
        grid->addWidget(scroller, 0, 1);
        grid->addLayout(makeRow({{m_verdict, 1}, {m_playNow}, {m_keep}}), 1, 0);
        grid->addWidget(m_note, 1, 1);
        grid->setRowStretch(0, 1);

        for (QPushButton* button : {m_playNow, m_keep})
            button->setFocusPolicy(Qt::NoFocus);
        connect(m_playNow, &QPushButton::clicked, this, [this] { playReport(m_shell); });
        connect(m_keep, &QPushButton::clicked, this, [this] { keepReport(m_shell); });

        // Leaving the field pins the note too, before the click that left it can move the playhead.
        connect(m_note, &QLineEdit::editingFinished, this, &BenchDock::pinTypedNote);
        connect(m_note, &QLineEdit::returnPressed, m_timeline, qOverload<>(&QWidget::setFocus));
        connect(&shell.workspace, &Workspace::currentChanged, this, &BenchDock::attach);
        shell.window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
        shell.window.addDockWidget(Qt::BottomDockWidgetArea, this);
        hide();
    }

protected:
    void showEvent(QShowEvent* event) override
    {
        // A remembered layout may bring it back with nothing in it.
        if (bench() == nullptr)
            QMetaObject::invokeMethod(this, &BenchDock::refresh, Qt::QueuedConnection);
        QDockWidget::showEvent(event);
    }

private:
    /// Null unless a replay is open.
    ReplayBench* bench() const
    {
        OpenLevel* open = m_shell.workspace.current();
        return open != nullptr && open->bench().isOpen() ? &open->bench() : nullptr;
    }

    void pinTypedNote()
    {
        const bool typed = m_note->isModified();
        m_note->setModified(false);
        if (typed && m_attached && m_attached->isOpen())
            m_attached->pinNote(m_note->text().trimmed().toStdString());
    }

    void attach()
    {
        // A note that is still being typed belongs to the level that is being left.
        m_relay = std::make_unique<QObject>();
        pinTypedNote();
        m_attached.clear();
        if (OpenLevel* open = m_shell.workspace.current()) {
            m_attached = &open->bench();
            connect(&open->bench(), &ReplayBench::changed, m_relay.get(), [this] { refresh(); });
            connect(&open->bench(), &ReplayBench::playheadMoved, m_relay.get(), [this] { followPlayhead(); });
            connect(
                &open->bench(), &ReplayBench::failed, m_relay.get(),
                [this](const Error& error) { showError(this, "Not saved", error); }, Qt::QueuedConnection);
        }
        refresh();
    }

    void refresh()
    {
        m_timeline->follow(bench());
        m_bar->follow(bench());
        const bool appears = bench() != nullptr && isHidden();
        setVisible(bench() != nullptr);
        if (appears) {
            m_shell.window.resizeDocks({this}, {minimumSizeHint().height()}, Qt::Vertical);
            m_timeline->setFocus();
        }
        if (Canvas* canvas = m_shell.tabs.canvas())
            canvas->update();
        if (bench() == nullptr)
            return;
        showVerdict();
        const bool isReport = !m_shell.workspace.current()->file().report().isEmpty();
        m_playNow->setVisible(isReport);
        m_keep->setVisible(isReport || bench()->showsVisitor());
        const auto note = std::ranges::find(bench()->replay().notes, bench()->playhead(), &ReplayNote::tick);
        if (!m_note->isModified()) {
            m_note->setText(note != bench()->replay().notes.end() ? qtText(note->text) : QString{});
            m_note->setCursorPosition(0);
        }
        const State* state = bench()->state();
        m_state->setRows(state != nullptr ? stateRows(bench()->timeline()->world(), *state)
                                          : StateView::Rows{});
    }

    void followPlayhead()
    {
        refresh();
        m_timeline->followPlayhead();
        Canvas* canvas = m_shell.tabs.canvas();
        const State* state = bench()->state();
        if (canvas == nullptr || state == nullptr)
            return;
        const QPointF actor =
            toQt(inTiles(bench()->timeline()->world().body(*state, state->active).centre()));
        if (!grown(canvas->viewport().visibleIn(canvas->size()), -1.5).contains(actor))
            canvas->lookAt(actor);
    }

    void showVerdict()
    {
        QString text = "Playing it…";
        QColor tint = theme::kDim;
        if (const Timeline* timeline = bench()->timeline()) {
            const ReplayResult& result = timeline->result();
            text = (result.passed() ? "Passes: " : "Fails: ") + qtText(result.describe());
            tint = !result.passed() ? theme::kBad : result.drift ? theme::kWarning : theme::kGood;
        }
        text = bench()->name() + "  ·  " + text;
        if (text == m_verdict->text())
            return;
        m_verdict->setText(text);
        m_verdict->setStyleSheet("color: " + tint.name());
    }

    Shell m_shell;
    TimelineView* m_timeline = new TimelineView;
    QLineEdit* m_note = new QLineEdit;
    BenchBar* m_bar;
    StateView* m_state = new StateView;
    QLabel* m_verdict = plainLabel();
    QPushButton* m_playNow = new QPushButton{"Play on the Level as It Is"};
    QPushButton* m_keep = new QPushButton{"Add to the Suite"};
    /// Owns the connections to the current level's bench.
    std::unique_ptr<QObject> m_relay;
    QPointer<ReplayBench> m_attached;
};

} // namespace

void addBenchDock(const Shell& shell)
{
    new BenchDock{shell};
}

} // namespace weaver
