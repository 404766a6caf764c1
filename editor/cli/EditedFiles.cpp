#include "editor/cli/EditedFiles.h"

#include "editor/cli/Console.h"
#include "shared/core/Text.h"
#include "shared/disk/FileSet.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"

#include <set>

namespace weaver {
namespace {

namespace fs = std::filesystem;

/// With links followed. Nothing need be there.
bool leadToOnePlace(const fs::path& one, const fs::path& other)
{
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(one, ignored), ignored) ==
           fs::weakly_canonical(fs::absolute(other, ignored), ignored);
}

bool isInPlace(const EditedFiles& files, const fs::path& out)
{
    return out.empty() || leadToOnePlace(out, files.path);
}

/// Where each replay goes beside `out`. Those of a linked level come from two folders, and may share a name.
std::vector<fs::path> placesBeside(const EditedFiles& files, const fs::path& out)
{
    std::set<fs::path> taken;
    std::vector<fs::path> places;
    for (const EditedFiles::StoredRun& run : files.replays) {
        fs::path name = run.path.filename();
        while (!taken.insert(name).second)
            name = pathFromText("linked-" + pathText(name));
        places.push_back(replayFolderOf(out) / name);
    }
    return places;
}

/// `cave.txt`, `cave.json` and `cave.level.json` all keep their replays in `cave.replays`.
std::optional<fs::path> levelSharingReplaysWith(const fs::path& out)
{
    for (const char* ending : {".txt", ".json", ".level.json"})
        if (fs::path other = levelStemOf(out) += ending; !leadToOnePlace(other, out) && loadLevel(other))
            return other;
    return std::nullopt;
}

Result<std::vector<FileUpdate>> replaysBeside(const EditedFiles& files, const fs::path& out,
                                              const exchange::OutputRule& rule)
{
    std::vector<FileUpdate> updates;
    const std::vector<fs::path> places = placesBeside(files, out);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const EditedFiles::StoredRun& run = files.replays[index];
        if (leadToOnePlace(places[index], run.path)) {
            if (!run.changed())
                continue;
            return fail(
                {"it shares its replays with the input, and the edit changes them; choose another name",
                 pathText(out)});
        }
        Result<> allowed = rule.sparesInputs(places[index]);
        if (allowed)
            allowed = rule.allows(places[index], exchange::FileKind::Replay);
        if (!allowed)
            return fail(allowed.error());
        updates.push_back({places[index], run.changed() ? formatReplay(run.replay) : run.text});
    }
    if (const auto other = updates.empty() ? std::nullopt : levelSharingReplaysWith(out))
        if (const Result<> forced = rule.needsForce(out, "it would share its replays with " +
                                                             mention(pathText(other->filename())));
            !forced)
            return fail(forced.error());
    return updates;
}

std::vector<FileUpdate> replaysInPlace(const EditedFiles& files)
{
    std::vector<FileUpdate> updates;
    for (const EditedFiles::StoredRun& run : files.replays)
        if (run.changed())
            updates.push_back({run.path, formatReplay(run.replay), run.text});
    return updates;
}

} // namespace

Result<EditedFiles> EditedFiles::read(const fs::path& levelPath)
{
    Result<std::string> levelText = readTextFile(levelPath);
    if (!levelText)
        return fail(levelText.error());
    const Result<LoadedLevel> loaded = parseLevel(*levelText, pathText(levelPath));
    if (!loaded)
        return fail(loaded.error());
    printWarnings(loaded->warnings);

    EditedFiles files{levelPath, std::move(*levelText), loaded->level, loaded->level};
    std::vector<Warning> skipped;
    for (const fs::path& stored : storedReplaysOf(levelPath, &skipped)) {
        const Result<std::string> replayText = readTextFile(stored);
        const Result<Replay> replay = replayText ? parseReplay(*replayText, pathText(stored))
                                                 : Result<Replay>{fail(replayText.error())};
        if (replay)
            files.replays.push_back({stored, *replayText, *replay, *replay});
        else
            files.unreadable.push_back(replay.error());
    }
    printWarnings(skipped);
    return files;
}

Result<> EditedFiles::allows(const fs::path& out, const exchange::OutputRule& rule) const
{
    if (isInPlace(*this, out)) {
        if (hasEnding(path, ".json"))
            return {};
        return fail(
            {"only level JSON is edited in place, since a diagram cannot hold all that an edit makes; add "
             "--out NAME.level.json",
             pathText(path)});
    }
    if (!hasEnding(out, ".json") || hasEnding(out, kReplayEnding) || isPack(out))
        return fail(
            {"--out writes level JSON; end the name in .level.json, and use `weaver convert` for other forms",
             pathText(out)});
    return rule.allows(out, exchange::FileKind::Level);
}

Result<std::vector<fs::path>> EditedFiles::write(const fs::path& out, const exchange::OutputRule& rule) const
{
    const bool inPlace = isInPlace(*this, out);
    Result<std::vector<FileUpdate>> updates =
        inPlace ? Result<std::vector<FileUpdate>>{replaysInPlace(*this)} : replaysBeside(*this, out, rule);
    if (!updates)
        return fail(updates.error());
    const bool needsFolder = !inPlace && !updates->empty();
    if (!inPlace || level != original || !updates->empty()) {
        Result<std::string> levelText = levelFileText(level, inPlace ? path : out);
        if (!levelText)
            return fail(levelText.error());
        updates->push_back(
            {inPlace ? path : out, std::move(*levelText), inPlace ? std::optional{text} : std::nullopt});
    }

    // If the folder cannot be made, the write says so.
    std::error_code ignored;
    const bool madeFolder = needsFolder && fs::create_directory(replayFolderOf(out), ignored);
    if (const Result<> written = writeFilesTogether(*updates); !written) {
        if (madeFolder)
            fs::remove(replayFolderOf(out), ignored);
        return fail(written.error());
    }
    std::vector<fs::path> paths;
    std::ranges::transform(*updates, std::back_inserter(paths), &FileUpdate::path);
    return paths;
}

std::vector<fs::path> EditedFiles::strangersAt(const fs::path& out) const
{
    if (isInPlace(*this, out) || leadToOnePlace(replayFolderOf(out), replayFolderOf(path)))
        return {};
    std::vector<fs::path> strangers = storedReplaysOf(out);
    const std::vector<fs::path> places = placesBeside(*this, out);
    const std::set<fs::path> ours{places.begin(), places.end()};
    std::erase_if(strangers, [&](const fs::path& one) { return ours.contains(one); });
    return strangers;
}

} // namespace weaver
