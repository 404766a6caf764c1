#include "editor/exchange/PlayerPack.h"

#include "editor/exchange/ExportRecord.h"
#include "editor/exchange/PackFolder.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/format/HintsJson.h"

namespace weaver::exchange {
namespace {

namespace fs = std::filesystem;

// These copy what play needs, so that anything which is added to a level later stays out by default.

std::vector<Entity> playedPartsOf(std::span<const Entity> entities)
{
    std::vector<Entity> parts;
    parts.reserve(entities.size());
    for (const Entity& entity : entities)
        parts.emplace_back(Entity{entity.id, entity.type, entity.rect, entity.stated})
            .unset(Field::Note)
            .unset(Field::OutlineGroup);
    return parts;
}

Room playedPartOf(const Room& room, bool withNeeds)
{
    Room part{.name = room.name,
              .from = room.from,
              .to = room.to,
              .area = room.area,
              .start = room.start,
              .arrive = room.arrive};
    if (withNeeds)
        part.needs = {room.needs.swaps, room.needs.throws, room.needs.mirrors, room.needs.casts,
                      room.needs.uses};
    return part;
}

/// pack.json comes first.
std::vector<fs::path> exportedFilesOf(const Pack& pack, const fs::path& folder)
{
    std::vector files{folder / "pack.json"};
    for (const PackLevel& level : forPlayers(pack).levels)
        files.insert(files.end(), {folder / level.path, folder / hintsFileOf(level.path)});
    return files;
}

/// The files of the earlier export that the pack no longer has, and that nobody has changed.
std::vector<fs::path> leftOversOf(const ExportRecord& earlier, const std::vector<fs::path>& files,
                                  const fs::path& folder)
{
    const std::set<fs::path> kept{files.begin(), files.end()};
    std::vector<fs::path> old = listFolder(folder).value_or(std::vector<fs::path>{});
    std::erase_if(old, [&](const fs::path& file) { return kept.contains(file) || !earlier.owns(file); });
    return old;
}

} // namespace

Pack forPlayers(const Pack& pack)
{
    Pack part{.name = pack.name, .ending = pack.ending, .order = pack.order, .hints = pack.hints};
    for (const PackLevel& level : pack.levels)
        part.levels.push_back({levelStemOf(level.path).filename(), level.act, level.par});
    placeInFolder(part.levels, {});
    return part;
}

Level forPlayers(const Level& level, bool packHasHints)
{
    const LevelProperties& all = level.properties();
    LevelProperties played{.name = all.name,
                           .width = all.width,
                           .height = all.height,
                           .rules = {all.rules.hearts, all.rules.mirrorWorld},
                           .patterns = all.patterns,
                           .palette = all.palette,
                           .hints = all.hints && packHasHints};
    for (const Room& room : all.rooms)
        played.rooms.push_back(playedPartOf(room, played.hints));
    for (const Actor actor : kAllActors)
        played.rules.actors.byActor[indexOf(actor)].stated = all.rules.actors.byActor[indexOf(actor)].stated;
    for (Pattern& pattern : played.patterns) {
        pattern.items = playedPartsOf(pattern.items);
        pattern.note.clear();
        pattern.outlineGroup.clear();
        pattern.unknown.clear();
    }
    return withoutComments({std::move(played), playedPartsOf(level.entities())});
}

Result<> allowsPlayerPack(const Pack& pack, const fs::path& folder, OutputRule rule)
{
    if (Result<> usable = checkPackFolder(folder); !usable)
        return usable;
    for (const PackLevel& level : pack.levels)
        rule.addLevel(level.path);
    const std::optional<ExportRecord> found = ExportRecord::load(folder);
    const ExportRecord earlier = found.value_or(ExportRecord{});
    std::vector<fs::path> files = exportedFilesOf(pack, folder);
    for (const std::vector<fs::path>& touched : {files, leftOversOf(earlier, files, folder)})
        if (Result<> spared = rule.sparesInputs(touched); !spared)
            return spared;

    std::erase_if(files, [&](const fs::path& file) { return earlier.owns(file); });
    std::error_code ignored;
    const auto changed = std::ranges::find_if(
        files, [&](const fs::path& file) { return earlier.names(file) && fs::exists(file, ignored); });
    if (changed != files.end() && !rule.force)
        return rule.needsForce(*changed, "this file has been changed since it was exported");
    if (Result<> allowed = rule.allowsNew(files); !allowed)
        return allowed;
    // Whatever else is there would be handed over too.
    return found || !fs::exists(folder, ignored) || fs::is_empty(folder, ignored)
               ? Result<>{}
               : rule.needsForce(folder,
                                 "this folder is in use: it is not empty, and holds no earlier export");
}

Result<> savePlayerPack(const Pack& pack, const std::map<std::string, std::string>& texts,
                        const fs::path& folder, const OutputRule& rule)
{
    if (Result<> allowed = allowsPlayerPack(pack, folder, rule); !allowed)
        return allowed;
    const std::vector<fs::path> files = exportedFilesOf(pack, folder);
    const auto textOf = [&](const fs::path& file) -> const std::string& {
        return texts.at(pathText(file.filename()));
    };

    NewPaths made;
    if (Result<> ready = made.makeFolder(folder); !ready)
        return ready;
    const std::optional<ExportRecord> earlier = ExportRecord::load(folder);
    if (!earlier)
        made.note(ExportRecord::pathIn(folder));

    // Until the end the record holds the old contents and the new, so an export that breaks off can be
    // repeated.
    ExportRecord meanwhile = earlier.value_or(ExportRecord{});
    const std::vector<fs::path> leftOvers = leftOversOf(meanwhile, files, folder);
    ExportRecord record;
    for (const fs::path& file : files) {
        meanwhile.add(file, textOf(file));
        record.add(file, textOf(file));
    }
    Result<> saved = meanwhile.save(folder);
    // Backwards, so that pack.json comes last and never lists a level that is not there.
    for (std::size_t index = files.size(); saved && index-- > 0;) {
        made.note(files[index]);
        if (!record.owns(files[index]))
            saved = writeFileAtomically(files[index], textOf(files[index]));
    }
    if (!saved)
        made.remove();
    std::error_code error;
    for (auto old = leftOvers.begin(); saved && old != leftOvers.end(); ++old)
        if (fs::remove(*old, error); error)
            saved = fail(
                {"the pack no longer has it, and it cannot be removed: " + error.message(), pathText(*old)});
    return saved ? record.save(folder) : saved;
}

} // namespace weaver::exchange
