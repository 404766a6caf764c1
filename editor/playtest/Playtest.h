#pragma once

#include "editor/playtest/Moment.h"
#include "editor/playtest/RunSet.h"
#include "editor/playtest/Tile.h"
#include "shared/sim/World.h"

#include <map>
#include <memory>

namespace weaver::playtest {

/// The best and the middle one of some times.
struct Times {
    Tick best = 0;
    Tick median = 0;
};

struct RoomTally {
    std::string name;
    /// Counts of runs. One `gaveUp` in the room if it ends there, and was not lost or restarted.
    std::size_t entered = 0;
    std::size_t cleared = 0;
    std::size_t gaveUp = 0;
    std::size_t cheesed = 0;
    std::size_t hurts = 0;
    /// From entering it to clearing it, with every try between.
    std::optional<Times> times;
};

/// A win that breaks what rooms need.
struct CheeseWin {
    struct Need {
        std::string room;
        /// Such as "with no swap".
        std::string broken;
    };

    std::size_t run = 0;
    /// When its last try at the first of those rooms began.
    Tick tick = 0;
    std::vector<Need> needs;
};

/// Runs that are not counted, for one reason.
struct LeftOut {
    enum class Reason : std::uint8_t {
        OtherVersion, ///< `what` is that version's hash.
        OtherLevel,   ///< `what` is that level's name.
        Unplayable,   ///< It states this level, but does not play as it was recorded. `what` says how.
    };

    Reason reason = Reason::OtherVersion;
    std::string what;
    std::vector<std::size_t> runs;
};

/// What players did in one version of a level. A run is an index of `set->runs`.
struct Playtest {
    std::shared_ptr<const World> world;
    std::shared_ptr<const RunSet> set;

    /// Those that are counted, and how many of them end in each way. A run of one room wins at its end.
    std::vector<std::size_t> runs;
    std::size_t wins = 0;
    std::size_t lost = 0;
    std::size_t restarted = 0;
    std::size_t gaveUp = 0;
    /// Of the wins of the whole level.
    std::optional<Times> times;
    /// How many of the counted runs state no level's hash, and so are taken on trust.
    std::size_t unstated = 0;
    /// How many wins begin in the middle of the level, and so cannot be judged for cheese.
    std::size_t unjudged = 0;

    /// How many runs came to each tile.
    std::map<Tile, std::size_t> visits;
    std::vector<Spot> spots;
    /// One for each room of the level.
    std::vector<RoomTally> rooms;
    std::vector<CheeseWin> cheese;
    std::vector<LeftOut> leftOut;
};

/// Plays every run that is of this version of the level. The result is the same with any number of threads.
/// After a stop it is not whole.
Playtest studyRuns(std::shared_ptr<const World> world, std::shared_ptr<const RunSet> set,
                   const OnProgress& onProgress = {}, const std::stop_token& stop = {});

} // namespace weaver::playtest
