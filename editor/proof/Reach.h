#pragma once

#include "editor/proof/Budget.h"
#include "shared/sim/World.h"

#include <array>
#include <vector>

namespace weaver {

/// A stretch of the top of a solid or a ledge that has room to stand on, in units.
struct Surface {
    Unit left = 0;
    Unit right = 0;
    Unit y = 0;
    /// By Actor: whether it may come to stand there. All false is "nobody".
    std::array<bool, kActorCount> reachedBy{};

    /// By Actor: whether it may, but never without a cast.
    std::array<bool, kActorCount> needsCast{};

    bool operator==(const Surface&) const = default;
};

/// Where the actors may ever be, as an over-approximation: what lies outside cannot be reached by any inputs,
/// and what lies inside nearly always can. It takes no account of lanterns in the way, or of timing.
/// An actor that a ghost may carry is taken to go wherever there is no solid, as on a ladder of ghosts.
struct Reach {
    /// False if the budget ran out, the level is too large, or it has a piece whose capability is unknown.
    /// The rest is then empty, and `mayTouch` true.
    bool complete = false;
    /// From the top down, then from left to right. Moving platforms have none.
    std::vector<Surface> surfaces;
    /// By Actor: boxes whose union holds every place of its body, near the level. They may overlap.
    std::array<std::vector<Box>, kActorCount> regions;
    /// By Actor: the doors and locked doors that may open for it.
    std::array<std::vector<PieceIndex>, kActorCount> openDoors;
    /// By PieceIndex: a bit for each Actor that may touch it, and the next bit if a ghost may press it.
    std::vector<std::uint8_t> touchers;

    /// It answers for a shard, key, switch, plate, checkpoint, goal, shrine or locked door. A throw counts
    /// for a switch, and a ghost for a plate.
    bool mayTouch(PieceIndex piece) const { return !complete || touchers[piece] != 0; }
};

/// Analyses the level from a fresh load, with damage, checkpoints, both worlds and every door that can be
/// opened.
Reach analyseReach(const World& world, std::int64_t budget = kDefaultSolveBudget,
                   const std::stop_token& stop = {});

} // namespace weaver
