#include "editor/model/Paths.h"
#include "editor/playtest/Wording.h"
#include "editor/report/HeatMap.h"
#include "editor/report/Render.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/docks/ListDock.h"
#include "editor/ui/exchange/BackgroundTask.h"
#include "editor/ui/exchange/Exports.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "shared/core/Text.h"
#include "shared/qt/QtText.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace weaver {
namespace {

QIcon iconOfMoment(playtest::MomentKind kind)
{
    QPixmap picture{48, 48};
    picture.setDevicePixelRatio(3);
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    painter.setRenderHint(QPainter::Antialiasing);
    playtest::paintMomentShape(painter, kind, {8, 8}, 5.5);
    painter.end();
    return picture;
}

QString capitalised(const std::string& words)
{
    const QString text = qtText(words);
    return text.left(1).toUpper() + text.mid(1);
}

/// What players did in the current level: the counts, the rooms, the cheese and the spots, or else the runs
/// of the chosen spot. It shows while that level has a playtest.
class PlaytestDock : public ListDock {
public:
    PlaytestDock(const Shell& shell, QMenu* playMenu, QDockWidget* neighbour)
        : ListDock("Playtest", {}), m_shell(shell), m_neighbour(neighbour)
    {
        setObjectName("Playtest");
        setFeatures(DockWidgetMovable);
        setTitleBarWidget(new QWidget);
        m_progress->setObjectName("playtest progress");
        m_progress->setMargin(6);
        static_cast<QBoxLayout*>(widget()->layout())->insertWidget(0, m_progress);
        addActions(playMenu->addMenu("Pla&ytest"));

        connect(m_list, &QListWidget::itemClicked, this, [this] { perform(); });
        connect(&shell.workspace, &Workspace::currentChanged, this, &PlaytestDock::attach);
        shell.window.addDockWidget(Qt::RightDockWidgetArea, this);
        hide();
        refreshSoon();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        // Not the list's `itemActivated`: a double click would also perform the line that its first click put
        // there.
        if (m_list->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
            perform();
        else
            ListDock::keyPressEvent(event);
    }

    void showEvent(QShowEvent* event) override
    {
        // A remembered layout may bring it back with nothing in it.
        refreshSoon();
        ListDock::showEvent(event);
    }

private:
    using Playtest = playtest::Playtest;
    /// How many lines a long list shows at first, and then adds.
    static constexpr std::size_t kPage = 40;

    /// Null unless the current level has one.
    OpenPlaytest* open() const
    {
        OpenLevel* level = m_shell.workspace.current();
        return level != nullptr && level->playtest().isOpen() ? &level->playtest() : nullptr;
    }

    void addActions(QMenu* menu)
    {
        const auto add = [&](const QString& text, const QString& brief, Symbol symbol,
                             const std::function<void()>& run) {
            QAction* action = addCommand(menu, text, {}, run, iconOf(symbol));
            action->setIconText(brief);
            action->setPriority(brief.isEmpty() ? QAction::LowPriority : QAction::NormalPriority);
            m_buttons->addAction(action);
            return action;
        };
        m_shell.needLevel(add("Read Players' &Runs…", "Files", Symbol::Plus, [this] {
            read(QFileDialog::getOpenFileNames(&m_shell.window, "Read Players' Runs", folder(),
                                               "Runs, replays and bug reports (*.json);;All files (*)"));
        }));
        m_shell.needLevel(add("Read a &Folder of Runs…", "Folder", Symbol::Open, [this] {
            if (const QString chosen =
                    QFileDialog::getExistingDirectory(&m_shell.window, "Read a Folder of Runs", folder());
                !chosen.isEmpty())
                read({chosen});
        }));
        m_toggle = add("Show the &Heat Map", {}, Symbol::Eye, [this] { showHeatMap(m_toggle->isChecked()); });
        m_toggle->setCheckable(true);
        m_toggle->setChecked(true);
        m_save = add("&Save the Heat Map…", {}, Symbol::Save, [this] { savePicture(); });
        m_close = add("&Close the Playtest", {}, Symbol::Cross, [this] { open()->close(); });
    }

    QString folder() const { return QFileInfo{m_shell.workspace.current()->file().suggestedPath()}.path(); }

    void read(const QStringList& paths)
    {
        if (OpenLevel* level = m_shell.workspace.current())
            level->playtest().add(paths);
    }

    void showHeatMap(bool shown)
    {
        m_toggle->setChecked(shown);
        m_shell.workspace.viewOptions.playtest = shown;
        emit m_shell.workspace.optionsChanged();
    }

    void savePicture()
    {
        const std::shared_ptr<const Playtest> shown = open()->result();
        const QString path =
            askWhereToExport(&m_shell.window, "Heat Map", QDir{folder()}.filePath("playtest"), ".png");
        if (!path.isEmpty())
            runInBackground(
                &m_shell.window, "Drawing the heat map", "Not saved",
                [=](const std::stop_token&) {
                    return exchange::savePng(playtest::heatMapOf(*shown), toPath(path));
                },
                [=, this] { emit m_shell.workspace.announced("Saved " + path); });
    }

    void attach()
    {
        m_relay = std::make_unique<QObject>();
        if (OpenLevel* level = m_shell.workspace.current()) {
            OpenPlaytest* current = &level->playtest();
            connect(current, &OpenPlaytest::changed, m_relay.get(), [this] { refresh(); });
            connect(current, &OpenPlaytest::progressed, m_relay.get(), [this] { showProgress(); });
            // Queued, because it may ask a question, and the canvas is still in the middle of the click.
            connect(
                current, &OpenPlaytest::spotClicked, m_relay.get(),
                [this](std::size_t spot) { openSpot(spot); }, Qt::QueuedConnection);
        }
        refresh();
    }

    void showProgress()
    {
        const QString progress = open() != nullptr ? open()->progress() : QString{};
        m_progress->setText(capitalised(progress.toStdString()) + "…");
        m_progress->setVisible(!progress.isEmpty());
    }

    void refresh() override
    {
        const std::shared_ptr<const Playtest> shown = open() != nullptr ? open()->result() : nullptr;
        const std::optional<std::size_t> spot = shown ? open()->chosenSpot() : std::nullopt;
        if (open() == nullptr) {
            hide();
        } else if (isHidden()) {
            m_shell.window.tabifyDockWidget(m_neighbour, this);
            show();
            raise();
            constexpr int kWidthForSixTabs = 388;
            if (m_neighbour->width() < kWidthForSixTabs)
                m_shell.window.resizeDocks({this}, {kWidthForSixTabs}, Qt::Horizontal);
        }
        m_close->setEnabled(open() != nullptr);
        m_toggle->setEnabled(shown != nullptr);
        m_save->setEnabled(shown != nullptr);
        showProgress();

        if (const std::pair view{shown.get(), spot}; std::exchange(m_view, view) != view) {
            m_most = kPage;
            m_list->setCurrentRow(-1);
            m_list->scrollToTop();
        }
        m_lines.clear();
        m_actions.clear();
        if (spot)
            listRunsOf(*shown, shown->spots[*spot]);
        else if (shown)
            listAll(*shown);
        showLines(m_lines);
    }

    void addLine(Line line, std::function<void()> action = {})
    {
        m_lines.push_back(std::move(line));
        m_actions.push_back(std::move(action));
    }

    /// Calls `add(index)` for the first few of `count`, and adds a line that shows more.
    void addSome(std::size_t count, std::string_view noun, const std::function<void(std::size_t)>& add)
    {
        for (std::size_t index = 0; index < std::min(count, m_most); ++index)
            add(index);
        if (count > m_most)
            addLine({iconOf(Symbol::Down), qtText(countOf(count - m_most, noun)) + "…"}, [this] {
                m_most *= 3;
                refresh();
            });
    }

    void listAll(const Playtest& shown)
    {
        using playtest::describe;
        if (open()->isOfEarlierVersion())
            addLine({iconOf(Symbol::Warning, theme::kWarning), "These runs are from before your edits",
                     "They show the level as it was played."});
        std::string detail = shown.times ? describe(*shown.times) : "";
        for (const std::string& caveat : caveatsOf(shown))
            detail += (detail.empty() ? "" : "\n") + caveat;
        addLine({iconOf(Symbol::Chart, theme::kCyan), capitalised(summaryOf(shown)), capitalised(detail)});
        addSome(shown.set->skipped.size(), "more damaged file", [&](std::size_t index) {
            const Error& error = shown.set->skipped[index];
            const QString path = qtText(error.file);
            addLine({iconOf(Symbol::Cross, theme::kBad), "Skipped " + QFileInfo{path}.fileName(),
                     capitalised(error.message), theme::kDim, qtText(error.describe())});
        });
        const std::vector<playtest::LeftOutLine> leftOut = describeLeftOut(shown);
        addSome(leftOut.size(), "more group", [&](std::size_t index) {
            addLine({iconOf(Symbol::Info, theme::kDim), "Left out: " + qtText(leftOut[index].runs),
                     qtText(leftOut[index].which)});
        });
        addSome(shown.runs.empty() ? 0 : shown.rooms.size(), "more room", [&](std::size_t index) {
            addLine({iconOf(Symbol::Columns), qtText(shown.rooms[index].name),
                     capitalised(describe(shown.rooms[index]))});
        });
        addSome(shown.cheese.size(), "more win", [&](std::size_t index) {
            const playtest::CheeseWin& win = shown.cheese[index];
            addLine({iconOf(Symbol::Warning, theme::kWarning),
                     "Cheese: " + qtText(shown.set->nameOf(win.run)), "Wins " + qtText(describe(win))},
                    [this, run = win.run, tick = win.tick] { openRun(run, tick); });
        });
        addSome(shown.spots.size(), "more spot", [&](std::size_t index) {
            const playtest::Spot& spot = shown.spots[index];
            addLine({iconOfMoment(spot.kind), qtText(titleOf(spot)), qtText(describe(spot, *shown.world))},
                    [this, index] { openSpot(index); });
        });
    }

    void listRunsOf(const Playtest& shown, const playtest::Spot& spot)
    {
        addLine({iconOf(Symbol::Undo), "Back to the whole playtest"},
                [this] { open()->chooseSpot(std::nullopt); });
        addLine({iconOfMoment(spot.kind), qtText(titleOf(spot)), qtText(describe(spot, *shown.world))});
        auto first = spot.moments.begin();
        addSome(spot.runs, "more run", [&](std::size_t /*index*/) {
            const playtest::Moment moment = *first;
            const auto next =
                std::ranges::upper_bound(first, spot.moments.end(), moment.run, {}, &playtest::Moment::run);
            std::string detail = describe(moment, *shown.world);
            if (const auto others = static_cast<std::size_t>(next - first - 1); others > 0)
                detail += ", and " + countOf(others, "more time");
            first = next;
            addLine({iconOf(Symbol::Lanes), qtText(shown.set->nameOf(moment.run)), capitalised(detail)},
                    [this, moment] { openRun(moment.run, moment.beginning(), moment.place); });
        });
    }

    void perform()
    {
        // A copy, because it may replace the lines.
        if (const auto line = currentLine(); line && m_actions[*line])
            std::function{m_actions[*line]}();
    }

    /// Lists the spot's runs, and opens the first.
    void openSpot(std::size_t index)
    {
        constexpr int kFirstRunLine = 2;
        if (open() == nullptr || !open()->result() || index >= open()->result()->spots.size())
            return;
        showHeatMap(true);
        open()->chooseSpot(index);
        raise();
        m_list->setCurrentRow(kFirstRunLine);
        if (!open()->isOfEarlierVersion())
            perform();
    }

    void openRun(std::size_t run, Tick tick, std::optional<Point> place = std::nullopt)
    {
        const std::shared_ptr<const Playtest> shown = open()->result();
        if (m_shell.workspace.current()->analyst().worldNow()->hash() != shown->world->hash() &&
            !goToLevelAsPlayed(*shown))
            return;
        ReplayBench& bench = m_shell.workspace.current()->bench();
        bench.visit(qtText(shown->set->nameOf(run)), shown->set->runs[run].replay);
        bench.seek(tick);
        // The bench takes its room from the canvas a moment later.
        QTimer::singleShot(0, m_shell.tabs.canvas(), [canvas = m_shell.tabs.canvas(), place] {
            if (place &&
                !grown(canvas->viewport().visibleIn(canvas->size()), -2).contains(toQt(inTiles(*place))))
                canvas->lookAt(toQt(inTiles(*place)));
        });
    }

    /// A run would go another way in the edited level, so it is shown in a copy of the level as it was. All
    /// the runs share one such tab.
    bool goToLevelAsPlayed(const Playtest& shown)
    {
        const OpenPlaytest& from = *open();
        Workspace& workspace = m_shell.workspace;
        const auto levels = workspace.levels();
        const auto found = std::ranges::find_if(levels, [&](const auto& level) {
            return level->analyst().analysis().world &&
                   level->analyst().analysis().world->hash() == shown.world->hash();
        });
        if (found != levels.end()) {
            workspace.setCurrent(found->get());
        } else if (ask(&m_shell.window, "Edited since",
                       "This run was played before your edits, and might go another way now.",
                       {"&Open a Copy as It Was Played", "&Cancel"}, 1) == 0) {
            Level copy = from.levelAsPlayed();
            LevelEdit rename{.properties = copy.properties()};
            rename.properties->name += " (as played)";
            applyEdit(copy, std::move(rename));
            workspace.add(std::make_unique<DocumentFile>(std::move(copy)));
        } else {
            return false;
        }
        if (open() == nullptr)
            workspace.current()->playtest().shareRunsOf(from);
        return true;
    }

    Shell m_shell;
    QDockWidget* m_neighbour;
    QLabel* m_progress = plainLabel({}, "dim");
    QAction* m_toggle = nullptr;
    QAction* m_save = nullptr;
    QAction* m_close = nullptr;
    std::vector<Line> m_lines;
    /// What a click on each line does.
    std::vector<std::function<void()>> m_actions;
    /// Which result and which spot the lines are of.
    std::pair<const Playtest*, std::optional<std::size_t>> m_view;
    std::size_t m_most = kPage;
    /// Owns the connections to the current level's playtest.
    std::unique_ptr<QObject> m_relay;
};

} // namespace

void addPlaytestDock(const Shell& shell, QMenu* playMenu, QDockWidget* neighbour)
{
    new PlaytestDock{shell, playMenu, neighbour};
}

} // namespace weaver
