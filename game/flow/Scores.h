#pragma once

#include "game/flow/Journey.h"
#include "game/flow/Profile.h"
#include "game/flow/RunLog.h"

namespace weaver {

/// The par of a level whose proved win takes that long: a quarter more and two seconds, in whole seconds. So
/// a player who knows the answer can make it without hurrying.
Tick parFrom(Tick winTime);

/// How the player stands in one level, as the level is now.
struct LevelScore {
    bool cleared = false;
    std::optional<Tick> best;
    std::optional<Tick> par;
    /// How many the level has, and whether one win has collected them all.
    int shards = 0;
    bool allShards = false;

    bool withinPar() const { return best && par && *best <= *par; }
};

/// A run that has won its level.
struct Win {
    Tick time = 0;
    int shards = 0;
    /// The player played all of it, from the level's start. Any other run only clears the level.
    bool counts = true;
    /// The level's score before it.
    LevelScore before;

    bool isBest() const { return counts && (!before.best || time < *before.best); }
    LevelScore after() const;
};

/// Reads and writes the player's times, medals and victories. All that it is given must outlive it.
class Scores {
public:
    Scores(const LevelSource& levels, Profile& profile, RunLog& runs)
        : m_levels(levels), m_profile(profile), m_runs(runs)
    {
    }

    /// Takes in what other games have written. The questions below do not.
    void reload();
    bool isCleared(const std::filesystem::path& level) const;
    /// `pack` is its folder or its pack.json.
    bool isWon(const std::filesystem::path& pack) const;
    LevelScore scoreOf(const PackLevel& level, const World& world) const;

    /// Puts the pack first among those that were played. That is written with the next `flush` or win.
    void notePack(const std::filesystem::path& pack);
    Result<> flush();
    /// For the journey's level. After a pack's last level it notes the victory too.
    Result<> noteWin(const Journey& journey, const Win& win);

private:
    std::filesystem::path folderOf(const std::filesystem::path& pack) const;

    const LevelSource& m_levels;
    Profile& m_profile;
    RunLog& m_runs;
};

} // namespace weaver
