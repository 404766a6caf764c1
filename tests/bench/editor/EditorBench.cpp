// The editor's window at work. Run it as `tests/support/with-display build/bench/EditorBench`.

#include "editor/tools/Arrange.h"
#include "editor/tools/Picking.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Theme.h"
#include "shared/disk/LevelFile.h"
#include "shared/level/Cuts.h"
#include "shared/play/PlayWidget.h"
#include "shared/play/Startup.h"
#include "tests/bench/editor/BesideTiled.h"
#include "tests/bench/editor/Field.h"
#include "tests/editor/ui/Desktop.h"
#include "tests/support/Paths.h"

#include <QApplication>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QMouseEvent>
#include <QTest>
#include <QWindow>

#include <benchmark/benchmark.h>

#include <cmath>
#include <ctime>

namespace weaver::test {
namespace {

/// The real window, at the size of a small laptop's.
struct ShownEditor {
    explicit ShownEditor(Level level)
    {
        window.resize(1366, 768);
        window.files().create(std::move(level));
        window.show();
        await("the window", [this] { return window.isActiveWindow(); });
        QTest::qWait(200);
    }

    Canvas& canvas() { return *window.tabs().canvas(); }
    OpenLevel& open() { return *window.workspace().current(); }

    void mouse(QEvent::Type type, Qt::MouseButton button, QPointF at)
    {
        QMouseEvent event{
            type,   at, canvas().mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button,
            button, {}};
        QApplication::sendEvent(&canvas(), &event);
    }

    Verdict awaitVerdict()
    {
        const auto& proof = open().prover().proving().proof;
        while (!proof)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return proof->verdict;
    }

