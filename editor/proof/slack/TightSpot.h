#pragma once

#include "editor/proof/slack/Optimise.h"

// A spot that makes a route tight can be barred with spikes. A search of the level so changed finds the ways
// round that spot, and a proof that it cannot be won shows that there is none.

namespace weaver::proof {

struct TightSpot {
    /// Where to lay spikes. For a jump, that is the last stretch of its run-up, so that a jump with room to
    /// spare still passes. Otherwise it is where the actor comes to stand.
    Box bar;
    /// It is tight for any route that passes there: the brink of a drop or of spikes, a narrow plate or a
    /// narrow floor. Otherwise the fault may be this route's.
    bool isInherent = false;
};

/// Of the script's narrowest decision. None if that may be tight for its timing rather than its place.
std::optional<TightSpot> tightSpotOf(const EasedScript& eased);

/// The level with spikes on each spot, made that much wider on both sides.
Level withSpotsBarred(const Level& level, std::span<const Box> spots, Unit wider = 0);

} // namespace weaver::proof
