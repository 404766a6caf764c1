#include "editor/model/pack/PackDocument.h"

#include "editor/model/Paths.h"
#include "editor/model/pack/LevelFiles.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"

#include <fmt/core.h>

#include <tuple>

namespace weaver {
namespace {

constexpr std::size_t kMostPackSteps = 500;

Result<> writeOpenLevel(DocumentFile& open, const std::filesystem::path& path)
{
    Result<> saved = saveLevel(open.document().committedLevel(), path);
    for (const ShelvedReplay& one : open.replays().all())
        if (saved && one.replay)
            saved = saveReplay(*one.replay, (replayFolderOf(path) / toPath(one.name)) += kReplayEnding);
    return saved;
}

} // namespace

PackDocument::PackDocument(Path folder, FindOpen findOpen)
    : m_folder(std::move(folder)), m_findOpen(std::move(findOpen))
{
    read();
}

std::optional<std::size_t> PackDocument::indexOf(const PackPlace& place) const
{
    const std::vector<PackLevel>& levels = m_pack.levels;
    if (place.index < levels.size() && levels[place.index].path == place.path)
        return place.index;
    const auto found = std::ranges::find(levels, place.path, &PackLevel::path);
    return found != levels.end() ? std::optional<std::size_t>{found - levels.begin()} : std::nullopt;
}

Result<std::string> PackDocument::nameOf(const Path& level) const
{
    if (DocumentFile* open = openAt(level))
        return open->document().level().properties().name;
    const Result<LoadedLevel> loaded = loadLevel(level);
    return loaded ? Result<std::string>{loaded->level.properties().name} : fail(loaded.error());
}

void PackDocument::read()
{
    m_text.reset();
    m_pack = {};
    m_trouble.reset();
    if (m_folder.empty() || !isPack(m_folder))
        return;
    // The text is taken first, so that a write during the reading shows as a change.
    if (Result<std::string> text = readTextFile(m_folder / "pack.json"))
        m_text = std::move(*text);
    if (Result<Pack> pack = loadPack(m_folder / "pack.json"))
        m_pack = std::move(*pack);
    else
        m_trouble = pack.error();
}

bool PackDocument::reload()
{
    if (m_folder.empty())
        return false;
    const Result<std::string> text = readTextFile(m_folder / "pack.json");
    if (text ? m_text == *text : !m_text && isPack(m_folder) == m_trouble.has_value())
        return false;
    read();
    m_done.clear();
    m_undone.clear();
    emit changed({});
    return true;
}

Result<Pack> PackDocument::fresh()
{
    reload();
    if (m_trouble)
        return fail(*m_trouble);
    return m_text ? m_pack : Pack{.name = pathText(m_folder.filename())};
}

Result<std::size_t> PackDocument::locate(const PackPlace& place)
{
    if (const Result<Pack> pack = fresh(); !pack)
        return fail(pack.error());
    if (const auto index = indexOf(place))
        return *index;
    return fail({"it has changed on disk, and no longer lists " + mention(pathText(place.path.filename())),
                 pathText(m_folder / "pack.json")});
}

Result<> PackDocument::commit(Step step, const Pack& pack)
{
    if (pack == m_pack && !step.name)
        return {};
    Pack relative = pack;
    for (PackLevel& level : relative.levels)
        level.path = level.path.lexically_relative(m_folder);
    step.packText = pack == m_pack ? *m_text : formatPack(relative);
    const bool makesThePack = !m_text;
    if (Result<> performed = perform(step); !performed)
        return performed;
    const std::optional<PackRow> row = step.rowBefore;
    m_undone.clear();
    if (m_done.size() == kMostPackSteps)
        m_done.erase(m_done.begin());
    if (!makesThePack)
        m_done.push_back(std::move(step));
    emit changed(row);
    return {};
}

Result<> PackDocument::perform(Step& step)
{
    const Path file = m_folder / "pack.json";
    DocumentFile* open = step.from.empty() ? nullptr : openAt(step.from);
    const bool hasEdits = open != nullptr && open->isModified();
    Result<std::string> oldName = step.name ? nameOf(step.from) : Result<std::string>{};
    if (!oldName)
        return fail(oldName.error());
    if (const Result<std::string> now = readTextFile(file); now ? m_text != *now : m_text.has_value())
        return fail({"it has just changed on disk, so nothing was done; try again", pathText(file)});

    const bool moves = step.from != step.to;
    if (Result<> moved = moves ? moveLevelFiles(step.from, step.to, step.withReplays) : Result<>{}; !moved)
        return moved;
    Result<> done = m_text == step.packText ? Result<>{} : writeFileAtomically(file, step.packText);
    if (done && step.name && !hasEdits) {
        done = nameLevelFile(step.to, *step.name);
        if (!done)
            std::ignore = writeFileAtomically(file, *m_text);
    }
    if (!done) {
        if (moves)
            std::ignore = moveLevelFiles(step.to, step.from, step.withReplays);
        return done;
    }

    if (open != nullptr && moves)
        open->followMove(fromPath(step.to));
    if (open != nullptr && step.name && (hasEdits || !open->reload())) {
        LevelProperties properties = open->document().level().properties();
        properties.name = *step.name;
        open->document().interrupt();
        open->document().apply("Rename the Level", {.properties = std::move(properties)});
    }
    step.packText = m_text.value_or("");
    std::swap(step.from, step.to);
    std::swap(step.row, step.rowBefore);
    if (step.name)
        step.name = std::move(*oldName);
    read();
    return {};
}

Result<> PackDocument::retrace(std::vector<Step>& from, std::vector<Step>& to)
{
    if (reload())
        return fail({"it has changed on disk, so your earlier steps cannot be taken back",
                     pathText(m_folder / "pack.json")});
    if (from.empty())
        return {};
    if (Result<> performed = perform(from.back()); !performed)
        return performed;
    to.push_back(std::move(from.back()));
    from.pop_back();
    emit changed(to.back().rowBefore);
    return {};
}

template <class Value>
Result<> PackDocument::setField(const QString& step, Value Pack::* field, const Value& value)
{
    Result<Pack> pack = fresh();
    if (!pack || pack->levels.empty())
        return fail(pack ? Error{"no such file", pathText(m_folder / "pack.json")} : pack.error());
    (*pack).*field = value;
    return commit({step}, *pack);
}

Result<> PackDocument::setName(const std::string& name)
{
    return setField("Name the Pack", &Pack::name, name);
}

Result<> PackDocument::setEnding(const std::string& ending)
{
    return setField("Write the Ending", &Pack::ending, ending);
}

Result<> PackDocument::setHints(bool hints)
{
    return setField("Set Hints", &Pack::hints, hints);
}

Result<> PackDocument::setPar(const PackPlace& place, std::optional<Tick> par)
{
    const Result<std::size_t> index = locate(place);
    if (!index)
        return fail(index.error());
    Pack pack = m_pack;
    pack.levels[*index].par = par;
    return commit({.text = "Set a Par", .row = PackRow{*index}, .rowBefore = PackRow{*index}}, pack);
}

Result<> PackDocument::setAct(const PackPlace& place, const std::string& title)
{
    const Result<std::size_t> index = locate(place);
    if (!index)
        return fail(index.error());
    Pack pack = m_pack;
    const bool had = !std::exchange(pack.levels[*index].act, title).empty();
    return commit({.text = title.empty() ? "Remove the Act's Title" : "Title an Act",
                   .row = PackRow{*index, !title.empty()},
                   .rowBefore = PackRow{*index, had}},
                  pack);
}

Result<> PackDocument::move(std::size_t fromRow, std::size_t landing)
{
    const std::vector<PackLevel> shown = m_pack.levels;
    Result<Pack> pack = fresh();
    if (!pack)
        return fail(pack.error());
    const std::vector<PackRow> rows = rowsOf(shown);
    if (rows != rowsOf(pack->levels) ||
        !std::ranges::equal(shown, pack->levels, {}, &PackLevel::path, &PackLevel::path))
        return fail({"its order has changed on disk, so nothing was moved; try again",
                     pathText(m_folder / "pack.json")});
    const PackRow row = moveRow(pack->levels, fromRow, landing);
    return commit(
        {.text = row.isTitle ? "Move an Act" : "Move a Level", .row = row, .rowBefore = rows[fromRow]},
        *pack);
}

Result<> PackDocument::insert(Step step, const std::optional<PackPlace>& after)
{
    Result<Pack> pack = fresh();
    if (!pack)
        return fail(pack.error());
    const std::optional<std::size_t> above = after ? indexOf(*after) : std::nullopt;
    const std::size_t index = above ? *above + 1 : pack->levels.size();
    pack->levels.insert(pack->levels.begin() + static_cast<std::ptrdiff_t>(index), {step.to});
    step.row = PackRow{index};
    step.rowBefore = PackRow{index > 0 ? index - 1 : 0};
    return commit(std::move(step), *pack);
}

Result<> PackDocument::create(const QString& text, const Path& to, const std::optional<PackPlace>& after,
                              const std::function<Result<>(const Path&)>& write)
{
    // The files are made in a bin, so that an undo has a place to move them back to.
    const Path bin = newBinIn(m_folder);
    const Path from = bin / to.filename();
    std::error_code error;
    if (!std::filesystem::create_directories(bin, error))
        return fail({"no level can be added to this folder: " + error.message(), pathText(m_folder)});
    Result<> done = write(from);
    if (done)
        done = insert({.text = text, .from = from, .to = to}, after);
    if (!done) {
        std::filesystem::remove_all(bin, error);
        std::filesystem::remove(bin.parent_path(), error);
    }
    return done;
}

Result<> PackDocument::addNew(const Level& level, const std::string& stem,
                              const std::optional<PackPlace>& after)
{
    reload();
    const Path to = m_folder / pathFromText(stem + ".level.json");
    if (Result<> free = checkStem(stem) ? checkFree(to) : checkStem(stem); !free)
        return free;
    return create("Add a New Level", to, after, [&](const Path& path) { return saveLevel(level, path); });
}

Result<> PackDocument::addFile(const Path& file, const std::optional<PackPlace>& after)
{
    reload();
    std::error_code ignored;
    const Path whole = std::filesystem::absolute(file, ignored);
    const Path named = std::filesystem::weakly_canonical(whole.parent_path(), ignored) / whole.filename();
    const Path to = freePath(pathText(levelStemOf(named).filename()), endingOfLevel(named));
    if (named.parent_path().parent_path() == m_folder / kRemovedFolderName)
        return insert({.text = "Restore a Level", .from = named, .to = to}, after);
    if (const Result<LoadedLevel> loaded = loadLevel(file); !loaded)
        return fail(loaded.error());
    if (const auto index = indexOf({named}))
        return fail({"the pack has it already, as level " + std::to_string(*index + 1), pathText(file)});
    const auto isInside = [&](const Path& path) {
        const Path way = path.lexically_relative(m_folder);
        return !way.empty() && *way.begin() != "..";
    };
    if (isInside(named) && isInside(std::filesystem::weakly_canonical(named, ignored)))
        return insert({.text = "Add a Level", .from = named, .to = named}, after);
    return create("Add a Level", to, after, [&](const Path& path) { return copyLevelFiles(file, path); });
}

Result<> PackDocument::duplicate(const PackPlace& place)
{
    if (const Result<std::size_t> index = locate(place); !index)
        return fail(index.error());
    DocumentFile* open = openAt(place.path);
    const bool hasEdits = open != nullptr && open->isModified();
    const Result<std::string> name = nameOf(place.path);
    if (!name)
        return fail(name.error());
    const std::string stem = pathText(levelStemOf(place.path).filename());
    const Path to = freePath(stem + "-copy", hasEdits ? ".level.json" : endingOfLevel(place.path));
    // "cave-copy-2" is "Cave copy 2".
    std::string suffix = pathText(levelStemOf(to).filename()).substr(stem.size());
    std::ranges::replace(suffix, '-', ' ');
    return create("Duplicate a Level", to, place, [&](const Path& path) {
        const Result<> copied = hasEdits ? writeOpenLevel(*open, path) : copyLevelFiles(place.path, path);
        return copied && !name->empty() ? nameLevelFile(path, *name + suffix) : copied;
    });
}

Result<> PackDocument::rename(const PackPlace& place, const std::string& stem,
                              const std::optional<std::string>& name)
{
    const Result<std::size_t> index = locate(place);
    if (!index)
        return fail(index.error());
    const Path& from = place.path;
    const Path to = from.parent_path() / pathFromText(stem + endingOfLevel(from));
    if (Result<> free = to == from ? Result<>{} : checkStem(stem) ? checkFree(to) : checkStem(stem); !free)
        return free;
    Pack pack = m_pack;
    for (PackLevel& level : pack.levels)
        if (level.path == from)
            level.path = to;
    // Another level of the pack needs the replays where they are, so this one gets a copy.
    const bool copies = to != from && sharesReplays(from);
    Result<> done = copies ? copyReplays(from, to) : Result<>{};
    if (done)
        done =
            commit({"Rename a Level", {}, from, to, !copies, name, PackRow{*index}, PackRow{*index}}, pack);
    if (std::error_code ignored; !done && copies)
        std::filesystem::remove_all(replayFolderOf(to), ignored);
    return done;
}

Result<> PackDocument::remove(const PackPlace& place)
{
    return erase(place, true);
}

Result<> PackDocument::takeOut(const PackPlace& place)
{
    return erase(place, false);
}

Result<> PackDocument::erase(const PackPlace& place, bool movesFiles)
{
    const Result<std::size_t> index = locate(place);
    if (!index)
        return fail(index.error());
    if (m_pack.levels.size() == 1)
        return fail({"a pack needs at least one level; add another first", pathText(m_folder / "pack.json")});
    Pack pack = m_pack;
    eraseLevel(pack.levels, *index);
    Step step{.text = movesFiles ? "Remove a Level" : "Take Out a Level",
              .row = PackRow{std::min(*index, pack.levels.size() - 1)},
              .rowBefore = PackRow{*index}};
    if (std::error_code ignored; movesFiles && std::filesystem::is_regular_file(place.path, ignored) &&
                                 !isPack(place.path) &&
                                 std::ranges::count(pack.levels, place.path, &PackLevel::path) == 0) {
        step.from = place.path;
        step.to = newBinIn(m_folder) / place.path.filename();
        step.withReplays = !sharesReplays(place.path);
    }
    return commit(std::move(step), pack);
}

bool PackDocument::sharesReplays(const Path& level) const
{
    const Path replays = replayFolderOf(level);
    return std::ranges::any_of(m_pack.levels, [&](const PackLevel& other) {
        return other.path != level && replayFolderOf(other.path) == replays;
    });
}

Result<> PackDocument::checkFree(const Path& level) const
{
    if (Result<> free = checkFreeForLevel(level); !free || !indexOf({level}))
        return free;
    return fail({"the pack lists " + mention(pathText(level.filename())) + " already; choose another name"});
}

PackDocument::Path PackDocument::freePath(const std::string& stem, const std::string& ending) const
{
    Path path = m_folder / pathFromText(stem + ending);
    for (int number = 2; !checkFree(path); ++number)
        path.replace_filename(pathFromText(fmt::format("{}-{}{}", stem, number, ending)));
    return path;
}

} // namespace weaver
