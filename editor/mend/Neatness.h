#pragma once

#include "editor/mend/Subject.h"

namespace weaver::mend {

/// How much a piece looks as if a designer had put it there: it meets its neighbours edge to edge, carries
/// what should stand on it, and overlaps nothing. A careless edit lowers this, so an edit that raises it
/// again is both likely to be the cure and good to look at. The `riders` are taken to be elsewhere.
Score neatnessOf(const Subject& subject, const Entity& piece, std::span<const Entity> riders = {});

} // namespace weaver::mend
