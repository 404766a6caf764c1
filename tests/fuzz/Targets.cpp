#include "tests/fuzz/Targets.h"

#include "editor/exchange/Import.h"
#include "editor/exchange/ReadSource.h"
#include "game/flow/Honours.h"
#include "game/flow/Records.h"
#include "game/flow/SavedGame.h"
#include "game/flow/Settings.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/format/Clipping.h"
#include "shared/format/Diagram.h"
#include "shared/format/HintsJson.h"
#include "shared/format/JsonComments.h"
#include "shared/format/PageBundle.h"
#include "shared/format/Runs.h"
#include "tests/fuzz/Promises.h"
#include "tests/support/Paths.h"

#include <algorithm>
#include <map>

namespace weaver::fuzz {
namespace {

/// Decodes the bytes as a file's are, and parses them. What opens goes to `check`.
template <class Parse, class Check>
bool opens(std::string_view bytes, std::string_view fileName, Parse parse, Check check)
{
    const Result<std::string> text = decodeText(std::string{bytes}, fileName);
    if (!text) {
        requireClear(text.error());
        return false;
    }
    const auto read = parse(*text, fileName);
    if (read)
        check(*read);
    else
        requireClear(read.error());
    return read.has_value();
}

/// For a format whose only promise is to be read back as it was written.
template <class Parse, class Format>
bool opensAndSaves(std::string_view bytes, Parse parse, Format format)
{
    return opens(bytes, "input.json", parse, [&](const auto& value) {
        const std::string saved = format(value);
        const auto again = reopened(parse(saved, "saved.json"));
        // A comment whose key is not written moves to the enclosing value, so then only the text is the same.
        require(commentsOf(saved).empty() ? again == value : format(again) == saved,
                "a saved file opens as the same");
    });
}

bool readLevel(std::string_view bytes)
{
    return opens(bytes, "input.level.json", parseLevel,
                 [](const LoadedLevel& read) { requireSound(read.level); });
}

bool readDiagram(std::string_view bytes)
{
    return opens(bytes, "input.txt", parseDiagram, [](const LoadedLevel& read) {
        requireSound(read.level);
        const DiagramText saved = formatDiagram(read.level);
        const Level again = reopened(parseDiagram(saved.text, "saved.txt")).level;
        require(!saved.losses.empty() || again == read.level, "a diagram names all that it loses");
    });
}

bool readReplayFile(std::string_view bytes)
{
    static const Level campaign =
        loadLevel(test::sourcePath("tests/samples/v1/every-piece.level.json"))->level;
    static const Level echoes =
        loadLevel(test::sourcePath("tests/samples/v1/echoes/echoes.level.json"))->level;
    std::vector<Warning> warnings;
    const auto parse = [&](std::string_view text, std::string_view name) {
        return parseReplay(text, name, &warnings);
    };
    return opens(bytes, "input.replay.json", parse, [](const Replay& replay) {
        requireSound(replay.start && !replay.start->memory.empty() ? echoes : campaign, replay);
    });
}

bool readBugReport(std::string_view bytes)
{
    const auto parse = [](std::string_view text, std::string_view name) {
        return parseBugReport(text, name);
    };
    return opens(bytes, "input.report.json", parse, [&](const BugReport& report) {
        const BugReport again = reopened(parse(formatBugReport(report), "saved.json"));
        require(withoutComments(again.level) == withoutComments(report.level) &&
                    again.replay == report.replay,
                "a report opens as the same");
        requireSound(report.level, report.replay);
    });
}

bool readRunsFile(std::string_view bytes)
{
    static const Level level = loadLevel(test::sourcePath("tests/samples/v1/every-piece.level.json"))->level;
    const auto parse = [](std::string_view text, std::string_view name) { return parseRuns(text, name); };
    return opens(bytes, "input.runs.json", parse, [&](const std::vector<PlayedRun>& runs) {
        require(reopened(parse(formatRuns(runs), "saved.json")) == runs, "runs open as the same");
        for (const PlayedRun& run : runs) {
            require(supersedes(run, run), "a run is the same as itself");
            requireSound(level, run.replay);
        }
    });
}

bool readHintsFile(std::string_view bytes)
{
    static const Level level = loadLevel(test::sourcePath("tests/samples/v1/later/areas.level.json"))->level;
    return opens(bytes, "input.hints.json", parseHints, [](const LevelHints& hints) {
        require(reopened(parseHints(formatHints(hints), "saved.json")) == hints, "hints open as the same");
        for (const Replay& route : hints.routes)
            requireSound(level, route);
    });
}

/// The files inside it have readers of their own.
bool readBundle(std::string_view bytes)
{
    const auto parse = [](std::string_view text, std::string_view) { return parsePageBundle(text); };
    return opensAndSaves(bytes, parse, formatPageBundle);
}

bool readPackOrClipping(std::string_view bytes)
{
    static const std::filesystem::path file = test::sourcePath("tests/samples/v1/pack.json");
    const auto parse = [](std::string_view text, std::string_view) { return parsePack(text, file); };
    const auto staysInside = [](const Pack& pack) {
        for (const PackLevel& level : pack.levels)
            require(pathText(level.path.lexically_normal()).starts_with(pathText(file.parent_path()) + '/'),
                    "a pack's levels lie in its folder");
    };
    return opens(bytes, "pack.json", parse, staysInside) ||
           opensAndSaves(bytes, parseClipping, formatClipping);
}

bool readPlayersFile(std::string_view bytes)
{
    return opensAndSaves(bytes, parseSavedGame, formatSavedGame) ||
           opensAndSaves(bytes, parseRecords, formatRecords) ||
           opensAndSaves(bytes, parseHonours, formatHonours) ||
           opensAndSaves(bytes, parseSettings, formatSettings);
}

/// A map and the files that it refers to. An input stands in for the one that it begins most like, so
/// tilesets, templates and separate levels are reached too, and no path in an input leads to the disk.
class ForeignFolder {
public:
    explicit ForeignFolder(const std::filesystem::path& map) : m_map(map.filename())
    {
        for (const auto files = listFolder(test::sourcePath("tests/samples/foreign") / map.parent_path());
             const std::filesystem::path& file : files.value())
            m_files[file.filename()] = readTextFile(file).value();
    }

