#pragma once

#include "game/flow/LevelSource.h"
#include "game/flow/SavedGame.h"
#include "shared/sim/Recorder.h"

#include <memory>

namespace weaver {

/// The pack at `path`. A level is a pack of one, with no name.
Result<Pack> packAt(const LevelSource& levels, const std::filesystem::path& path);

/// The player's place in a pack: the level that they are in, and what they brought into it.
/// A call that fails changes nothing. The LevelSource must outlive it.
class Journey {
public:
    /// `path` is a pack, or a level, which is played as a pack of one. It enters the level at `index`.
    static Result<Journey> begin(const LevelSource& levels, const std::filesystem::path& path,
                                 std::size_t index = 0);

    struct Resumed;
    static Result<Resumed> resume(const LevelSource& levels, const std::filesystem::path& pack,
                                  const SavedGame& save);

    /// The pack or level that it was begun on.
    const std::filesystem::path& source() const { return m_source; }
    /// A level that is played by itself is the only one of a pack with no name.
    const Pack& pack() const { return m_pack; }
    std::size_t index() const { return m_index; }
    const std::filesystem::path& levelPath() const { return m_pack.levels[m_index].path; }
    const std::shared_ptr<const World>& world() const { return m_world; }
    /// The warnings from reading the level, such as for an unknown field. Each is given once.
    std::vector<Warning> takeWarnings() { return std::exchange(m_warnings, {}); }
    bool isInLastLevel() const { return m_index + 1 == m_pack.levels.size(); }

    const Carried& onEntering() const { return m_carried; }
    /// What the player has, with this state of the level.
    Carried carriedAt(const State& state) const;
    /// How the level starts, and starts again. None means a fresh load.
    std::optional<Snapshot> start() const;

    /// The run up to that save, or none if it does not fit this level as it is now.
    std::optional<Recorder> runUpTo(const SavedGame& save) const;

    void bringIn(const Carried& carried) { m_carried = carried; }
    /// For a retry after Game Over.
    void refillHearts() { m_carried.hearts.reset(); }
    /// Enters the next level, with what the player has in `won`.
    Result<> goOn(const State& won);

    /// A state that has ended is saved as what comes next: the retry, or the following level. After the last
    /// level there is nothing to save. `run` is how the player came to `state`.
    std::optional<SavedGame> saveAt(const State& state, const Replay& run) const;

    /// The place of a save's level in the pack, or the number of levels if the pack has none of that name.
    std::size_t indexOf(const std::string& name) const;

private:
    Journey(const LevelSource& levels, std::filesystem::path source, Pack pack)
        : m_levels(&levels), m_source(std::move(source)), m_pack(std::move(pack))
    {
    }

    Result<> enter(std::size_t index);
    std::string nameInPack(std::size_t index) const;

    const LevelSource* m_levels;
    std::filesystem::path m_source;
    Pack m_pack;
    std::size_t m_index = 0;
    Carried m_carried;
    std::shared_ptr<const World> m_world;
    std::vector<Warning> m_warnings;
};

struct Journey::Resumed {
    Journey journey;
    /// The run up to the save, in the journey's World.
    Recorder soFar;
    /// Tells the player if the level starts again because it was edited. Otherwise it is empty.
    std::string notice;
};

} // namespace weaver
