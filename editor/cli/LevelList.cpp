#include "editor/cli/LevelList.h"

#include "editor/audit/RuleBook.h"
#include "editor/cli/Console.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/format/JsonOutline.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <set>
#include <sstream>

namespace weaver {
namespace {

namespace fs = std::filesystem;

/// A folder may hold a licence or notes as well as diagrams. A broken diagram must not pass for one of those,
/// so only a file that does not open, has no replays, shows no ground with Aria and is mostly letters,
/// outside `//` comments, counts as prose.
bool isProse(const fs::path& path)
{
    const Result<std::string> text = readTextFile(path);
    if (std::error_code ignored;
        !text || fs::exists(replayFolderOf(path), ignored) || text->starts_with("name:") ||
        (text->find("###") != std::string::npos && text->find('@') != std::string::npos))
        return false;
    std::string rows;
    std::istringstream lines{*text};
    for (std::string line; std::getline(lines, line);)
        rows += line.substr(0, (' ' + line).find(" //")) + '\n';
    const auto letters = std::ranges::count_if(rows, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
    });
    return 3 * letters > std::ssize(rows) - std::ranges::count(rows, ' ') &&
           !parseLevel(*text, pathText(path));
}

/// The `format` that a JSON file states, in lower case, or empty. A broken level must not pass for other
/// JSON, so a file that cannot be read counts as a level, and so does one with a level's other keys.
std::string formatOfJsonFile(const fs::path& path)
{
    const Result<std::string> text = readTextFile(path);
    const JsonOutline outline = text ? outlineJson(*text) : JsonOutline{};
    const auto has = [&](const char* key) { return outline.find(key) != nullptr; };
    const std::string format = has("format") ? lowercase(outline.find("format")->value) : "";
    const bool hasALevelsKeys = has("version") && has("size") && has("entities");
    return !text || (hasALevelsKeys && format != "weaver-bug-report") ? std::string{kLevelFormatName}
                                                                      : format;
}

/// Whether a file of no known ending opens as a level. A large one, such as a video, is read only if it
/// begins like level JSON.
bool opensAsALevel(const fs::path& path)
{
    constexpr std::uintmax_t kLargeFileBytes = 1U << 20U;
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored))
        return false;
    if (fs::file_size(path, ignored) > kLargeFileBytes && (std::ifstream{path} >> std::ws).peek() != '{')
        return false;
    const Result<LoadedLevel> loaded = loadLevel(path);
    return loaded && std::ranges::any_of(loaded->level.entities(),
                                         [](const Entity& entity) { return specOf(entity.type).isActor; });
}

/// Whether a hidden file is a level, or a hidden folder holds one.
bool hidesALevel(const fs::path& hidden)
{
    const auto isLevel = [](const fs::path& path) {
        return (hasEnding(path, ".json") || hasEnding(path, ".txt")) && opensAsALevel(path);
    };
    std::error_code error;
    for (fs::recursive_directory_iterator at{hidden, fs::directory_options::skip_permission_denied, error};
         !error && at != fs::recursive_directory_iterator{} && !stopRequested(); at.increment(error))
        if (isLevel(at->path()))
            return true;
    return isLevel(hidden);
}

/// With links followed, so that a file has one name.
fs::path realPathOf(const fs::path& path)
{
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : real;
}

class LevelLister {
public:
    void addPath(const fs::path& path)
    {
        const std::size_t before = m_met;
        if (std::error_code ignored; fs::is_directory(path, ignored))
            addFolder(path);
        else if (isPack(path))
            addPack(path);
        else
            addLevel(path);
        if (m_met == before)
            about(path).addUnreadable({"this folder holds no level: no level JSON, diagram or pack.json"});
    }

    LevelList finish()
    {
        for (const auto& [path, finding] : m_doubts)
            if (!m_reached.contains(realPathOf(path)))
                about(path).findings.push_back(finding);
        return std::move(m_list);
    }

private:
    CheckReport& about(const fs::path& path)
    {
        return m_list.others.emplace_back(CheckedFile{pathText(path)}).report;
    }

    /// The finding is made at the end, unless some other path has led to that file or folder by then.
    void doubt(const fs::path& path, std::string_view rule, std::string message)
    {
        if (m_doubted.insert(realPathOf(path)).second)
            m_doubts.emplace_back(path, makeFinding(rule, std::move(message)));
    }

    void addLevel(const fs::path& path)
    {
        ++m_met;
        // A link with replays of its own beside it is checked with those, even if its level has been.
        const fs::path real = realPathOf(path);
        std::error_code ignored;
        const fs::path replays =
            realPathOf(replayFolderOf(fs::exists(replayFolderOf(path), ignored) ? path : real));
        m_reached.insert({real, replays, realPathOf(replayFolderOf(real))});
        if (m_levels.emplace(real, replays).second)
            m_list.levels.push_back(path);
    }

