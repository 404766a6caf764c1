// What a frame costs, and what the whole game costs in time and memory. It needs a display.

#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/level/LevelEdit.h"
#include "shared/qt/GlRenderer.h"
#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/session/Session.h"
#include "tests/shared/play/AudioServer.h"
#include "tests/support/Paths.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QThread>

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

using namespace weaver;

namespace {

constexpr QSize kFramePixels{1280, 720};

std::filesystem::path finalWeave()
{
    return test::sourcePath("levels/campaign/level-3.level.json");
}

/// Level 3, and beyond its right wall so many more pieces that it has `pieces` in all.
std::shared_ptr<const World> finalWeaveAmong(std::size_t pieces)
{
    Level level = loadLevel(finalWeave()).value().level;
    LevelEdit more{.properties = level.properties()};
    const int firstColumn = level.properties().width + 30;
    constexpr std::array kTypes{EntityType::Platform, EntityType::Wall, EntityType::Ledge, EntityType::Spikes,
                                EntityType::Shard};
    for (std::size_t index = 0; level.entities().size() + index < pieces; ++index) {
        const auto [column, row] = std::div(static_cast<int>(index), 16);
        more.put.push_back({fmt::format("more-{}", index),
                            kTypes[index % kTypes.size()],
                            {firstColumn + 2.0 * column, 1.0 * row}});
        more.properties->width = firstColumn + 2 * column + 1;
    }
    applyEdit(level, std::move(more));
    return std::make_shared<World>(std::move(level));
}

/// One frame of a run: a tick, the scene, its draw list, and the OpenGL calls. The target
/// is one pixel, which leaves out the filling of pixels, a graphics card's work. The driver's own work
/// counts.
void timeFrames(benchmark::State& timing, const std::shared_ptr<const World>& world,
                const std::filesystem::path& run)
{
    Replay replay = loadReplay(run).value();
    replay.hashes.clear();

    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) {
        timing.SkipWithError("there is no OpenGL");
        return;
    }
    QOpenGLFramebufferObject target{1, 1};
    target.bind();
    context.functions()->glViewport(0, 0, 1, 1);
    GlRenderer renderer;
    DrawList list{qtTypesetter()};
    const auto playOnce = [&] {
        Session session{world, replay};
        session.scene().resize(fromQt(kFramePixels));
        while (!session.finished()) {
            session.step({});
            const Viewport viewport = session.scene().draw(list, 0.5);
            renderer.render(list, viewport, kFramePixels);
            context.functions()->glFinish();
        }
    };
    playOnce(); // Shaders are compiled on first use.
    while (timing.KeepRunningBatch(replay.length()))
        playOnce();
}

void frame(benchmark::State& timing)
{
    timeFrames(timing, finalWeaveAmong(static_cast<std::size_t>(timing.range(0))),
               replayFolderOf(finalWeave()) / "all-shards.replay.json");
}

void echoFrame(benchmark::State& timing)
{
    const std::filesystem::path level = test::sourcePath("levels/echoes/the-last-light.level.json");
    timeFrames(timing, std::make_shared<World>(loadLevel(level).value().level),
               replayFolderOf(level) / "win.replay.json");
}

/// One whole frame of Level 3 as the editor's test play draws it: with QPainter, the filling of pixels
/// included.
void paintedFrame(benchmark::State& timing)
{
    const auto world = finalWeaveAmong(0);
    const Replay replay = loadReplay(replayFolderOf(finalWeave()) / "all-shards.replay.json").value();
    QImage image{static_cast<int>(timing.range(0)), static_cast<int>(timing.range(1)), QImage::Format_RGB32};
    DrawList list{qtTypesetter()};
    while (timing.KeepRunningBatch(replay.length())) {
        Session session{world, replay};
        session.scene().resize(fromQt(image.size()));
        while (!session.finished()) {
            session.step({});
            const Viewport viewport = session.scene().draw(list, 0.5);
            QPainter painter{&image};
            paint(painter, list, viewport);
        }
    }
}

