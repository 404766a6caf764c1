#include "game/flow/Scores.h"

#include "shared/format/PathText.h"
#include "shared/level/LevelHash.h"

namespace weaver {

Tick parFrom(Tick winTime)
{
    const Tick allowed = winTime + winTime / 4 + 2 * kTicksPerSecond;
    return (allowed + kTicksPerSecond - 1) / kTicksPerSecond * kTicksPerSecond;
}

LevelScore Win::after() const
{
    LevelScore score = before;
    score.cleared = true;
    if (isBest())
        score.best = time;
    score.allShards = score.allShards || (counts && shards > 0 && shards == score.shards);
    return score;
}

void Scores::reload()
{
    m_profile.records.reload();
    m_profile.honours.reload();
}

bool Scores::isCleared(const std::filesystem::path& level) const
{
    return m_profile.records.value().cleared.contains(recordKeyOf(m_levels, level));
}

bool Scores::isWon(const std::filesystem::path& pack) const
{
    return m_profile.honours.value().won.contains(recordKeyOf(m_levels, folderOf(pack)));
}

LevelScore Scores::scoreOf(const PackLevel& level, const World& world) const
{
    LevelScore score{.par = level.par, .shards = world.wiring().shards.size()};
    if (!score.par)
        if (const auto winTime = winTimeOf(world, m_levels.hints(level.path).value_or(LevelHints{})))
            score.par = parFrom(*winTime);
    const std::string key = recordKeyOf(m_levels, level.path);
    const auto& times = m_profile.records.value().cleared;
    if (const auto best = times.find(key); best != times.end()) {
        score.cleared = true;
        if (best->second.levelHash == world.hash())
            score.best = best->second.ticks;
    }
    const auto& full = m_profile.honours.value().allShards;
    score.allShards = full.contains(key) && full.at(key) == world.hash();
    return score;
}

std::filesystem::path Scores::folderOf(const std::filesystem::path& pack) const
{
    const std::filesystem::path full = m_levels.resolve(pack);
    return m_levels.isPack(full) && !m_levels.isFolder(full) ? full.parent_path() : full;
}

void Scores::notePack(const std::filesystem::path& pack)
{
    m_profile.records.changeLater(
        [folder = pathText(folderOf(pack))](Records& records) { records.notePack(folder); });
}

Result<> Scores::flush()
{
    return m_profile.records.isWritten() ? Result<>{}
                                         : m_runs.changeWithRoom(m_profile.records, [](Records&) {});
}

Result<> Scores::noteWin(const Journey& journey, const Win& win)
{
    const std::string key = recordKeyOf(m_levels, journey.levelPath());
    const Hash hash = journey.world()->hash();
    // A win of a level that was edited during the run must not replace one of the level as it is now.
    const Result<LoadedLevel> now = m_levels.level(journey.levelPath());
    const bool replaces = win.counts && (!now || levelHash(now->level) == hash);
    Result<> timed = m_runs.changeWithRoom(
        m_profile.records,
        [key, replaces, time = BestTime{win.time, win.counts ? hash : 0}](Records& records) {
            if (replaces || !records.cleared.contains(key))
                records.note(key, time);
        });

    const bool allShards = replaces && win.after().allShards;
    const bool wonPack =
        journey.isInLastLevel() && (m_levels.isPack(journey.source()) || m_levels.isFolder(journey.source()));
    if (!allShards && !wonPack)
        return timed;
    const Result<> honoured = m_runs.changeWithRoom(
        m_profile.honours, [=, pack = recordKeyOf(m_levels, folderOf(journey.source()))](Honours& honours) {
            if (allShards)
                honours.allShards[key] = hash;
            if (wonPack)
                honours.won.insert(pack);
        });
    return timed ? honoured : timed;
}

} // namespace weaver
