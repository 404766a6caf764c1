#include "editor/analysis/PackMovement.h"

#include "editor/model/Paths.h"
#include "shared/disk/FileSet.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"

namespace weaver {
namespace {

bool isOneFile(const std::filesystem::path& one, const std::filesystem::path& other)
{
    std::error_code ignored;
    return std::filesystem::equivalent(one, other, ignored);
}

Result<LevelInTab> readWithReplays(const std::filesystem::path& path)
{
    Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded)
        return fail(loaded.error());
    LevelInTab read{path, std::move(loaded->level)};
    for (const std::filesystem::path& file : storedReplaysOf(path))
        if (Result<Replay> replay = loadReplay(file))
            read.replays.push_back({pathText(file), std::make_shared<const Replay>(std::move(*replay))});
    return read;
}

bool holdsActor(const Level& level, Actor actor)
{
    return std::ranges::count(level.entities(), typeOf(actor), &Entity::type) > 0;
}

MovementChange changeOf(const LevelInTab& target, const Level& source, const std::stop_token& stop)
{
    const LevelProperties& properties = target.level.properties();
    const std::string file = pathText(target.path.filename());
    MovementChange change{.path = target.path,
                          .title = properties.name.empty() ? file : properties.name + " (" + file + ')',
                          .isDiagram = !hasEnding(target.path, ".json"),
                          .before = properties.rules.actors};
    for (const Actor actor : kAllActors)
        if (holdsActor(source, actor) && holdsActor(target.level, actor))
            std::ranges::copy(settingsBetween(change.before, source.properties().rules.actors, actor),
                              std::back_inserter(change.settings));
    if (change.isDiagram || target.replays.empty())
        return change;

    const World before{target.level};
    const World after{withSettings(target.level, change.settings)};
    for (const KeptReplay& kept : target.replays)
        if (kept.replay && !stop.stop_requested() && !playToEnd(after, *kept.replay).passed() &&
            (change.settings.empty() || playToEnd(before, *kept.replay).passed()))
            change.failingReplays.push_back(kept.name());
    return change;
}

Error staleChange(const MovementChange& change)
{
    return {"its figures have changed since this list was made", pathText(change.path)};
}

Result<FileUpdate> updateFor(const MovementChange& change)
{
    Result<std::string> was = readTextFile(change.path);
    Result<LoadedLevel> loaded = was ? parseLevel(*was, pathText(change.path)) : fail(was.error());
    if (!loaded)
        return fail(loaded.error());
    if (loaded->level.properties().rules.actors != change.before)
        return fail(staleChange(change));
    if (!canWrite(fromPath(change.path)))
        return fail({"it is read-only", pathText(change.path)});
    Result<std::string> text =
        levelFileText(withSettings(std::move(loaded->level), change.settings), change.path);
    if (!text)
        return fail(text.error());
    return FileUpdate{change.path, std::move(*text), std::move(*was)};
}

} // namespace

Result<Pack> packAround(const std::filesystem::path& level)
{
    for (auto folder = level.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        Result<Pack> pack = isPack(folder) ? loadPack(folder) : Pack{};
        if (pack && std::ranges::any_of(pack->levels,
                                        [&](const PackLevel& one) { return isOneFile(one.path, level); }))
            return pack;
    }
    if (isPack(level.parent_path()))
        return loadPack(level.parent_path());
    return fail({"this level is in no pack; add it to one in the Pack panel", pathText(level)});
}

Result<std::vector<MovementChange>> planMovement(const Pack& pack, const Level& source,
                                                 std::span<const LevelInTab> open,
                                                 const std::stop_token& stop)
{
    std::vector<MovementChange> changes;
    for (const PackLevel& listed : pack.levels) {
        const auto isListed = [&](const auto& one) { return isOneFile(one.path, listed.path); };
        if (stop.stop_requested() || std::ranges::any_of(changes, isListed))
            continue;
        const auto tab = std::ranges::find_if(open, isListed);
        const Result<LevelInTab> target = tab != open.end() ? *tab : readWithReplays(listed.path);
        if (!target)
            return fail(target.error());
        changes.push_back(changeOf(*target, source, stop));
        changes.back().isOpen = tab != open.end();
    }
    return changes;
}

Result<> applyMovement(std::span<const MovementChange> changes, std::span<DocumentFile* const> open)
{
    std::vector<FileUpdate> saves;
    std::vector<std::pair<Document*, LevelProperties>> edits;
    for (const MovementChange& change : changes) {
        if (change.settings.empty() || change.isDiagram)
            continue;
        const auto tab = std::ranges::find_if(
            open, [&](const DocumentFile* file) { return file->isAt(fromPath(change.path)); });
        if (tab == open.end()) {
            Result<FileUpdate> save = updateFor(change);
            if (!save)
                return fail(save.error());
            saves.push_back(std::move(*save));
            continue;
        }
        Document& document = (*tab)->document();
        document.interrupt();
        Figures& figures = edits.emplace_back(&document, document.level().properties()).second.rules.actors;
        if (figures != change.before)
            return fail(staleChange(change));
        for (const FigureSetting& setting : change.settings)
            setting.applyTo(figures);
    }
    // Only a save can fail, so the saves come first.
    if (Result<> saved = writeFilesTogether(saves); !saved)
        return saved;
    for (auto& [document, properties] : edits)
        document->apply("Apply Movement to Pack", {.properties = std::move(properties)});
    return {};
}

} // namespace weaver
