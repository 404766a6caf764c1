#pragma once

#include "editor/mend/Candidate.h"
#include "editor/mend/Flaw.h"
#include "editor/mend/Subject.h"

// What a mend may never do, as far as its shape tells.
namespace weaver::mend {

/// False for an edit that changes a kept piece, an actor or a hazard; that moves a door for a win; that
/// buries, roofs over or walls in a hazard; that sends a ride through a solid; or that brings a goal, a key
/// or a trigger to a start.
bool isAllowed(const Subject& subject, Flaw flaw, const Candidate& candidate);

/// The pieces of patterns follow the level's own. This is false if the edit has so changed one that is kept,
/// or one that matters to play and is not the mirror image of an edited piece.
bool sparesPatterns(const Subject& subject, const Candidate& candidate, const World& mended);

} // namespace weaver::mend