    bool imports(std::string_view bytes) const
    {
        const auto parse = [&](std::string_view text, std::string_view) { return import(text); };
        return opens(bytes, "input", parse, [](const exchange::Imported& imported) {
            for (const exchange::ImportedLevel& one : imported.levels)
                requireSound(one.level);
        });
    }

private:
    bool isMap(const std::filesystem::path& file) const
    {
        return m_files.at(m_map).find(pathText(file)) == std::string::npos &&
               !hasEnding(file, ".tiled-project");
    }

    Result<exchange::Imported> import(std::string_view text) const
    {
        const auto likeness = [&](const auto& file) {
            return std::pair{std::ranges::mismatch(text, file.second).in1 - text.begin(), isMap(file.first)};
        };
        const std::filesystem::path& replaced = std::ranges::max_element(m_files, {}, likeness)->first;
        const auto readFile = [&](const std::filesystem::path& path) -> Result<std::string> {
            if (!m_files.contains(path))
                return fail({"no such file", pathText(path)});
            return path == replaced ? std::string{text} : m_files.at(path);
        };

        const auto readFolder = [&](const std::filesystem::path& folder) {
            std::vector<std::filesystem::path> files;
            for (const auto& [file, bytes] : m_files)
                if (folder == ".")
                    files.push_back(file);
            return files;
        };

        const auto source = exchange::parseSource(isMap(replaced) ? text : m_files.at(m_map), m_map, readFile,
                                                  {}, readFolder);
        if (!source)
            return fail(source.error());
        return exchange::importSource(*source, {});
    }

    std::filesystem::path m_map;
    std::map<std::filesystem::path, std::string> m_files;
};

bool readTmx(std::string_view bytes)
{
    static const ForeignFolder folder{"tmx/yard.tmx"};
    return folder.imports(bytes);
}

bool readTmj(std::string_view bytes)
{
    static const ForeignFolder folder{"tmj/yard.tmj"};
    return folder.imports(bytes);
}

bool readWorld(std::string_view bytes)
{
    static const ForeignFolder folder{"world/yard.world"};
    return folder.imports(bytes);
}

bool readLdtk(std::string_view bytes)
{
    static const ForeignFolder folder{"ldtk/yard.ldtk"};
    return folder.imports(bytes);
}

bool readForeignDiagram(std::string_view bytes)
{
    static const ForeignFolder folder{"diagram/yard.lvl"};
    return folder.imports(bytes);
}

} // namespace

std::span<const Target> allTargets()
{
    static const std::vector<Target> targets{
        {"level", readLevel, {".level.json"}},
        {"diagram", readDiagram, {".txt"}},
        {"replay", readReplayFile, {".replay.json"}},
        {"bug-report", readBugReport, {".report.json"}},
        {"runs", readRunsFile, {".runs.json"}},
        {"hints", readHintsFile, {".hints.json"}},
        {"bundle", readBundle, {".bundle.json"}},
        {"pack-and-clipping", readPackOrClipping, {"pack.json", ".entities.json", ".prefab.json"}},
        {"players-files", readPlayersFile, {"save.json", "records.json", "medals.json", "settings.json"}},
        {"tmx", readTmx, {".tmx", ".tsx", ".tx"}},
        {"tmj", readTmj, {".tmj", ".tsj", ".tj"}},
        {"world", readWorld, {".world", ".tiled-project"}},
        {"ldtk", readLdtk, {".ldtk", ".ldtkl"}},
        {"foreign-diagram", readForeignDiagram, {".lvl"}},
    };
    return targets;
}

std::vector<std::filesystem::path> seedsOf(const Target& target)
{
    std::vector<std::filesystem::path> seeds;
    for (const char* folder : {"tests/samples/v1", "tests/samples/foreign"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator{test::sourcePath(folder)})
            if (std::ranges::any_of(target.endings,
                                    [&](std::string_view ending) { return hasEnding(entry, ending); }))
                seeds.push_back(entry.path());
    std::ranges::sort(seeds);
    return seeds;
}

} // namespace weaver::fuzz
