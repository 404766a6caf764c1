#pragma once

#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <bitset>
#include <stop_token>

// The mechanics that a level uses: the pieces that it holds, and what its solution does with them.

namespace weaver {

struct Mechanic {
    /// For scripts: a type's name, or such as "two_ghosts".
    std::string_view name;
    std::string_view label;
};

/// Every type of the catalogue, and then the ideas that are no type.
std::span<const Mechanic> allMechanics();

/// One bit for each of `allMechanics`.
using Mechanics = std::bitset<128>;

/// In the order of `allMechanics`.
std::vector<Mechanic> listOf(const Mechanics& mechanics);

/// Those that show in the level's pieces and their wiring. Plain ground, goals and signs are none.
Mechanics mechanicsOf(const World& world);

/// Those that show while the route is played.
Mechanics mechanicsOf(const World& world, const Replay& route, const std::stop_token& stop = {});

} // namespace weaver
