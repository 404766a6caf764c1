#include "editor/tools/Words.h"
#include "editor/ui/TestPlayWindow.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/docks/ListDock.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/replay/RefitDialog.h"
#include "editor/ui/replay/ReportActions.h"
#include "editor/ui/replay/RequirementsOffer.h"
#include "shared/core/StableSort.h"
#include "shared/sim/Playback.h"

#include <QInputDialog>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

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

        QAction* refitting = addCommand(playMenu, "Re&fit All…", Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                                        [shell] { refitAll(shell); });
        shell.needLevel(refitting, hasReplays);
        m_refit->setToolTip("Fit the failing and drifted replays to the level as it is now (Ctrl+Shift+R)");
        connect(m_refit, &QPushButton::clicked, refitting, &QAction::trigger);
        column().insertWidget(0, m_refit);
        m_refit->hide();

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

        QMenu* ofOne = playMenu->addMenu("The Ch&osen Replay");
        shell.needLevel(addCommand(ofOne, "Rename Replay…", {}, [this] { rename(); }), hasReplays);
        shell.needLevel(addCommand(ofOne, "Replace Replay with Last Run", {}, [this] { replace(); }),
                        [hasReplays](OpenLevel& open) { return hasReplays(open) && open.lastRun(); });
        shell.needLevel(
            addCommand(ofOne, "Requirements of Replay…", {}, [this] { offerRequirements(*chosen()); }),
            hasReplays);
        ofOne->addAction(removing);
        connect(m_list, &QWidget::customContextMenuRequested, this,
                [this, ofOne](QPoint at) { ofOne->popup(m_list->viewport()->mapToGlobal(at)); });
        m_list->setContextMenuPolicy(Qt::CustomContextMenu);
        shell.needLevel(
            addCommand(playMenu, "Play a Bug Report on the Level…", {}, [shell] { playReport(shell); }));
        shell.needLevel(
            addCommand(playMenu, "Add a Bug Report to the Suite…", {}, [shell] { keepReport(shell); }));

        connect(m_list, &QListWidget::itemActivated, this, [this] { watch(); });
        connect(m_list, &QListWidget::itemClicked, this, [this] {
            if (const ShelvedReplay* one = chosen(); one != nullptr && one->replay)
                m_workspace.current()->analyst().trace(*one->replay);
        });
        connect(&m_workspace, &Workspace::replaysChanged, this, [this] { refresh(); });
        connect(&m_workspace, &Workspace::analysisChanged, this, [this] { refreshSoon(); });
        connect(&m_workspace, &Workspace::currentChanged, this, [this] { delete m_offer; });
        connect(&m_workspace, &Workspace::keepRequested, this, &ReplaysDock::keep);
    }

