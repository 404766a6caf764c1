#pragma once

#include "editor/proof/reach/GhostFloors.h"

// Whether there are bodies enough to hold a channel's plates down while an actor gets into one of its doors.

namespace weaver::proof {

/// The actor that is to get in.
struct Entrant {
    Actor actor = Actor::Aria;
    /// Whether a ghost may carry it.
    bool carried = false;
    /// Where and how fast, if the model is fine enough to say.
    const GhostFloors* floors = nullptr;
};

/// Whether it could leave that plate and be in a door of the plate's channel before the door shuts.
bool maySlipIn(const ReachModel& model, const GhostReach& ghostReach, PieceIndex plate, Entrant entrant);

/// Whether all the channel's plates that do not latch could be down at once, with the entrant then inside a
/// door. `touchers` has, by flag, the bits of the actors and ghosts that may press each.
bool mayHoldAll(const ReachModel& model, const GhostReach& ghostReach, const Channel& channel,
                std::span<const std::uint8_t> touchers, Entrant entrant, Budget& budget);

} // namespace weaver::proof
