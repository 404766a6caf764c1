#pragma once

#include "editor/proof/reach/Haunt.h"

// Whether there are bodies enough to hold a channel's plates down while an actor gets into one of its doors.

namespace weaver::proof {

/// The actor that is to get in.
struct Passer {
    Actor actor = Actor::Aria;
    /// Whether a ghost may carry it.
    bool borne = false;
};

/// Whether it could leave that plate and be in a door of the plate's channel before the door shuts.
bool maySlipIn(const Terrain& terrain, const Haunt& haunt, PieceIndex plate, Passer passer);

/// Whether all the channel's plates that do not latch could be down at once, with the passer then inside a
/// door. `touchers` has, by flag, the bits of the actors and ghosts that may press each.
bool mayHoldAll(const Terrain& terrain, const Haunt& haunt, const Channel& channel,
                std::span<const std::uint8_t> touchers, Passer passer, Budget& budget);

} // namespace weaver::proof
