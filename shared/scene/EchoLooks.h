#pragma once

#include "shared/scene/DrawList.h"
#include "shared/sim/World.h"

// The looks of the light's memory and its ghosts. A plain cast is marked with circles, and a cast that a
// shrine reflects with diamonds.

namespace weaver {

class Pointers;

/// Adds the memory as a trail with its pauses, and where a cast made now would start and stop. At a shrine
/// that is the reflection. It adds nothing in a level without the light.
void drawMemory(DrawList& list, const World& world, const State& state);

/// Adds each ghost, with its time left and the way that it has still to go. `blend` goes from 0 at the last
/// tick but one to 1 at the last.
void drawGhosts(DrawList& list, const World& world, const State& state, double blend = 1);

/// Adds a pointer to each solid ghost that is out of view or under a cover.
void drawGhostPointers(DrawList& list, Pointers& pointers, const World& world, const State& state);

/// What a player is told of a ghost.
struct GhostFacts {
    /// Ticks until it starts to fade. A veil on its way makes them fewer.
    Tick solidTicksLeft = 0;
    bool reflected = false;
    /// The next cast removes it.
    bool goesNext = false;

    bool operator==(const GhostFacts&) const = default;
};

/// The most that `solidTicksLeft` can be.
constexpr Tick kLongestGhostTicks = tuning::kMemoryTicks + tuning::kGhostStandTicks;

/// `index` is into State::ghosts.
GhostFacts factsOfGhost(const World& world, const State& state, std::size_t index);

Colour ghostColour(bool reflected);

/// "2.4", rounded up, so that it is "0.0" only for no time at all.
std::string tenthsOfSeconds(Tick ticks);

} // namespace weaver
