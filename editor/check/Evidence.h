#pragma once

#include "editor/check/CheckSources.h"
#include "editor/check/Effort.h"
#include "editor/proof/RoomEntries.h"
#include "editor/proof/Traps.h"

#include <functional>

namespace weaver {

/// A room for which no win is known.
struct UnwonRoom {
    Room room;
    /// Unsolvable or Unknown. None if the room is too broken to be searched.
    std::optional<Proof> proof;
};

/// What the searches of a check have found. Each part is absent until its search has run.
struct Evidence {
    std::optional<Proof> proof;
    /// The rest is not searched for in a level that cannot be won, nor slack without a route.
    std::optional<std::vector<UnwonRoom>> unwonRooms;
    std::optional<CheeseReport> cheese;
    std::optional<TrapReport> traps;
    std::optional<Slack> slack;
    std::optional<std::vector<UnmetStart>> unmetStarts;
};

/// The route of the proof, if it has one, and then the replays that must win, the shortest first.
std::vector<const Replay*> knownWinsOf(const Proof& proof, const CheckSources& sources);

/// A proof from the shortest stored win whose inputs win the whole level from a fresh load, if any does.
std::optional<Proof> proveByStoredWin(const World& world, const CheckSources& sources);

/// Runs each search whose part of `evidence` is absent, and calls `found` after each. Several run at once,
/// so `found` is called on any thread, but on one at a time.
void gatherEvidence(
    const World& world, const CheckSources& sources, const Effort& effort, Evidence& evidence,
    const std::function<void()>& found = [] {});

/// The slack of the kindest route: a stored win, the proof's, or one that a search finds.
Slack slackOfLevel(const World& world, const Proof& proof, const CheckSources& sources, std::int64_t budget);

} // namespace weaver
