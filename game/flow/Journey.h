#pragma once

#include "game/flow/SavedGame.h"
#include "shared/disk/PackFile.h"
#include "shared/sim/Recorder.h"

#include <memory>

namespace weaver {

/// A way through a pack: the level that the player is in, and what they brought into it.
/// A call that fails changes nothing.
class Journey {
public:
    /// `path` is a pack, or a level, which is played as a pack of one. It enters the level at `index`.
    static Result<Journey> begin(const std::filesystem::path& path, std::size_t index = 0);

    struct Resumed;
    static Result<Resumed> resume(const std::filesystem::path& pack, const SavedGame& save);

    const Pack& pack() const { return m_pack; }
    /// What it was begun on.
    const std::filesystem::path& source() const { return m_source; }
    const std::filesystem::path& levelPath() const { return m_pack.levels[m_index].path; }
    const std::shared_ptr<const World>& world() const { return m_world; }
    /// What the level's reader had to say, such as of a field that it does not know. Each is given once.
    std::vector<Warning> takeWarnings() { return std::exchange(m_warnings, {}); }
    bool isInLastLevel() const { return m_index + 1 == m_pack.levels.size(); }

    const Carried& onEntering() const { return m_carried; }
    /// What the player has, with this state of the level.
    Carried carriedAt(const State& state) const;
    /// How the level starts, and starts again. None means a fresh load.
    std::optional<Snapshot> start() const;

    /// For a retry after Game Over.
    void refillHearts() { m_carried.hearts.reset(); }
    /// Enters the next level, with what the player has in `won`.
    Result<> goOn(const State& won);

    /// A state that has ended is saved as what comes next: the retry, or the following level. After the last
    /// level there is nothing to save. `run` is how the player came to `state`.
    std::optional<SavedGame> saveAt(const State& state, const Replay& run = {}) const;

private:
    Result<> enter(std::size_t index);
    std::string nameInPack(std::size_t index) const;

    std::filesystem::path m_source;
    Pack m_pack;
    std::size_t m_index = 0;
    Carried m_carried;
    std::shared_ptr<const World> m_world;
    std::vector<Warning> m_warnings;
};

struct Journey::Resumed {
    Journey journey;
    /// In the journey's World. Play goes on from where it stands.
    Recorder soFar;
    /// If the save no longer fits, what has been done about it.
    std::string notice;
};

} // namespace weaver