    void addPack(const fs::path& file)
    {
        ++m_met;
        m_reached.insert(realPathOf(file));
        if (!m_packs.insert(realPathOf(file.parent_path() / ".") / file.filename()).second)
            return;
        std::vector<Warning> warnings;
        const Result<Pack> pack = loadPack(file, &warnings);
        if (!pack) {
            about(file).addUnreadable(pack.error());
            return;
        }
        if (!warnings.empty())
            about(file).addWarnings(warnings);
        for (const PackLevel& level : pack->levels) {
            if (realPathOf(level.path) == realPathOf(file))
                about(file).addUnreadable(
                    {"the pack lists itself as a level; take that entry out of `levels`"});
            else
                addLevel(level.path);
        }
    }

    void addFile(const fs::path& path)
    {
        constexpr std::array kForeignEndings{".tmx", ".tmj", ".world", ".ldtk", ".ldtkl", ".lvl"};
        const bool isJson = hasEnding(path, ".json");
        const std::string format = isJson && !hasEnding(path, ".level.json") ? formatOfJsonFile(path) : "";
        if (hasEnding(path, ".txt") && isProse(path))
            doubt(path, "not-a-level", "skipped: it holds words, not a diagram");
        else if (hasEnding(path, ".level.json") || hasEnding(path, ".txt") || format == kLevelFormatName)
            addLevel(path);
        else if (isPack(path))
            addPack(path);
        else if (format == "weaver-replay" || hasEnding(path, kReplayEnding))
            doubt(path, "stray-replays",
                  "this replay is not played: it is not in a level's NAME.replays folder");
        else if (format == "weaver-pack")
            doubt(path, "skipped-file", "this pack is not read: name it pack.json");
        else if (isJson && !format.starts_with("weaver-"))
            doubt(path, "not-a-level", R"(skipped: it does not say "format": "weaver-level")");
        else if (!isJson && opensAsALevel(path))
            doubt(path, "skipped-file",
                  "this level is not checked: end its name in .level.json or .txt, or give its path");
        else if (std::ranges::any_of(kForeignEndings,
                                     [&](const char* ending) { return hasEnding(path, ending); }))
            doubt(path, "not-a-level", "skipped: `weaver import` makes a level of such a map");
        else
            m_list.skipped.push_back(pathText(path));
    }

    void addFolder(const fs::path& folder)
    {
        std::vector<fs::path> hidden;
        const Result<std::vector<fs::path>> paths = listFolder(folder, &hidden);
        if (!paths) {
            ++m_met;
            about(folder).addUnreadable(paths.error());
            return;
        }
        m_reached.insert(realPathOf(folder));
        if (isPack(folder))
            addPack(folder / "pack.json");
        std::error_code ignored;
        for (const fs::path& path : hidden) {
            if (const bool isBin = path.filename() == kRemovedFolderName && isPack(folder);
                !isBin && hidesALevel(path))
                doubt(path, "skipped-file", "a level under a hidden name is not checked; give this path");
            else
                m_list.skipped.push_back(pathText(path));
        }
        std::vector<fs::path> folders;
        for (const fs::path& path : *paths) {
            if (fs::is_directory(path, ignored))
                folders.push_back(path);
            else if (fs::exists(path, ignored) || hasEnding(path, ".level.json") || hasEnding(path, ".txt"))
                addFile(path);
            else
                doubt(path, "skipped-file", "this link leads nowhere");
        }
        for (const fs::path& path : folders) {
            if (stopRequested())
                return;
            if (hasEnding(path, ".replays"))
                doubt(path, "stray-replays",
                      "no level beside this folder has its name, so its replays are not played");
            else if (fs::is_symlink(path, ignored))
                doubt(path, "skipped-file",
                      "this link to a folder is not followed; give its path to check it");
            else
                addFolder(path);
        }
    }

    LevelList m_list;
    /// Each with the folder of its replays.
    std::set<std::pair<fs::path, fs::path>> m_levels;
    std::set<fs::path> m_packs;
    /// The levels, packs and folders that are checked.
    std::set<fs::path> m_reached;
    std::set<fs::path> m_doubted;
    std::vector<std::pair<fs::path, Finding>> m_doubts;
    /// How many levels and packs have been met, repeats included.
    std::size_t m_met = 0;
};

} // namespace

LevelList listLevels(const std::vector<std::string>& paths)
{
    LevelLister lister;
    for (const std::string& path : paths)
        lister.addPath(pathFromText(path));
    return lister.finish();
}

} // namespace weaver
