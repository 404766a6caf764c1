#include "editor/model/pack/LevelFiles.h"

#include "editor/model/Paths.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/level/LevelEdit.h"

#include <QRegularExpression>

#include <charconv>
#include <map>
#include <tuple>

namespace weaver {
namespace {

namespace fs = std::filesystem;

/// A link that leads nowhere counts too.
bool isTaken(const fs::path& path)
{
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

Result<> moveOne(const fs::path& from, const fs::path& to)
{
    if (isTaken(to))
        return fail({"this is in the way, so nothing was moved", pathText(to)});
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    if (!error)
        fs::rename(from, to, error);
    return error ? fail({"cannot be moved: " + error.message(), pathText(from)}) : Result<>{};
}

Result<> copyOne(const fs::path& from, const fs::path& to)
{
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    if (!error && fs::copy_file(from, to, error))
        fs::permissions(to, fs::perms::owner_write, fs::perm_options::add, error);
    return error ? fail({"cannot be copied: " + error.message(), pathText(from)}) : Result<>{};
}

/// The folders of removed levels, by their numbers.
std::multimap<std::uint32_t, fs::path, std::greater<>> binsIn(const fs::path& packFolder)
{
    std::multimap<std::uint32_t, fs::path, std::greater<>> bins;
    for (const fs::path& bin :
         listFolder(packFolder / kRemovedFolderName).value_or(std::vector<fs::path>{})) {
        const std::string name = pathText(bin.filename());
        std::uint32_t number = 0;
        std::from_chars(name.data(), name.data() + name.size(), number);
        bins.emplace(number, bin);
    }
    return bins;
}

} // namespace

std::string stemForName(const std::string& name)
{
    constexpr qsizetype kMostLetters = 48;
    static const QRegularExpression quotes{"['’]"};
    static const QRegularExpression breaks{R"([^\p{L}\p{M}\p{N}]+)"};
    QString words =
        QString::fromStdString(name).toLower().remove(quotes).replace(breaks, " ").left(kMostLetters);
    if (!words.isValidUtf16())
        words.chop(1);
    words = words.trimmed().replace(' ', '-');
    return words.isEmpty() ? "level" : words.toStdString();
}

std::string endingOfLevel(const fs::path& level)
{
    return pathText(level).substr(pathText(levelStemOf(level)).size());
}

Result<> checkStem(std::string_view stem)
{
    constexpr std::size_t kMostBytes = 200;
    if (stem.empty() || stem.starts_with('.'))
        return fail({"a file's name cannot be empty, or begin with a dot"});
    if (stem.find_first_of(R"(/\:*?"<>|)") != std::string_view::npos || printable(stem) != stem)
        return fail({R"(a file's name cannot hold / \ : * ? " < > | or a control character)"});
    return stem.size() > kMostBytes ? fail({"this is too long for a file's name"}) : Result<>{};
}

Result<> checkFreeForLevel(const fs::path& level)
{
    // Levels that differ only in their ending would share one folder of replays.
    for (const std::string& ending :
         std::array<std::string, 5>{endingOfLevel(level), ".level.json", ".json", ".txt", ".replays"})
        if (const fs::path other = levelStemOf(level) += pathFromText(ending); isTaken(other))
            return fail({mention(pathText(other.filename())) + " exists already; choose another name"});
    return {};
}

Result<> moveLevelFiles(const fs::path& from, const fs::path& to, bool withReplays)
{
    if (withReplays && isTaken(replayFolderOf(to)))
        return fail({"this is in the way, so nothing was moved", pathText(replayFolderOf(to))});
    Result<> moved = moveOne(from, to);
    if (moved && withReplays && isTaken(replayFolderOf(from))) {
        moved = moveOne(replayFolderOf(from), replayFolderOf(to));
        if (!moved)
            std::ignore = moveOne(to, from);
    }
    dropEmptyBinOf(from);
    dropEmptyBinOf(to);
    return moved;
}

Result<> copyReplays(const fs::path& fromLevel, const fs::path& toLevel)
{
    for (const fs::path& replay : storedReplaysOf(fromLevel))
        if (Result<> copied = copyOne(replay, replayFolderOf(toLevel) / replay.filename()); !copied)
            return copied;
    return {};
}

Result<> copyLevelFiles(const fs::path& from, const fs::path& to)
{
    const Result<> copied = copyOne(from, to);
    return copied ? copyReplays(from, to) : copied;
}

Result<> nameLevelFile(const fs::path& level, const std::string& name)
{
    Result<LoadedLevel> loaded = loadLevel(level);
    if (!loaded)
        return fail(loaded.error());
    LevelProperties properties = loaded->level.properties();
    properties.name = name;
    applyEdit(loaded->level, {.properties = std::move(properties)});
    return saveLevel(loaded->level, level);
}

fs::path newBinIn(const fs::path& packFolder)
{
    const auto bins = binsIn(packFolder);
    return packFolder / kRemovedFolderName / std::to_string(bins.empty() ? 1 : bins.begin()->first + 1ULL);
}

bool isInABin(const fs::path& level)
{
    return level.parent_path().parent_path().filename() == kRemovedFolderName;
}

std::vector<fs::path> removedLevelsIn(const fs::path& packFolder)
{
    std::vector<fs::path> levels;
    for (const auto& [number, bin] : binsIn(packFolder))
        for (const fs::path& path : listFolder(bin).value_or(std::vector<fs::path>{}))
            if (!hasEnding(path, ".replays"))
                levels.push_back(path);
    return levels;
}

void dropEmptyBinOf(const fs::path& level)
{
    const auto dropIfEmpty = [](const fs::path& folder) {
        std::error_code ignored;
        return !fs::is_symlink(folder, ignored) && fs::is_directory(folder, ignored) &&
               fs::remove(folder, ignored);
    };
    if (isInABin(level) && dropIfEmpty(level.parent_path()))
        dropIfEmpty(level.parent_path().parent_path());
}

} // namespace weaver
