#include "tests/bench/editor/BesideTiled.h"

#include "editor/model/Paths.h"
#include "shared/disk/LevelFile.h"
#include "shared/scene/Colours.h"
#include "tests/bench/editor/Field.h"
#include "tests/editor/ui/Desktop.h"
#include "tests/support/Paths.h"

#include <QDir>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPixmap>
#include <QRegularExpression>
#include <QScreen>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <benchmark/benchmark.h>
#include <unistd.h>

namespace weaver::test {
namespace {

enum class Editor : std::uint8_t { Weaver, Tiled };

/// One of the two, with settings of its own, on a file of that many pieces.
class Contender {
public:
    Contender(Editor editor, std::int64_t pieces)
        : m_tiled(editor == Editor::Tiled),
          m_file(m_scratch.filePath(m_tiled ? "field.tmj" : "field.level.json"))
    {
        const Level level = fieldOf(pieces);
        write(m_file, m_tiled ? tiledMapOf(level) : formatLevel(level));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const auto* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(folder, m_scratch.path());
        m_process.setProcessEnvironment(environment);
        // Tiled asks the network for news and updates unless it is told not to.
        QDir{m_scratch.path()}.mkdir("mapeditor.org");
        write(m_scratch.filePath("mapeditor.org/tiled.conf"),
              "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    }

    ~Contender()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    bool isInstalled() const { return !m_tiled || !QStandardPaths::findExecutable("tiled").isEmpty(); }

    /// Returns the most memory that it was seen to have had.
    double loadAndSave()
    {
        const QString out = m_scratch.filePath(m_tiled ? "out.tmj" : "out.level.json");
        if (m_tiled)
            m_process.start("tiled", {"--export-map", "json", m_file, out});
        else
            m_process.start(fromPath(programPath("weaver")), {"convert", m_file, "--out", out});
        double peak = 0;
        while (!m_process.waitForFinished(2))
            peak = std::max(peak, peakMegabytes());
        if (m_process.exitCode() != 0 || !QFileInfo::exists(out))
            throw std::runtime_error{m_process.readAllStandardError().toStdString()};
        return peak;
    }

    void openToFirstPicture()
    {
        await("an empty screen", [this] { return !showsPieces(); });
        m_process.start(m_tiled ? "tiled" : fromPath(programPath("weaver-editor")), {m_file});
        await("the first picture", [this] { return showsPieces(); });
    }

    /// From the key press until the pieces look different.
    double secondsToSelectAll()
    {
        awaitWindow(m_tiled ? "Tiled" : "Weaver");
        QTest::qWait(1500);
        const QImage before = middleOfScreen();
        QElapsedTimer clock;
        clock.start();
        xdotool({"key", "--delay", "0", "ctrl+a"});
        while (middleOfScreen() == before && clock.elapsed() < 100'000)
            QTest::qSleep(1);
        return static_cast<double>(clock.nsecsElapsed()) / 1e9;
    }

    /// Of one core, over that many seconds.
    double percentBusy(int seconds) const
    {
        const double before = cpuSeconds();
        QTest::qSleep(1000 * seconds);
        return 100 * (cpuSeconds() - before) / seconds;
    }

    double peakMegabytes() const
    {
        static const QRegularExpression peak{R"(VmHWM:\s*(\d+))"};
        return peak.match(procFile("status")).captured(1).toDouble() / 1024;
    }

private:
    static void write(const QString& path, std::string_view text)
    {
        if (const Result<> written = writeFileAtomically(toPath(path), text); !written)
            throw std::runtime_error{written.error().describe()};
    }

    static QImage middleOfScreen()
    {
        QScreen* screen = QGuiApplication::primaryScreen();
        const QPoint middle = screen->geometry().center();
        return screen->grabWindow(0, middle.x() - 100, middle.y() - 100, 200, 200).toImage();
    }

    bool showsPieces() const
    {
        const QImage picture = middleOfScreen();
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QRgb pixel = picture.pixel(x, y);
                count += (m_tiled ? qRed(pixel) > qGreen(pixel) + 40 : pixel == colour::kPlatform) ? 1 : 0;
            }
        }
        return count > 500;
    }

    QString procFile(const QString& name) const
    {
        QFile file{QString{"/proc/%1/%2"}.arg(m_process.processId()).arg(name)};
        return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString{};
    }

    double cpuSeconds() const
    {
        const QStringList fields = procFile("stat").section(") ", 1).split(' ');
        return (fields.value(11).toDouble() + fields.value(12).toDouble()) /
               static_cast<double>(sysconf(_SC_CLK_TCK));
    }

    QTemporaryDir m_scratch;
    bool m_tiled;
    QString m_file;
    QProcess m_process;
};

using Measure = void (*)(benchmark::State&, Contender&);

void besideTiled(benchmark::State& state, Editor editor, Measure measure)
{
    for ([[maybe_unused]] auto _ : state) {
        Contender contender{editor, state.range(0)};
        if (!contender.isInstalled()) {
            state.SkipWithError("install Debian's `tiled` for the baseline");
            break;
        }
        measure(state, contender);
    }
}

void measureLoadAndSave(benchmark::State& state, Contender& contender)
{
    QElapsedTimer clock;
    clock.start();
    state.counters["MB"] = contender.loadAndSave();
    state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
}

void measureOpening(benchmark::State& state, Contender& contender)
{
    QElapsedTimer clock;
    clock.start();
    contender.openToFirstPicture();
    state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
    state.counters["MB"] = contender.peakMegabytes();
    QTest::qWait(4000);
    state.counters["MB_4s_later"] = contender.peakMegabytes();
}

void measureSelectingAll(benchmark::State& state, Contender& contender)
{
    constexpr int kLongestSettling = 12;
    contender.openToFirstPicture();
    state.SetIterationTime(contender.secondsToSelectAll());
    // Our checks run once after a level is opened. `busy_s` is what is left of them, and idle comes after.
    int settling = 0;
    while (settling < kLongestSettling && contender.percentBusy(1) > 5)
        ++settling;
    state.counters["busy_s"] = settling;
    state.counters["idle_percent"] = contender.percentBusy(3);
    state.counters["MB"] = contender.peakMegabytes();
}

void add(const std::string& name, Editor editor, std::int64_t pieces, Measure measure)
{
    const std::string full = name + (editor == Editor::Tiled ? "/tiled" : "/weaver");
    benchmark::RegisterBenchmark(full.c_str(), besideTiled, editor, measure)
        ->Arg(pieces)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

} // namespace

void addBenchmarksBesideTiled()
{
    for (const Editor editor : {Editor::Weaver, Editor::Tiled}) {
        add("loadAndSave", editor, 100'000, measureLoadAndSave);
        add("openToFirstPicture", editor, 100'000, measureOpening);
        add("selectAll", editor, 10'000, measureSelectingAll);
    }
    add("selectAll", Editor::Weaver, 100'000, measureSelectingAll);
}

} // namespace weaver::test
