#include "editor/exchange/Import.h"
#include "editor/exchange/ReadSource.h"
#include "game/flow/Honours.h"
#include "game/flow/Records.h"
#include "game/flow/SavedGame.h"
#include "game/flow/Settings.h"
#include "game/flow/StorageKey.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/format/Clipping.h"
#include "shared/format/Diagram.h"
#include "shared/format/HintsJson.h"
#include "shared/format/PageBundle.h"
#include "shared/format/Runs.h"
#include "shared/sim/Playback.h"
#include "tests/game/flow/MemoryStore.h"
#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <set>

using namespace weaver;
using namespace weaver::test;
namespace fs = std::filesystem;

// NOLINTBEGIN(bugprone-macro-parentheses): `name` is declared, and is no expression.
/// Fails with the error, or else declares `name` as the value.
#define OPEN(name, result)                                                                                   \
    const auto name##Result = (result);                                                                      \
    QCOMPARE(complaintOf(name##Result), "no error");                                                         \
    const auto& name = *name##Result
// NOLINTEND(bugprone-macro-parentheses)

namespace {

void openLevel(const fs::path& path)
{
    OPEN(loaded, loadLevel(path));
    QVERIFY(loaded.warnings.empty());
    QCOMPARE(hasEnding(path, ".txt") ? formatDiagram(loaded.level).text : formatLevel(loaded.level),
             bytesOf(path));
}

/// A recorded one must also give every hash that it gave when it was recorded.
void verifyItsOutcome(const Level& level, const Replay& replay)
{
    const ReplayResult result = playToEnd(World{level}, replay);
    QVERIFY2(result.passed() && !result.levelChanged, result.describe().c_str());
    QVERIFY(replay.expect != Expectation::None || !replay.hashes.empty());
}

void openReplay(const fs::path& path)
{
    std::vector<Warning> warnings;
    OPEN(replay, loadReplay(path, &warnings));
    QVERIFY(warnings.empty());
    QVERIFY(replay.hashes.empty() || formatReplay(replay) == bytesOf(path));
    const fs::path diagram = path.parent_path().replace_extension(".txt");
    OPEN(loaded, loadLevel(exists(diagram) ? diagram : path.parent_path().replace_extension(".level.json")));
    verifyItsOutcome(loaded.level, replay);
}

void openReport(const fs::path& path)
{
    OPEN(report, loadBugReport(path));
    QCOMPARE(formatBugReport(report), bytesOf(path));
    verifyItsOutcome(report.level, report.replay);
}

/// They are of the level of that name in the folder above.
void openRuns(const fs::path& path)
{
    OPEN(runs, parseRuns(bytesOf(path), pathText(path)));
    QCOMPARE(formatRuns(runs), bytesOf(path));
    OPEN(loaded, loadLevel(path.parent_path().parent_path() / path.stem().stem().concat(".level.json")));
    for (const PlayedRun& run : runs)
        verifyItsOutcome(loaded.level, run.replay);
}

/// They are of the level of that name beside them.
void openHints(const fs::path& path)
{
    OPEN(hints, parseHints(bytesOf(path), pathText(path)));
    QCOMPARE(formatHints(hints), bytesOf(path));
    OPEN(loaded, loadLevel(path.parent_path() / path.stem().stem().concat(".level.json")));
    const World world{loaded.level};
    QVERIFY(winTimeOf(world, hints) && !hints.routes.empty());
    for (const Replay& route : hints.routes)
        QVERIFY(playToEnd(world, route).outcome == Outcome::Win);
}

void openPack(const fs::path& path)
{
    std::vector<Warning> warnings;
    OPEN(pack, loadPack(path, &warnings));
    QVERIFY(warnings.empty());
    for (const PackLevel& level : pack.levels)
        openLevel(level.path);
}

void openBundle(const fs::path& path)
{
    OPEN(bundle, parsePageBundle(bytesOf(path)));
    QCOMPARE(formatPageBundle(bundle), bytesOf(path));
    OPEN(pack, parsePack(bundle.files.at("pack/pack.json"), "pack/pack.json"));
    QCOMPARE(pack.levels.size(), bundle.marks.size());
    for (const PackLevel& level : pack.levels) {
        OPEN(loaded, parseLevel(bundle.files.at(pathText(level.path)), "level"));
        OPEN(hints, parseHints(bundle.files.at(pathText(hintsFileOf(level.path))), "hints"));
        QVERIFY(winTimeOf(World{loaded.level}, hints));
    }
}

/// A pack that the list has seen keeps its key, and so its saves.
void openSeenPacks(const fs::path& path)
{
    MemoryStore site;
    site.texts["packs.json"] = bytesOf(path);
    QCOMPARE(storageKeyOf({PageKind::Pack, "Cave"}, "https://example.org/cave/", site), "3f0c5a1e9b7d2468");
}

/// It is an export of the level of that name in the folder above.
void openExport(const fs::path& path)
{
    OPEN(original, loadLevel(path.parent_path().parent_path() / path.stem().concat(".level.json")));
    QVERIFY(exchange::loadExport(path) == original.level);
}

template <auto parse, auto format>
void openAndSave(const fs::path& path)
{
    OPEN(value, parse(bytesOf(path), pathText(path)));
    QCOMPARE(format(value), bytesOf(path));
}

const std::map<std::string_view, void (*)(const fs::path&)>& openersByEnding()
{
    static const std::map<std::string_view, void (*)(const fs::path&)> openers{
        {".level.json", openLevel},
        {".txt", openLevel},
        {".replay.json", openReplay},
        {".report.json", openReport},
        {".runs.json", openRuns},
        {".hints.json", openHints},
        {".bundle.json", openBundle},
        {"pack.json", openPack},
        {"packs.json", openSeenPacks},
        {".tmx", openExport},
        {".tmj", openExport},
        {".entities.json", openAndSave<parseClipping, formatClipping>},
        {".prefab.json", openAndSave<parseClipping, formatClipping>},
        {"save.json", openAndSave<parseSavedGame, formatSavedGame>},
        {"medals.json", openAndSave<parseHonours, formatHonours>},
        {"records.json", openAndSave<parseRecords, formatRecords>},
        {"settings.json", openAndSave<parseSettings, formatSettings>},
    };
    return openers;
}

/// Of every version, less the two that only the editor can open.
std::set<fs::path> ourSamples()
{
    std::set<fs::path> samples;
    for (const auto& version : fs::directory_iterator{sourcePath("tests/samples")})
        if (pathText(version.path().filename()).starts_with('v'))
            for (const auto& entry : fs::recursive_directory_iterator{version})
                if (entry.is_regular_file() && !hasEnding(entry, ".conf") && !hasEnding(entry, "origin"))
                    samples.insert(entry);
    return samples;
}

Result<exchange::Imported> imported(const std::string& name)
{
    const auto source = exchange::loadSource(sourcePath("tests/samples/foreign/" + name));
    return source ? exchange::importSource(*source, {}) : fail(source.error());
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpensWhole_data()
    {
        QTest::addColumn<QString>("name");
        for (const fs::path& path : ourSamples()) {
            const std::string name = pathText(path.lexically_relative(sourcePath("tests/samples")));
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
        }
    }

    void eachOpensWhole()
    {
        QFETCH(QString, name);
        const fs::path path = sourcePath("tests/samples/" + name.toStdString());
        const auto opener = std::ranges::find_if(openersByEnding(),
                                                 [&](const auto& one) { return hasEnding(path, one.first); });
        QVERIFY2(opener != openersByEnding().end(), "no reader is known for this sample");
        opener->second(path);
    }

    void everyFormatAndEveryTypeOfPieceHasOne()
    {
        const std::set<fs::path> samples = ourSamples();
        for (const auto& opener : openersByEnding())
            QVERIFY2(std::ranges::any_of(samples,
                                         [&](const fs::path& path) { return hasEnding(path, opener.first); }),
                     opener.first.data());
        std::set<EntityType> types;
        for (const fs::path& path : samples)
            if (hasEnding(path, ".level.json"))
                for (const Level level = loadLevel(path).value().level;
                     const Entity& entity : level.entities())
                    types.insert(entity.type);
        QCOMPARE(types.size(), allTypes().size());
    }

    void otherProgramsFilesImport_data()
    {
        QTest::addColumn<int>("levels");
        QTest::addColumn<int>("piecesInTheFirst");
        QTest::newRow("tmx/yard.tmx") << 1 << 15;
        QTest::newRow("tmx/endless.tmx") << 1 << 1;
        QTest::newRow("tmj/yard.tmj") << 1 << 15;
        QTest::newRow("tmj/endless.tmj") << 1 << 1;
        QTest::newRow("ldtk/yard.ldtk") << 2 << 12;
        QTest::newRow("ldtk/worlds.ldtk") << 1 << 1;
        QTest::newRow("diagram/yard.lvl") << 1 << 8;
        QTest::newRow("diagram/two.lvl") << 2 << 4;
    }

    void otherProgramsFilesImport()
    {
        OPEN(result, imported(QTest::currentDataTag()));
        QTEST(static_cast<int>(result.levels.size()), "levels");
        QTEST(static_cast<int>(result.levels.front().level.entities().size()), "piecesInTheFirst");
    }

    void aMapIsTheSameLevelInTiledsTwoForms()
    {
        OPEN(xml, imported("tmx/yard.tmx"));
        OPEN(json, imported("tmj/yard.tmj"));
        QCOMPARE(formatLevel(xml.levels.front().level), formatLevel(json.levels.front().level));
    }
};

QTEST_APPLESS_MAIN(SamplesTest)
#include "SamplesTest.moc"
