#include "editor/cli/LevelList.h"

#include "editor/cli/Console.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"

#include <algorithm>
#include <set>

namespace weaver {
namespace {

namespace fs = std::filesystem;

/// A folder may hold a licence or notes as well as diagrams. A broken diagram must not pass for one of those,
/// so only a file that does not open, has no replays, shows no ground with Aria and is mostly letters counts
/// as prose.
bool isProse(const fs::path& path)
{
    const Result<std::string> text = readTextFile(path);
    if (std::error_code ignored;
        !text || fs::exists(replayFolderOf(path), ignored) || text->starts_with("name:") ||
        (text->find("###") != std::string::npos && text->find('@') != std::string::npos))
        return false;
    const auto letters = std::ranges::count_if(*text, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
    });
    return 3 * letters > std::ssize(*text) - std::ranges::count(*text, ' ') &&
           !parseLevel(*text, pathText(path));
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
            about(path).addUnreadable(
                {"this folder holds no level: no .level.json file, diagram or pack.json"});
    }

    LevelList take() { return std::move(m_list); }

private:
    CheckedFile& about(const fs::path& path)
    {
        return m_list.others.emplace_back(CheckedFile{pathText(path)});
    }

    bool isNew(const fs::path& path)
    {
        ++m_met;
        std::error_code error;
        const fs::path real = fs::weakly_canonical(path, error);
        return m_seen.insert(error ? path : real).second;
    }

    void addLevel(const fs::path& path)
    {
        m_replayFolders.insert(replayFolderOf(path).lexically_normal());
        if (isNew(path))
            m_list.levels.push_back(path);
    }

    void addPack(const fs::path& file)
    {
        if (!isNew(file))
            return;
        std::vector<Warning> warnings;
        const Result<Pack> pack = loadPack(file, &warnings);
        if (!pack) {
            about(file).addUnreadable(pack.error());
            return;
        }
        if (!warnings.empty())
            about(file).addWarnings(warnings);
        for (const PackLevel& level : pack->levels)
            addLevel(level.path);
    }

    void addFolder(const fs::path& folder)
    {
        const Result<std::vector<fs::path>> paths = listFolder(folder);
        if (!paths) {
            ++m_met;
            about(folder).addUnreadable(paths.error());
            return;
        }
        std::vector<fs::path> folders;
        if (isPack(folder))
            addPack(folder / "pack.json");
        for (const fs::path& path : *paths) {
            if (std::error_code ignored; fs::is_directory(fs::symlink_status(path, ignored)))
                folders.push_back(path);
            else if (hasEnding(path, ".txt") && isProse(path))
                about(path).findings.push_back(
                    {{"not-a-level", Severity::Note, "skipped: it holds words, not a diagram"}});
            else if (hasEnding(path, ".level.json") || hasEnding(path, ".txt"))
                addLevel(path);
        }
        for (const fs::path& path : folders) {
            if (stopRequested())
                return;
            if (!hasEnding(path, ".replays"))
                addFolder(path);
            else if (!m_replayFolders.contains(path.lexically_normal()))
                about(path).findings.push_back(
                    {{"stray-replays", Severity::Warning,
                      "no level beside this folder has its name, so its replays are not played"}});
        }
    }

    LevelList m_list;
    std::set<fs::path> m_seen;
    std::set<fs::path> m_replayFolders;
    /// How many levels and packs have been met, repeats included.
    std::size_t m_met = 0;
};

} // namespace

LevelList listLevels(const std::vector<std::string>& paths)
{
    LevelLister lister;
    for (const std::string& path : paths)
        lister.addPath(pathFromText(path));
    return lister.take();
}

} // namespace weaver