private:
    void refresh() override
    {
        std::vector<Line> lines;
        int failing = 0;
        int stale = 0;
        bool isKnown = true;
        if (OpenLevel* open = m_workspace.current()) {
            const auto& results = open->analyst().analysis().replays;
            for (const ShelvedReplay& one : open->file().replays().all()) {
                Line line{iconOf(Symbol::Clock, theme::kDim), one.name, "Playing it"};
                const auto found = results.find(one.name);
                const bool fails = !one.replay || (found != results.end() && !found->second.passed());
                const bool drifts = found != results.end() && found->second.drift;
                if (!one.replay)
                    line.detail = qtText(one.error.describe());
                else if (found != results.end())
                    line.detail = (fails    ? "Fails: "
                                   : drifts ? "Passes, but has drifted: "
                                            : "Passes: ") +
                                  qtText(found->second.describe());
                if (fails || found != results.end())
                    line.icon = fails    ? iconOf(Symbol::Cross, theme::kBad)
                                : drifts ? iconOf(Symbol::Warning, theme::kWarning)
                                         : iconOf(Symbol::Check, theme::kGood);
                if (one.replay && one.replay->expect != Expectation::None)
                    line.title += one.replay->expect == Expectation::Win ? "  ·  must win" : "  ·  must lose";
                if (one.replay && !one.replay->room.empty())
                    line.title += "  ·  " + qtText(one.replay->room);
                failing += fails ? 1 : 0;
                stale += one.replay && (fails || drifts) ? 1 : 0;
                isKnown = isKnown && (!one.replay || found != results.end());
                lines.push_back(std::move(line));
            }
        }
        showLines(lines);
        // It stays as it is while an edit's replays are still being played, so that it does not flicker in a
        // drag.
        if (isKnown) {
            m_refit->setVisible(stale > 0);
            m_refit->setText(QString{"Refit All (%1)…"}.arg(stale));
        }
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
        if (added != all.end() && replay.requirements.empty())
            offerRequirements(*added);
    }

    QBoxLayout& column() const { return *static_cast<QBoxLayout*>(widget()->layout()); }

    void offerRequirements(const ShelvedReplay& one)
    {
        delete m_offer;
        if (!one.replay)
            return;
        OpenLevel* open = m_workspace.current();
        m_offer =
            new RequirementsOffer{one.name, *open->analyst().worldNow(), *one.replay,
                                  [this, open, name = one.name](const Requirements& chosen) {
                                      ReplayShelf& shelf = open->file().replays();
                                      const auto found =
                                          std::ranges::find(shelf.all(), name, &ShelvedReplay::name);
                                      if (found == shelf.all().end() || !found->replay)
                                          return;
                                      auto required = std::make_shared<Replay>(*found->replay);
                                      required->requirements = chosen;
                                      if (const Result<> put = shelf.put(name, std::move(required)); !put)
                                          showError(this, "Not saved", put.error());
                                  }};
        column().insertWidget(column().indexOf(m_buttons), m_offer);
        show();
        raise();
    }

    void rename()
    {
        OpenLevel& open = *m_workspace.current();
        const QString name = chosen()->name;
        const QString newName =
            QInputDialog::getText(this, "Rename Replay", "Name", QLineEdit::Normal, name).trimmed();
        const bool isOnBench =
            open.bench().isOpen() && !open.bench().showsVisitor() && open.bench().name() == name;
        if (newName.isEmpty())
            return;
        if (const Result<> renamed = open.file().replays().rename(name, newName); !renamed) {
            showError(this, "Not renamed", renamed.error());
            return;
        }
        delete m_offer;
        const auto& all = open.file().replays().all();
        m_list->setCurrentRow(
            static_cast<int>(std::ranges::find(all, newName, &ShelvedReplay::name) - all.begin()));
        if (isOnBench)
            open.bench().open(newName);
    }

    /// The run takes the replay's name and all that it asserts, as one undo step.
    void replace()
    {
        OpenLevel& open = *m_workspace.current();
        const ShelvedReplay old = *chosen();
        if (!old.replay) {
            showError(this, "Not replaced", old.error);
            return;
        }
        Replay run = *open.lastRun();
        run.expect = old.replay->expect;
        run.requirements = old.replay->requirements;
        run.unknown = old.replay->unknown;
        std::ranges::copy_if(old.replay->comments, std::back_inserter(run.comments),
                             [](const Comment& comment) { return comment.path.size() < 2; });
        for (const auto& [tick, text] : old.replay->notes)
            if (std::ranges::count(run.notes, text, &ReplayNote::text) == 0)
                run.notes.push_back(
                    {tick >= old.replay->length() ? run.length() : std::min(tick, run.length()), text});
        stableSort(run.notes, {}, &ReplayNote::tick);
        const ReplayResult result = playToEnd(*open.analyst().worldNow(), run);
        open.document().applyWithReplays(
            "Replace Replay", {},
            {.swaps = {{old.name, old.replay, std::make_shared<const Replay>(std::move(run))}}});
        emit m_workspace.announced("Replaced " + old.name +
                                   (result.passed() ? "." : ", which fails: " + qtText(result.describe())));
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
    QPushButton* m_refit = new QPushButton;
    QPointer<RequirementsOffer> m_offer;
};

} // namespace

QDockWidget* makeReplaysDock(const Shell& shell, QMenu* playMenu)
{
    return new ReplaysDock{shell, playMenu};
}

} // namespace weaver