/// The real program, with a home of its own.
class RunningGame {
public:
    RunningGame(const QStringList& arguments, const test::AudioServer& audio)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PULSE_SERVER", audio.address());
        environment.insert("XDG_DATA_HOME", m_home.path());
        environment.insert("XDG_CONFIG_HOME", m_home.path());
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(m_home.path());
        m_process.start(QString::fromStdString(pathText(test::programPath("weaver-shadow"))), arguments);
        m_process.waitForStarted();
    }

    ~RunningGame()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    bool waitForExit() { return m_process.waitForFinished() && m_process.exitCode() == 0; }

    static void type(const QString& command) { QProcess::execute("xdotool", command.split(u' ')); }

    /// In percent of a core, over five seconds.
    double load() const
    {
        const double before = secondsUsed();
        QThread::sleep(5);
        return (secondsUsed() - before) / 5 * 100;
    }

    double peakMegabytes() const
    {
        std::ifstream status{fmt::format("/proc/{}/status", m_process.processId())};
        double kilobytes = 0;
        for (std::string word; status >> word;)
            if (word == "VmHWM:")
                status >> kilobytes;
        return kilobytes / 1024;
    }

    /// Of the game that it saved when it was paused.
    int savedTick() const
    {
        const std::string text =
            readTextFile(pathFromText(m_home.filePath("weaver-shadow/save.json").toStdString())).value();
        int tick = 0;
        std::istringstream{text.substr(text.find("\"tick\":") + 7)} >> tick;
        return tick;
    }

private:
    double secondsUsed() const
    {
        constexpr int kFieldsBeforeTimes = 13;
        std::ifstream stat{fmt::format("/proc/{}/stat", m_process.processId())};
        std::string skipped;
        for (int field = 0; field < kFieldsBeforeTimes; ++field)
            stat >> skipped;
        double user = 0;
        double system = 0;
        stat >> user >> system;
        return (user + system) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }

    QTemporaryDir m_home;
    QProcess m_process;
};

/// From the start of the program to its exit, with a picture of the main menu in between.
void firstPicture(benchmark::State& timing, bool withAudio)
{
    test::AudioServer audio;
    if (withAudio && !audio.start())
        timing.SkipWithError("pulseaudio did not start");
    while (timing.KeepRunning())
        if (!RunningGame{{"--capture-after", "0", "--capture-output", "menu.png"}, audio}.waitForExit())
            timing.SkipWithError("the game failed");
}

/// The menu, some seconds of jumping in Level 1, and the pause card.
void wholeGame(benchmark::State& timing, bool withAudio)
{
    test::AudioServer audio;
    if (withAudio && !audio.start())
        timing.SkipWithError("pulseaudio did not start");
    while (timing.KeepRunning()) {
        const RunningGame game{{}, audio};
        RunningGame::type("search --sync --onlyvisible --name Weaver.Shadow sleep 2");
        timing.counters["menu_%"] = game.load();
        QElapsedTimer played;
        played.start();
        RunningGame::type("key Return keydown Right key --delay 1000 --repeat 10 Up keyup Right key Escape");
        const double seconds = static_cast<double>(played.elapsed()) / 1000;
        QThread::sleep(2);
        timing.counters["ticks/s"] = game.savedTick() / seconds;
        timing.counters["pause_%"] = game.load();
        timing.counters["peak_MB"] = game.peakMegabytes();
    }
}

} // namespace

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application{argc, argv};
    benchmark::RegisterBenchmark("frame/pieces", frame)
        ->Arg(0)
        ->Arg(100'000)
        ->Unit(benchmark::kMicrosecond)
        ->MinTime(2);
    benchmark::RegisterBenchmark("frame/echoes", echoFrame)->Unit(benchmark::kMicrosecond)->MinTime(2);
    benchmark::RegisterBenchmark("paintedFrame", paintedFrame)
        ->Args({840, 480})
        ->Args({1920, 1080})
        ->Args({3840, 2160})
        ->Unit(benchmark::kMillisecond);
    for (const bool withAudio : {true, false}) {
        const std::string device = withAudio ? "/with_audio" : "/no_audio_device";
        benchmark::RegisterBenchmark(("firstPicture" + device).c_str(), firstPicture, withAudio)
            ->Unit(benchmark::kMillisecond)
            ->Iterations(5);
        benchmark::RegisterBenchmark(("wholeGame" + device).c_str(), wholeGame, withAudio)
            ->Unit(benchmark::kSecond)
            ->Iterations(1);
    }
    benchmark::RunSpecifiedBenchmarks();
}
