#pragma once

#include "shared/core/Geometry.h"
#include "shared/sim/Replay.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Where a level with no known win goes wrong, as data.

namespace weaver {

enum class BlockerKind : std::uint8_t {
    Gap,    ///< A jump is too long.
    Height, ///< A floor, or the thing itself, is too high.
    Wall,   ///< A solid or a Shadow Wall bars the way, and cannot be jumped over or gone round.
    Hazard, ///< Spikes or a lantern cannot be passed.
    Fall,   ///< An actor falls from its start, or a drop leaves no way back.
    Door,   ///< A door has no trigger, or none that can be set or held from this side.
    Key,    ///< A locked door has no key, or none on this side.
    Timing, ///< Moving platforms never come near enough at the same time.
    Actor,  ///< There is no actor, or the one that is needed cannot be steered.
    Goal,   ///< There is no goal.
    Other,  ///< No single obstacle was found.
};

/// "gap", "height" and so on.
std::string_view nameOf(BlockerKind kind);

/// The first obstacle on the way to a win.
struct Blocker {
    BlockerKind kind = BlockerKind::Other;
    /// The last place that is reached, and the first that is not. For a jump they are the edges of its two
    /// floors; for a door, the door and what should open it.
    Point from;
    Point to;
    /// By how much the actor misses, if that is a distance: sideways for a gap, upwards for a height or wall.
    std::optional<Unit> shortBy;
    /// The ids of the entities that it concerns. The obstacle itself comes first: the floor that is missed,
    /// the wall, the hazard or the door. Then come the floor at `from`, what is kept out of reach, and the
    /// doors that stay shut for that.
    std::vector<std::string> entities;
    /// The one that comes nearest to passing it.
    std::optional<Actor> actor;

    bool operator==(const Blocker&) const = default;
};

/// How far a search got that found no win. It proves only that what it shows can be reached.
struct Furthest {
    /// Where the feet of `actor` are when `replay` ends.
    Point place;
    Actor actor = Actor::Aria;
    /// The attempt that got furthest through the puzzle. It expects no outcome.
    Replay replay;
    /// The ids of the keys, switches, plates, checkpoints and goals that no attempt came to, and of the doors
    /// that none opened. In each list the one that was needed next comes first, and then the nearest.
    std::vector<std::string> unreached;
    std::vector<std::string> unopened;
    /// The door on the way that some attempt opened and none went through, if there is one.
    std::vector<std::string> unpassed;
    /// The id of the piece that was needed next: the first of one of those lists.
    std::string next;
    /// The same for the designer, with no capital or full stop: "the best attempt ends at 34, 12, and none
    /// reaches the gold key".
    std::string summary;

    bool operator==(const Furthest&) const = default;
};

} // namespace weaver
