#include "editor/model/ReplayShelf.h"

#include "editor/model/Paths.h"
#include "shared/core/Text.h"
#include "shared/disk/ReplayFile.h"

#include <QFileInfo>

namespace weaver {
namespace {

/// What its file held when it was last read or written.
const std::shared_ptr<const Replay>& onDisk(const ShelvedReplay& shelved)
{
    return shelved.stored ? shelved.stored : shelved.replay;
}

/// Changes it in memory alone.
void holdBack(ShelvedReplay& shelved, std::shared_ptr<const Replay> replay)
{
    const std::shared_ptr<const Replay> stored = shelved.path.isEmpty() ? nullptr : onDisk(shelved);
    shelved.stored = stored && *stored != *replay ? stored : nullptr;
    shelved.edited = shelved.edited && shelved.stored;
    shelved.replay = std::move(replay);
}

} // namespace

bool ShelvedReplay::isSameAs(const ShelvedReplay& other) const
{
    return name == other.name && (replay && other.replay ? *replay == *other.replay : replay == other.replay);
}

bool ShelvedReplay::operator==(const ShelvedReplay& other) const
{
    return isSameAs(other) && path == other.path && error == other.error && warnings == other.warnings &&
           (stored == nullptr) == (other.stored == nullptr);
}

bool ReplayShelf::hasUnsaved() const
{
    return std::ranges::any_of(m_replays,
                               [](const ShelvedReplay& one) { return one.path.isEmpty() || one.stored; });
}

void ReplayShelf::load(const QString& levelPath, bool writable)
{
    m_levelPath = levelPath;
    m_folder = writable ? fromPath(replayFolderOf(toPath(levelPath))) : QString{};
    const std::vector<ShelvedReplay> before = std::exchange(m_replays, {});
    const QString ending = QString::fromLatin1(kReplayEnding.data(), kReplayEnding.size());
    const std::vector<Warning> skippedBefore = std::exchange(m_skipped, {});
    for (const std::filesystem::path& path : storedReplaysOf(toPath(levelPath), &m_skipped)) {
        ShelvedReplay shelved{.name = fromPath(path.filename()), .path = fromPath(path)};
        if (shelved.name.endsWith(ending))
            shelved.name.chop(ending.size());
        if (auto replay = loadReplay(path, &shelved.warnings))
            shelved.replay = std::make_shared<Replay>(std::move(*replay));
        else
            shelved.error = replay.error();
        const auto old = std::ranges::find(before, shelved.path, &ShelvedReplay::path);
        if (shelved.replay)
            catchUp(shelved, old != before.end() && old->replay ? &*old : nullptr);
        m_replays.push_back(std::move(shelved));
    }
    for (const ShelvedReplay& old : before)
        if ((old.path.isEmpty() || old.edited) && !holds(old))
            m_replays.push_back({.name = freeName(old.name), .replay = old.replay});
    std::ranges::sort(m_replays, {}, &ShelvedReplay::name);
    if (m_replays != before || m_skipped != skippedBefore)
        emit changed();
}

void ReplayShelf::catchUp(ShelvedReplay& read, const ShelvedReplay* old) const
{
    if (old != nullptr && *onDisk(*old) == *read.replay) {
        read.edited = old->edited;
        holdBack(read, old->replay);
    } else {
        holdBack(read, m_journal.advance(read.name, read.replay));
    }
}

void ReplayShelf::follow(StepCrossing crossing)
{
    for (ShelvedReplay& one : m_replays)
        if (one.replay)
            holdBack(one, crossing.carry(one.name, one.replay));
    m_journal.add(crossing);
    emit followed(crossing);
    emit changed();
}

Result<std::vector<FileUpdate>> ReplayShelf::waitingFiles() const
{
    std::vector<FileUpdate> files;
    for (const ShelvedReplay& one : m_replays) {
        if (!one.stored || !QFileInfo::exists(one.path))
            continue;
        const std::string text = readTextFile(toPath(one.path)).value_or("");
        if (const Result<Replay> now = parseReplay(text, {}); !now || *now != *one.stored)
            return fail({"it has changed on disk, so nothing is saved; try again", one.path.toStdString()});
        files.push_back({toPath(one.path), formatReplay(*one.replay), text});
    }
    return files;
}

ReplayEdit ReplayShelf::backToSaved() const
{
    ReplayEdit edit;
    for (const ShelvedReplay& one : m_replays) {
        if (!one.replay)
            continue;
        auto saved = one.edited || one.path.isEmpty() ? m_journal.rewind(one.name, one.replay) : onDisk(one);
        if (*saved != *one.replay)
            edit.swaps.push_back({one.name, one.replay, std::move(saved)});
    }
    return edit;
}

void ReplayShelf::followMove(const QString& levelPath)
{
    const std::filesystem::path old = replayFolderOf(toPath(m_levelPath));
    for (ShelvedReplay& one : m_replays)
        if (const std::filesystem::path path = toPath(one.path); path.parent_path() == old)
            one.path = fromPath(replayFolderOf(toPath(levelPath)) / path.filename());
    load(levelPath, !m_folder.isEmpty());
}

Result<> ReplayShelf::saveBeside(const QString& levelPath)
{
    levelIsSaved();
    std::vector<ShelvedReplay> ours = std::exchange(m_replays, {});
    {
        const QSignalBlocker quiet{this};
        load(levelPath, true);
    }
    Result<> result;
    for (ShelvedReplay& one : ours) {
        const bool wasStoredHere = !one.path.isEmpty() && QFileInfo{one.path}.path() == m_folder;
        if (!one.replay || holds(one) || (wasStoredHere && QFileInfo::exists(one.path)))
            continue;
        one.name = freeName(one.name);
        if (auto written = write(one); !written)
            result = std::move(written);
        m_replays.push_back(std::move(one));
    }
    std::ranges::sort(m_replays, {}, &ShelvedReplay::name);
    emit changed();
    return result;
}

Result<> ReplayShelf::keep(const QString& name, Replay replay)
{
    return put(freeName(fileNameFor(name)), std::make_shared<Replay>(std::move(replay)));
}

Result<> ReplayShelf::put(const QString& name, std::shared_ptr<const Replay> replay)
{
    if (hasChangedOnDisk(name)) {
        load(m_levelPath, true);
        const QString other = freeName(name);
        if (Result<> kept = put(other, std::move(replay)); !kept)
            return kept;
        return fail({"it has changed on disk, so your version is kept as " + mention(other.toStdString()),
                     pathFor(name).toStdString()});
    }
    auto place = std::ranges::lower_bound(m_replays, name, {}, &ShelvedReplay::name);
    if (place == m_replays.end() || place->name != name)
        place = m_replays.insert(place, {.name = name});
    const bool waits = m_folder.isEmpty() || !m_journal.empty();
    if (m_folder.isEmpty() || (waits && !place->replay))
        place->path.clear();
    place->warnings.clear();
    place->edited = true;
    holdBack(*place, std::move(replay));
    Result<> written = waits ? Result<>{} : write(*place);
    emit changed();
    return written;
}

void ReplayShelf::borrow(const QString& name, Replay replay, const QString& path)
{
    m_replays.push_back({freeName(name), path, std::make_shared<Replay>(std::move(replay))});
    std::ranges::sort(m_replays, {}, &ShelvedReplay::name);
    emit changed();
}

Result<> ReplayShelf::rename(const QString& name, const QString& newName)
{
    const auto found = std::ranges::find(m_replays, name, &ShelvedReplay::name);
    if (found == m_replays.end() || newName == name)
        return {};
    const std::string shown = mention(newName.toStdString());
    if (newName.isEmpty() || newName.startsWith('.') || fileNameFor(newName) != newName)
        return fail({shown + " cannot be the name of a file; use letters, digits, spaces and dashes"});
    if (freeName(newName) != newName)
        return fail({"the level has a replay named " + shown + " already"});
    if (!m_folder.isEmpty() && !found->path.isEmpty()) {
        if (QFile file{found->path}; !file.rename(pathFor(newName)))
            return fail(
                {"cannot be renamed: " + file.errorString().toStdString(), found->path.toStdString()});
        found->path = pathFor(newName);
    }
    found->name = newName;
    std::ranges::sort(m_replays, {}, &ShelvedReplay::name);
    emit changed();
    return {};
}

Result<> ReplayShelf::remove(const QString& name)
{
    if (hasChangedOnDisk(name)) {
        load(m_levelPath, true);
        return fail({"it has changed on disk, so it is not deleted", pathFor(name).toStdString()});
    }
    const auto found = std::ranges::find(m_replays, name, &ShelvedReplay::name);
    if (found == m_replays.end())
        return {};
    // The file of a read-only level's replay is not the copy's to delete.
    if (QFile file{found->path}; !m_folder.isEmpty() && file.exists() && !file.remove())
        return fail({"cannot be deleted: " + file.errorString().toStdString(), found->path.toStdString()});
    m_replays.erase(found);
    emit changed();
    return {};
}

bool ReplayShelf::holds(const ShelvedReplay& shelved) const
{
    return std::ranges::any_of(m_replays, [&](const ShelvedReplay& one) { return one.isSameAs(shelved); });
}

QString ReplayShelf::freeName(const QString& wanted) const
{
    const auto taken = [&](const QString& name) {
        return std::ranges::find(m_replays, name, &ShelvedReplay::name) != m_replays.end() ||
               (!m_folder.isEmpty() && QFileInfo::exists(pathFor(name)));
    };
    QString name = wanted;
    for (int number = 2; taken(name); ++number)
        name = wanted + '-' + QString::number(number);
    return name;
}

QString ReplayShelf::pathFor(const QString& name) const
{
    return m_folder + '/' + name + QLatin1String{kReplayEnding.data(), kReplayEnding.size()};
}

bool ReplayShelf::hasChangedOnDisk(const QString& name) const
{
    const auto known = std::ranges::find(m_replays, name, &ShelvedReplay::name);
    const bool isStored = known != m_replays.end() && !known->path.isEmpty();
    const QString path = isStored ? known->path : pathFor(name);
    if (m_folder.isEmpty() || !QFileInfo::exists(path))
        return false;
    const Result<Replay> now = loadReplay(toPath(path));
    if (!isStored || !known->replay)
        return !isStored || now.has_value();
    return !now || formatReplay(*now) != formatReplay(*onDisk(*known));
}

Result<> ReplayShelf::write(ShelvedReplay& shelved) const
{
    // One whose file has some other ending has that in its name, and keeps its file.
    const bool hasOtherEnding = shelved.path == m_folder + '/' + shelved.name;
    const QString path = hasOtherEnding ? shelved.path : pathFor(shelved.name);
    Result<> written = saveReplay(*shelved.replay, toPath(path));
    shelved.path = written ? path : QString{};
    shelved.stored.reset();
    shelved.edited = false;
    return written;
}

} // namespace weaver
