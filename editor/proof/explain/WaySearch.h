#pragma once

#include "editor/proof/explain/SpanGraph.h"
#include "editor/proof/reach/ReachableSet.h"

// Finds the way that a designer most likely meant: the one that comes nearest to working. It may take jumps
// that fall short and go through walls, spikes and shut doors, and pays for each by how far it is from
// possible.

namespace weaver::proof {

/// One step of a way that the actor cannot take. Its places are those of the feet.
struct Hop {
    Point from;
    Point to;
    StandIndex takeOff = kNoStand;
    /// kNoStand if it ends at the target, at a door or in a tunnel.
    StandIndex landing = kNoStand;
    /// By how much a jump misses at `worst`. Both are 0 if something finer than its arc rules it out.
    Unit tooHigh = 0;
    Unit tooFar = 0;
    Point worst;
    /// The lowest place at which a ceiling stops the jump.
    std::optional<Point> ceiling;
    /// Whether it leaves over an open edge, and so has the grace of a late jump.
    bool hasGrace = true;
    PieceIndex door = kNoPiece;
    bool isTunnel = false;
};

struct Way {
    /// A length: its misses, and a price for each obstacle.
    std::int64_t cost = 0;
    StandIndex start = kNoStand;
    /// Its first obstacle, and how many it has, doors left out.
    std::optional<Hop> first;
    int obstacles = 0;
    /// The first door that it goes through, open or not.
    PieceIndex door = kNoPiece;
};

/// A budget for one search that keeps it under 60 MB.
constexpr std::int64_t kWaySearchBudget = 400'000;

/// One for each target; none where there is no way at any price, or the budget ran out.
using Ways = std::vector<std::optional<Way>>;

struct WayLimits {
    /// The flags of the shut doors that no way goes through.
    std::span<const std::uint32_t> barredDoors;
    bool mayDig = true;
};

/// The ways from what is reached to pieces that are not. Each has a `first`.
Ways findWays(const SpanGraph& graph, const ReachableSet& reached, std::span<const PieceIndex> targets,
              const WayLimits& limits, Budget& budget);

/// The ways from any of those stands, with every door open. Their length counts too, so each begins at the
/// stand that is furthest along it.
Ways findWays(const SpanGraph& graph, std::span<const StandIndex> starts, std::span<const PieceIndex> targets,
              Budget& budget);

/// How far the feet get sideways in a full jump, to come down that much higher. `up` is at most its rise.
Unit longestJump(const Arc& arc, Unit up, bool hasGrace);

} // namespace weaver::proof
