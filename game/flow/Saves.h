#pragma once

#include "game/flow/Journey.h"
#include "game/flow/Profile.h"
#include "game/flow/RunLog.h"

namespace weaver {

/// Keeps the player's place. The saved game is that of New Game and Continue. Any level that is played apart
/// from it has a small save of its own, its waystone, from when it is left until it is won or restarted.
///
/// A game first claims a save. One that another game has written since then gives way only if this game has
/// been played since its own last save, and is ahead. All that it is given must outlive it.
class Saves {
public:
    Saves(Store& store, const LevelSource& levels, Profile& profile, RunLog& runs)
        : m_store(store), m_levels(levels), m_profile(profile), m_runs(runs)
    {
    }

    const std::optional<SavedGame>& claimGame() { return m_ownGame = m_profile.save.reload(); }
    bool gameIsAsClaimed() { return m_profile.save.reload() == m_ownGame; }
    /// `run` is how the player came to `state`.
    Result<> keepGame(const Journey& journey, const State& state, const Replay& run);

    /// The level's waystone, which may be of the level as it was before an edit.
    const std::optional<SavedGame>& waystoneOf(const std::filesystem::path& level);
    const std::optional<SavedGame>& claimWaystone(const std::filesystem::path& level);
    /// Removes it if the level has ended, or if starting again would lose the player nothing.
    Result<> keepWaystone(const Journey& journey, const State& state, const Replay& run);

private:
    using Slot = Kept<std::optional<SavedGame>>;

    Slot& slotOf(const std::filesystem::path& level);
    Result<> keep(Slot& slot, std::optional<SavedGame>& own, const Journey& journey,
                  const std::optional<SavedGame>& next);

    Store& m_store;
    const LevelSource& m_levels;
    Profile& m_profile;
    RunLog& m_runs;
    /// By their names in the store. They last, so that one which cannot be written holds until the game ends.
    std::map<std::string, Slot> m_waystones;
    /// What this game last claimed or wrote.
    std::optional<SavedGame> m_ownGame;
    std::optional<SavedGame> m_ownWaystone;
};

} // namespace weaver
