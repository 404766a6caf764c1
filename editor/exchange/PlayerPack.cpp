#include "editor/exchange/PlayerPack.h"

#include "editor/exchange/ExportRecord.h"
#include "editor/exchange/PackFolder.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"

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

Pack playedPartOf(const Pack& pack, const fs::path& folder)
{
    Pack part{.name = pack.name, .ending = pack.ending, .order = pack.order};
    for (const PackLevel& level : pack.levels)
        part.levels.push_back({levelStemOf(level.path).filename(), level.act, level.par});
    placeInFolder(part.levels, folder);
    return part;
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

Level forPlayers(const Level& level)
{
    const LevelProperties& all = level.properties();
    LevelProperties played{.name = all.name,
                           .width = all.width,
                           .height = all.height,
                           .rules = {all.rules.hearts, all.rules.mirrorWorld},
                           .patterns = all.patterns,
                           .palette = all.palette};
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
    std::vector<fs::path> files = filesOfPack(playedPartOf(pack, folder), folder);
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

Result<> savePlayerPack(const Pack& pack, std::span<const Level> levels, const fs::path& folder,
                        const OutputRule& rule)
{
    if (Result<> allowed = allowsPlayerPack(pack, folder, rule); !allowed)
        return allowed;
    Pack played = playedPartOf(pack, folder);
    const std::vector<fs::path> files = filesOfPack(played, folder);
    for (PackLevel& level : played.levels)
        level.path = level.path.filename();
    std::vector texts{formatPack(played)};
    for (const Level& level : levels)
        texts.push_back(formatLevel(forPlayers(level)));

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
    for (std::size_t index = 0; index < files.size(); ++index) {
        meanwhile.add(files[index], texts[index]);
        record.add(files[index], texts[index]);
    }
    Result<> saved = meanwhile.save(folder);
    // Backwards, so that pack.json comes last and never lists a level that is not there.
    for (std::size_t index = files.size(); saved && index-- > 0;) {
        made.note(files[index]);
        if (!record.owns(files[index]))
            saved = writeFileAtomically(files[index], texts[index]);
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
