// How long the real `weaver` takes to refuse a file that is past a limit, with its memory capped at 1 GB.

#include "shared/disk/Files.h"
#include "shared/level/Limits.h"
#include "tests/support/Paths.h"

#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <fstream>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace weaver;

namespace {

std::string repeated(std::string_view part, std::size_t count)
{
    std::string text;
    text.reserve(part.size() * count);
    while (count-- > 0)
        text += part;
    return text;
}

std::string levelOf(std::string_view members)
{
    return fmt::format(R"({{"format": "weaver-level", "version": 1, {}}})", members);
}

std::string levelOfShards(std::size_t count, std::string_view patterns)
{
    std::string shards;
    for (std::size_t at = 0; at < count; ++at)
        shards +=
            fmt::format(R"({{"id": "s{}", "type": "shard", "x": {}, "y": {}}},)", at, at % 1000, at / 1000);
    return levelOf(
        fmt::format(R"("size": [1000, 1001], "patterns": [{}], "entities": [{}])", patterns, shards));
}

std::string gridOf(int side)
{
    return fmt::format(R"({{"id": "g", "pattern": "grid", "item": {{"type": "shard"}}, "origin": [0, 0], )"
                       R"("columns": {0}, "rows": {0}}})",
                       side);
}

/// Solid and empty cells by turns, so that none merge.
std::string checkerboard(std::string_view solid, std::string_view empty, std::size_t side,
                         std::string_view rowEnd)
{
    const auto row = [&](std::string_view first, std::string_view second) {
        return repeated(fmt::format("{}{}", first, second), side / 2).append(rowEnd);
    };
    return repeated(row(solid, empty) + row(empty, solid), side / 2);
}

std::string mapOf(std::size_t side, std::string_view layer)
{
    return fmt::format("<map width='{0}' height='{0}' tilewidth='16' tileheight='16'>{1}</map>", side, layer);
}

std::string mapOfPackedCells(std::size_t side, const std::string& cells)
{
    // Qt puts the length before zlib's own stream.
    const QByteArray packed = qCompress(QByteArray::fromStdString(cells)).sliced(4);
    return mapOf(
        side, fmt::format("<layer name='Ground'><data encoding='base64' compression='zlib'>{}</data></layer>",
                          packed.toBase64().toStdString()));
}

std::string checkeredMap(std::size_t side)
{
    return mapOfPackedCells(side, checkerboard({"\1\0\0\0", 4}, {"\0\0\0\0", 4}, side, ""));
}

struct Case {
    const char* name = nullptr;
    const char* file = nullptr;
    /// The file goes after these.
    QStringList command;
    std::string (*bytes)() = nullptr;
    bool isRefused = true;
};

std::vector<Case> allCases()
{
    const QStringList info{"info"};
    const QStringList import{"import", "--out", "out.level.json"};
    const QStringList replay{
        "replay", QString::fromStdString(pathText(test::sourcePath("tests/samples/v1/relay.txt")))};
    return {
        {"baseline/openOneShard", "a.level.json", info, [] { return levelOfShards(1, ""); }, false},
        {"baseline/openAMillion", "a.level.json", info, [] { return levelOfShards(kMostEntities, ""); },
         false},
        {"file/level", "a.level.json", info, [] { return std::string(kMostFileBytes + 1, ' '); }},
        {"file/unpacked", "a.tmx", import,
         [] { return mapOfPackedCells(10'000, repeated({"\0\0\0\0", 4}, 100'000'000)); }},
        {"side", "a.level.json", info, [] { return levelOf(R"("size": [16385, 9], "entities": [])"); }},
        {"nesting", "a.level.json", info, [] { return levelOf(R"("deep": )" + repeated("[", 1'000'000)); }},
        {"replay", "a.replay.json", replay,
         [] {
             return fmt::format(R"({{"format": "weaver-replay", "version": 1, "inputs": [{}]}})",
                                repeated(R"("1 left","1",)", kMostReplayTicks / 2 + 1));
         }},
        {"entities/level", "a.level.json", info, [] { return levelOfShards(kMostEntities + 1, ""); }},
        {"entities/pattern", "a.level.json", info, [] { return levelOfShards(0, gridOf(1001)); }},
        {"entities/levelAndPattern", "a.level.json", info,
         [] { return levelOfShards(kMostEntities - 10, gridOf(4)); }},
        {"entities/diagram", "a.txt", info, [] { return checkerboard("#", ".", 2048, "\n"); }},
        {"entities/map2048", "a.tmx", import, [] { return checkeredMap(2048); }},
        {"entities/map8192", "a.tmx", import, [] { return checkeredMap(8192); }},
        {"entities/foreignDiagram2048", "a.lvl", import, [] { return checkerboard("X", "-", 2048, "\n"); }},
        {"entities/foreignDiagram5600", "a.lvl", import, [] { return checkerboard("X", "-", 5600, "\n"); }},
    };
}

void runWeaver(benchmark::State& state, const Case& trial)
{
    const QTemporaryDir folder;
    std::ofstream{folder.filePath(trial.file).toStdString(), std::ios::binary} << trial.bytes();
    QProcess weaver;
    weaver.setWorkingDirectory(folder.path());
#ifdef Q_OS_UNIX
    weaver.setChildProcessModifier([] {
        constexpr rlimit kCap{1U << 30U, 1U << 30U};
        setrlimit(RLIMIT_AS, &kCap);
    });
#endif
    while (state.KeepRunning()) {
        weaver.start(QString::fromStdString(pathText(test::programPath("weaver"))),
                     trial.command + QStringList{trial.file});
        weaver.waitForFinished(-1);
        const QByteArray complaint = weaver.readAllStandardError();
        if (weaver.exitStatus() != QProcess::NormalExit || weaver.exitCode() != (trial.isRefused ? 2 : 0) ||
            complaint.contains("limit") != trial.isRefused)
            state.SkipWithError(("not the expected end: " + complaint.left(300)).constData());
    }
}

} // namespace

int main(int count, char** arguments)
{
    benchmark::Initialize(&count, arguments);
    for (const Case& trial : allCases())
        benchmark::RegisterBenchmark(trial.name, runWeaver, trial)
            ->Iterations(3)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}
