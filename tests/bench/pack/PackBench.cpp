// Each operation on a pack of 1,000 levels, beside the same on a pack of 100. The target is a `ratio` of 10.
// The levels are tiny, so that the work on the pack is not hidden behind the proofs. Times are of the
// processor, in all threads.

#include "editor/cli/CommandLine.h"
#include "editor/model/Paths.h"
#include "editor/report/pack/PackReport.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Theme.h"
#include "editor/ui/pack/PackDock.h"
#include "game/desktop/GameWindow.h"
#include "shared/disk/PackFile.h"

#include <QApplication>
#include <QEventLoop>
#include <QPushButton>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <ctime>
#include <fstream>

namespace weaver::test {
namespace {

namespace fs = std::filesystem;

void require(bool done)
{
    if (!done)
        throw std::runtime_error{"an operation failed"};
}

/// A pack with an act for each 250 levels, and a stored win for each level.
class ManyLevels {
public:
    explicit ManyLevels(int count)
    {
        Pack pack{"Many"};
        for (int index = 0; index < count; ++index) {
            const fs::path stem = folder() / ("level-" + std::to_string(index));
            fs::create_directories(fs::path{stem} += ".replays");
            std::ofstream{fs::path{stem} += ".txt"} << "name: Level " << index << "\n####\n#@>#\n####\n";
            std::ofstream{fs::path{stem} += ".replays/win.replay.json"}
                << R"({"format": "weaver-replay", "version": 1, "expect": "win", "inputs": ["30 right"]})";
            pack.levels.push_back({fs::path{stem} += ".txt", index % 250 == 0 ? "An act" : ""});
        }
        require(savePack(pack, folder()).has_value());
    }

    fs::path beside(const char* name) const { return toPath(m_root.path()) / name; }
    fs::path folder() const { return beside("levels") / "many"; }

private:
    QTemporaryDir m_root;
};

template <class Work>
double millisecondsOf(Work work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void runUntil(const std::function<bool()>& done)
{
    do {
        QEventLoop loop;
        QTimer::singleShot(25, &loop, &QEventLoop::quit);
        loop.exec();
    } while (!done());
}

double timeCommand(const std::vector<std::string>& words)
{
    return millisecondsOf(
        [&] { require(parseCommandLine(words).value().command->run().value().status == ExitStatus::Done); });
}

double checkPack(const ManyLevels& pack)
{
    return timeCommand({"check", pathText(pack.folder()), "--junit", pathText(pack.beside("check.xml"))});
}

double exportPack(const ManyLevels& pack)
{
    return timeCommand({"export", pathText(pack.folder()), "--out", pathText(pack.beside("players"))});
}

double exportAgain(const ManyLevels& pack)
{
    exportPack(pack);
    return exportPack(pack);
}

double reportPack(const ManyLevels& pack)
{
    return millisecondsOf([&] {
        const PackOverview overview = surveyPack(loadPack(pack.folder()).value(), {}, {});
        require(writePackReport(overview, pack.beside("report.md")).has_value());
        JsonWriter json;
        addOverviewJson(json, overview);
    });
}

/// The editor, with the pack's first level open and checked, and its panel not yet shown.
struct PackInEditor {
    explicit PackInEditor(const ManyLevels& pack)
    {
        window.show();
        require(window.files().open(fromPath(pack.folder() / "level-0.txt")).has_value());
        runUntil([this] { return window.workspace().current()->isChecked(); });
    }

    void command(const QString& text)
    {
        for (QAction* action : window.findChildren<QAction*>())
            if (action->text().remove('&') == text)
                return action->trigger();
    }

    double timeUntilFilled(const QString& text)
    {
        return millisecondsOf([&] {
            command(text);
            runUntil([this] {
                return dynamic_cast<PackDock&>(*window.findChild<QDockWidget*>("Pack")).survey().isFinished();
            });
        });
    }

    MainWindow window;
};

double fillPanel(const ManyLevels& pack)
{
    return PackInEditor{pack}.timeUntilFilled("Pack");
}

double fillOverview(const ManyLevels& pack)
{
    return PackInEditor{pack}.timeUntilFilled("Pack Overview");
}

double moveLevel(const ManyLevels& pack)
{
    PackInEditor editor{pack};
    return millisecondsOf([&] { editor.command("Move Down"); });
}

double showLevelSelect(const ManyLevels& pack)
{
    GameWindow window{{pack.beside("levels"), pack.beside("data"), pack.beside("settings")}};
    window.show();
    runUntil([] { return true; });
    return millisecondsOf([&] {
        for (QPushButton* button : window.findChildren<QPushButton*>())
            if (button->text() == "More levels")
                button->click();
        runUntil([&] { return window.findChild<QWidget*>("more-levels") != nullptr; });
        window.resize(900, 700);
        benchmark::DoNotOptimize(window.grab());
    });
}

void bothSizes(benchmark::State& state, double (*operation)(const ManyLevels&))
{
    for ([[maybe_unused]] auto _ : state) {
        // The first run pays for fonts and other caches.
        operation(ManyLevels{3});
        const double few = operation(ManyLevels{100});
        const double many = operation(ManyLevels{1000});
        state.counters["ms_100"] = few;
        state.counters["ms_1000"] = many;
        state.counters["ratio"] = many / few;
        state.SetIterationTime(many / 1000);
    }
}

} // namespace
} // namespace weaver::test

int main(int count, char** words)
{
    using namespace weaver::test;
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&count, words);
    QApplication application{count, words};
    weaver::theme::apply(application);
    for (const auto& [name, operation] : {std::pair{"check", &checkPack},
                                          {"export", &exportPack},
                                          {"exportAgain", &exportAgain},
                                          {"report", &reportPack},
                                          {"fillPanel", &fillPanel},
                                          {"fillOverview", &fillOverview},
                                          {"moveLevel", &moveLevel},
                                          {"levelSelect", &showLevelSelect}})
        benchmark::RegisterBenchmark(name, bothSizes, operation)
            ->Iterations(1)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}
