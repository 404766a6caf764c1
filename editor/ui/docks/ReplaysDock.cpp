#include "editor/tools/Words.h"
#include "editor/ui/TestPlayWindow.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/docks/ListDock.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QListWidget>

namespace weaver {
namespace {

/// The level's replays, each marked passing or failing in the level as it stands.
class ReplaysDock : public ListDock {
public:
    ReplaysDock(const Shell& shell, QMenu* playMenu)
        : ListDock("Replays", "Play with F5, then keep the run. It is played again after every edit."),
          m_workspace(shell.workspace)
    {
        const auto hasReplays = [](OpenLevel& open) { return !open.file().replays().all().empty(); };
        playMenu->addSeparator();
        QAction* watching =
            addCommand(playMenu, "&Watch Replay", Qt::Key_F6, [this] { watch(); }, iconOf(Symbol::Play));

        m_buttons->addAction(shell.needLevel(watching, hasReplays));
        watching->setPriority(QAction::LowPriority);

        QAction* studying = addCommand(
            playMenu, "Open Replay on the &Bench", Qt::Key_F8, [this] { study(); }, iconOf(Symbol::Lanes));
        m_buttons->addAction(shell.needLevel(studying, hasReplays));
        studying->setPriority(QAction::LowPriority);

        const auto addKeep = [&](const QString& name, const QKeySequence& keys, Expectation expect,
                                 const QIcon& icon) {
            const auto run = [this, expect] {
                requestKeep(m_workspace, *m_workspace.current()->lastRun(), expect);
            };
            QAction* action = addCommand(playMenu, "Keep Last Run: Must " + name, keys, run, icon);
            action->setIconText(name);
            m_buttons->addAction(shell.needLevel(action, [expect](OpenLevel& open) {
                return open.lastRun() &&
                       (open.lastRun()->expect == Expectation::Win) == (expect == Expectation::Win);
            }));
        };
        addKeep("Win", Qt::CTRL | Qt::Key_K, Expectation::Win, iconOf(Symbol::Plus, theme::kGood));
        addKeep("Lose", Qt::CTRL | Qt::SHIFT | Qt::Key_K, Expectation::Lose,
                iconOf(Symbol::Plus, theme::kBad));
        QAction* route = addCommand(
            playMenu, "Keep the &Solver's Route", {},
            [this] {
                if (const auto proof = m_workspace.current()->prover().proving().proof; proof && proof->route)
                    keep("solved", *proof->route);
            },
            iconOf(Symbol::Plus, theme::kCyan));
        route->setIconText("Route");
        m_buttons->addAction(
            shell.needLevel(route, [](OpenLevel& open) { return open.prover().proving().isSolved(); }));
        QAction* removing =
            addCommand(m_buttons, "Delete Replay", {}, [this] { remove(); }, iconOf(Symbol::Trash));
        shell.needLevel(removing, hasReplays)->setPriority(QAction::LowPriority);

        connect(m_list, &QListWidget::itemActivated, this, [this] { watch(); });
        connect(m_list, &QListWidget::itemClicked, this, [this] {
            if (const ShelvedReplay* one = chosen(); one != nullptr && one->replay)
                m_workspace.current()->analyst().trace(*one->replay);
        });
        connect(&m_workspace, &Workspace::replaysChanged, this, [this] { refresh(); });
        connect(&m_workspace, &Workspace::analysisChanged, this, [this] { refreshSoon(); });
        connect(&m_workspace, &Workspace::keepRequested, this, &ReplaysDock::keep);
    }

private:
    void refresh() override
    {
        std::vector<Line> lines;
        int failing = 0;
        if (OpenLevel* open = m_workspace.current()) {
            const auto& results = open->analyst().analysis().replays;
            for (const ShelvedReplay& one : open->file().replays().all()) {
                Line line{iconOf(Symbol::Clock, theme::kDim), one.name, "Playing it"};
                const auto found = results.find(one.name);
                const bool fails = !one.replay || (found != results.end() && !found->second.passed());
                if (!one.replay)
                    line.detail = qtText(one.error.describe());
                else if (found != results.end())
                    line.detail = (fails ? "Fails: " : "Passes: ") + qtText(found->second.describe());
                if (fails || found != results.end())
                    line.icon =
                        fails ? iconOf(Symbol::Cross, theme::kBad) : iconOf(Symbol::Check, theme::kGood);
                if (one.replay && one.replay->expect != Expectation::None)
                    line.title += one.replay->expect == Expectation::Win ? "  ·  must win" : "  ·  must lose";
                if (one.replay && !one.replay->room.empty())
                    line.title += "  ·  " + qtText(one.replay->room);
                failing += fails ? 1 : 0;
                lines.push_back(std::move(line));
            }
        }
        showLines(lines);
        setWindowTitle(failing > 0 ? QString{"Replays (%1 ✗)"}.arg(failing) : "Replays");
    }

    /// The current line's, or else the first.
    const ShelvedReplay* chosen() const
    {
        const auto& all = m_workspace.current()->file().replays().all();
        const std::size_t line = currentLine().value_or(0);
        return line < all.size() ? &all[line] : nullptr;
    }

    void watch()
    {
        const ShelvedReplay one = *chosen();
        if (one.replay)
            emit m_workspace.watchRequested(one.name, *one.replay, {});
        else
            showError(this, "Cannot open", one.error);
    }

    void study()
    {
        const ShelvedReplay one = *chosen();
        if (one.replay)
            m_workspace.current()->bench().open(one.name);
        else
            showError(this, "Cannot open", one.error);
    }

    void keep(const QString& name, const Replay& replay)
    {
        DocumentFile& file = m_workspace.current()->file();
        const Result<> kept = file.replays().keep(name, replay);
        const auto& all = file.replays().all();
        const auto added = std::ranges::find_if(
            all, [&](const ShelvedReplay& one) { return one.replay && *one.replay == replay; });
        m_list->setCurrentRow(static_cast<int>(added - all.begin()));
        show();
        raise();
        if (!kept)
            showError(this, "Not saved", kept.error());
        else
            emit m_workspace.announced(added->path.isEmpty() ? "Kept. It will be saved with the level."
                                                             : "Kept as " + added->path);
    }

    void remove()
    {
        const QString name = chosen()->name;
        if (!confirmDelete(this, "Delete Replay", name))
            return;
        if (const Result<> removed = m_workspace.current()->file().replays().remove(name); !removed)
            showError(this, "Not deleted", removed.error());
    }

    Workspace& m_workspace;
};

} // namespace

QDockWidget* makeReplaysDock(const Shell& shell, QMenu* playMenu)
{
    return new ReplaysDock{shell, playMenu};
}

} // namespace weaver