    MainWindow window;
};

Level campaignLevel(int number)
{
    return loadLevel(sourcePath("levels/campaign/level-" + std::to_string(number) + ".level.json"))
        .value()
        .level;
}

/// Each iteration is a mouse move, and all that follows from it up to the painted frame.
void timeFrames(benchmark::State& state, ShownEditor& editor, Qt::MouseButton button, QPointF from,
                const std::function<QPointF(double frame)>& placeIn)
{
    editor.mouse(QEvent::MouseButtonPress, button, from);
    std::vector<double> frames;
    for ([[maybe_unused]] auto _ : state) {
        QElapsedTimer clock;
        clock.start();
        editor.mouse(QEvent::MouseMove, button, placeIn(static_cast<double>(frames.size())));
        QCoreApplication::processEvents();
        frames.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(frames);
    state.counters["p99_ms"] = frames[frames.size() * 99 / 100];
}

void dragFrames(benchmark::State& state, ShownEditor& editor, Qt::MouseButton button, QPointF from)
{
    timeFrames(state, editor, button, from,
               [from](double turn) { return from + 70 * QPointF{1 + std::cos(turn), 1 + std::sin(turn)}; });
}

void pan(benchmark::State& state)
{
    ShownEditor editor{fieldOf(state.range(0))};
    editor.canvas().lookAt({100, 100});
    editor.canvas().zoomBy(static_cast<double>(state.range(1)) / editor.canvas().viewport().scale);
    if (state.range(1) == 0)
        editor.canvas().zoomToLevel();
    dragFrames(state, editor, Qt::MiddleButton, {300, 200});
}

void dragOnePiece(benchmark::State& state)
{
    ShownEditor editor{fieldOf(state.range(0))};
    dragFrames(state, editor, Qt::LeftButton, editor.canvas().viewport().toPixels(QPointF{14, 9.5}));
    if (!editor.open().document().inTransaction())
        state.SkipWithError("the press missed the piece");
}

/// A stroke that cuts or adds pieces in every frame, while the checks run. The baseline is `dragOnePiece`,
/// which adds none.
void paintAStroke(benchmark::State& state)
{
    ShownEditor editor{fieldOf(state.range(0))};
    Workspace& workspace = editor.window.workspace();
    workspace.toolOptions.ground = EntityType::Wall;
    workspace.toolOptions.brushSize = 3;
    workspace.setTool({.kind = ToolKind::Terrain,
                       .terrain = state.range(1) == 0 ? TerrainTool::Brush : TerrainTool::Eraser});
    const std::uint64_t revision = editor.open().analyst().revision();
    // A wave that never crosses itself, across a view of 108 by 77 tiles.
    editor.canvas().zoomBy(8 / editor.canvas().viewport().scale);
    editor.canvas().lookAt({});
    timeFrames(state, editor, Qt::LeftButton, {20, 300},
               [](double frame) { return QPointF{20 + 4 * frame, 300 + 150 * std::sin(frame / 8)}; });
    state.counters["edits"] = static_cast<double>(editor.open().analyst().revision() - revision);
}

/// From the click of a fill until its frame is painted. The argument counts the pieces in the way.
void fillInTheWindow(benchmark::State& state)
{
    Level level = fieldOf(state.range(0));
    LevelEdit larger{.properties = level.properties()};
    larger.properties->width = std::max(level.properties().width, 1000);
    larger.properties->height = std::max(level.properties().height, 1000);
    applyEdit(level, std::move(larger));
    ShownEditor editor{std::move(level)};
    editor.window.workspace().toolOptions.ground = EntityType::Wall;
    editor.window.workspace().setTool({.kind = ToolKind::Terrain, .terrain = TerrainTool::Fill});
    const QPointF air = editor.canvas().viewport().toPixels(QPointF{4.5, 1.5});
    for ([[maybe_unused]] auto _ : state) {
        editor.mouse(QEvent::MouseButtonPress, Qt::LeftButton, air);
        editor.mouse(QEvent::MouseButtonRelease, Qt::LeftButton, air);
        QCoreApplication::processEvents();
    }
    state.counters["added"] =
        static_cast<double>(std::ssize(editor.open().document().level().entities()) - state.range(0));
}

void selectAllAndPaint(benchmark::State& state)
{
    ShownEditor editor{fieldOf(state.range(0))};
    Document& document = editor.open().document();
    for ([[maybe_unused]] auto _ : state) {
        document.select({});
        document.select(pickAll(document, {}));
        QCoreApplication::processEvents();
    }
}

/// Ten columns inserted near the start, and undone. The baseline moves every piece by ten, as a drag would.
void insertColumns(benchmark::State& state)
{
    Document document{fieldOf(state.range(0))};
    for ([[maybe_unused]] auto _ : state) {
        const Level& level = document.level();
        document.apply("Insert", state.range(1) == 1
                                     ? moved({level.entities().begin(), level.entities().end()}, {10, 0})
                                     : cutLevel(level, {CutAxis::Columns, 5, 10}).value().edit);
        document.history().undo();
    }
}

/// A piece is added and undone while the outline shows, and each is painted. The baseline has no groups.
void editUnderTheOutline(benchmark::State& state)
{
    ShownEditor editor{fieldOf(state.range(0))};
    Document& document = editor.open().document();
    LevelEdit grouping;
    if (const auto groups = static_cast<std::size_t>(state.range(1)); groups > 0)
        for (Entity piece : document.level().entities())
            grouping.put.push_back(
                piece.set(Field::OutlineGroup, std::to_string(grouping.put.size() % groups)));
    document.apply("Group", std::move(grouping));
    editor.window.findChild<QDockWidget*>("Outline")->raise();
    for ([[maybe_unused]] auto _ : state) {
        document.apply("Add", {.put = {{"added", EntityType::Shard, {3, 3}}}});
        QCoreApplication::processEvents();
        document.history().undo();
        QCoreApplication::processEvents();
    }
}

/// From an edit of Level 2 until its verdict is known. The edit sinks the step to the key, or leaves the
/// route alone.
void editToVerdict(benchmark::State& state)
{
    ShownEditor editor{campaignLevel(2)};
    Document& document = editor.open().document();
    for ([[maybe_unused]] auto _ : state) {
        editor.awaitVerdict();
        const bool breaks = state.range(0) == 1;
        QElapsedTimer clock;
        clock.start();
        document.apply("Move", moved({*document.level().find(breaks ? "key-step" : "high-road")},
                                     {0, breaks ? 2.0 : -1.0}));
        const Verdict verdict = editor.awaitVerdict();
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        state.SetLabel(std::string{nameOf(verdict)});
        document.history().undo();
    }
}

/// From the verdict after an edit until every search has ended, and how busy the editor is then, with a
/// selection. Below 4, the first argument is a campaign level; otherwise it counts pieces. The baseline asks
/// for the thorough check.
void verdictToQuiet(benchmark::State& state)
{
    const std::int64_t size = state.range(0);
    ShownEditor editor{size < 4 ? campaignLevel(static_cast<int>(size)) : fieldOf(size)};
    Document& document = editor.open().document();
    const Proving& proving = editor.open().prover().proving();
    for ([[maybe_unused]] auto _ : state) {
        document.applyAndSelect("Move", moved({*document.level().find("goal")}, {0.25, 0}));
        state.SetLabel(std::string{nameOf(editor.awaitVerdict())});
        QElapsedTimer clock;
        clock.start();
        if (state.range(1) == 1)
            editor.open().prover().checkThoroughly();
        while (!proving.isFinished() || !editor.open().analyst().analysis().audited)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);

        const auto rest = [](std::chrono::milliseconds time) {
            QEventLoop loop;
            QTimer::singleShot(time, &loop, &QEventLoop::quit);
            loop.exec();
        };
        rest(std::chrono::milliseconds{300});
        const std::clock_t before = std::clock();
        rest(std::chrono::seconds{2});
        state.counters["idle_percent"] =
            100 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 2;
    }
}

/// From F5 until the play window is shown, has the keys and has played a tick. 0 pieces is Level 3.
void startTestPlay(benchmark::State& state)
{
    ShownEditor editor{state.range(0) == 0 ? campaignLevel(3) : fieldOf(state.range(0))};
    for ([[maybe_unused]] auto _ : state) {
        QTest::qWait(1500);
        QElapsedTimer clock;
        clock.start();
        QTest::keyClick(&editor.canvas(), Qt::Key_F5);
        const PlayWidget* play = nullptr;
        while ((play = qobject_cast<PlayWidget*>(QApplication::focusWidget())) == nullptr ||
               play->ticks() == 0 || !play->window()->windowHandle()->isExposed())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        state.SetIterationTime(seconds);
        state.counters.try_emplace("first_ms", 1000 * seconds);
        play->window()->close();
    }
}

constexpr auto kMs = benchmark::kMillisecond;
// A scale of 0 shows the whole level.
BENCHMARK(pan)
    ->ArgNames({"pieces", "scale"})
    ->ArgsProduct({{100'000}, {26, 6, 0}})
    ->Iterations(200)
    ->Unit(kMs);
BENCHMARK(dragOnePiece)->Arg(1000)->Arg(100'000)->Iterations(200)->Unit(kMs);
BENCHMARK(paintAStroke)
    ->ArgNames({"pieces", "erases"})
    ->ArgsProduct({{1000, 100'000}, {0, 1}})
    ->Iterations(200)
    ->Unit(kMs);
BENCHMARK(fillInTheWindow)->Arg(10)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(kMs);
BENCHMARK(selectAllAndPaint)->Arg(10'000)->Arg(100'000)->Iterations(10)->Unit(kMs);
BENCHMARK(insertColumns)
    ->ArgNames({"pieces", "baseline"})
    ->ArgsProduct({{10'000, 100'000}, {0, 1}})
    ->Iterations(3)
    ->Unit(kMs);
BENCHMARK(editUnderTheOutline)
    ->ArgNames({"pieces", "groups"})
    ->ArgsProduct({{100'000}, {0, 1000}})
    ->Iterations(10)
    ->Unit(kMs);
BENCHMARK(editToVerdict)->ArgName("breaks")->Arg(0)->Arg(1)->Iterations(10)->UseManualTime()->Unit(kMs);
BENCHMARK(verdictToQuiet)
    ->ArgNames({"level", "thorough"})
    ->ArgsProduct({{1, 2, 3, 10'000, 100'000}, {0}})
    ->Args({2, 1})
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->UseManualTime()
    ->Unit(kMs);
BENCHMARK(startTestPlay)->Arg(0)->Arg(100'000)->Iterations(4)->UseManualTime()->Unit(kMs);

} // namespace
} // namespace weaver::test

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    weaver::prepareApplication("EditorBench");
    QApplication application{argc, argv};
    weaver::theme::apply(application);
    weaver::test::addBenchmarksBesideTiled();
    benchmark::RunSpecifiedBenchmarks();
}
