#pragma once

#include "editor/proof/problem/SearchProblem.h"

namespace weaver::proof {

/// The things near the active actor that move, or that differ between the worlds.
struct Surroundings {
    /// The moving platforms whose paths are nearest, the nearest first. Null where there are fewer.
    std::array<const Path*, 2> paths{};
    /// The nearest lantern of this world, or null.
    const LanternState* lantern = nullptr;
    /// Something near it exists in one world only.
    bool hasTwoWorlds = false;

    bool moves() const { return paths[0] != nullptr || lantern != nullptr; }
};

/// Whether an actor that is not active has been left in the air, or on nothing but a floor of one world, with
/// no plate to hold there.
bool isIdleActorUnsafe(const World& world, const State& state);

/// Whether a shut door is within that distance of the active actor, on that side.
bool isDoorAhead(const World& world, const State& state, int direction, Unit distance);

/// The newest ghost on which the active actor stands, or null.
const Ghost* ghostUnder(const World& world, const State& state);

/// The ticks until the tiles that are cracked now have all broken, and until they have all grown back.
Tick ticksToBreak(const State& state);
Tick ticksToRegrow(const State& state);

/// The side on which the actor has a shut door within three tiles, or 0.
int sideOfDoor(const World& world, const State& state, Actor actor);

/// The foot of the room's end, or of a goal: what to steer for when nothing better is known.
Point goalPointOf(const SearchProblem& problem);

/// The result points into both arguments.
Surroundings surroundingsOf(const World& world, const State& state);

} // namespace weaver::proof
