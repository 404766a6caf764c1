#pragma once

#include "editor/proof/reach/ConfigSpace.h"

namespace weaver::proof {

/// The most that a moving platform moves in a tick, along each axis.
Point longestStepOf(const Path& path);

/// Whether an actor that last touched the platform `from` may touch `to` before anything else bears it.
///
/// False is a proof. Both platforms are a function of the clock, so every tick of their common period is
/// tried as the last one of contact. From there the actor is given a full jump with all its grace, at full
/// speed, through any wall. Platforms with no short common period are taken to meet.
bool mayMeet(const World& world, const ConfigSpace& space, const Path& from, const Path& to, Budget& budget);

} // namespace weaver::proof
