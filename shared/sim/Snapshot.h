#pragma once

#include "shared/sim/State.h"
#include "shared/sim/World.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace weaver {

/// A cracked or broken tile of the crumble that has this id.
struct SavedCrack {
    std::string id;
    int row = 0;
    int column = 0;
    Tick age = 0;

    bool operator==(const SavedCrack&) const = default;
};

/// A State written in entity ids, so that it can be stored, or carried to an edited level. Replays start from
/// one, and saved games hold one. Whatever it leaves out takes its value after a respawn, so `{.checkpoint =
/// "id"}` is the start of a room.
struct Snapshot {
    Tick tick = 0;
    std::optional<int> hearts;
    std::optional<Actor> active;
    /// If absent, the checkpoint's.
    std::optional<Realm> realm;
    /// Empty before any checkpoint.
    std::string checkpoint;
    /// If absent, Normal, unless the checkpoint exists only in the Mirror World.
    std::optional<Realm> checkpointRealm;
    std::map<std::string, ActorState> actors;
    /// Shards and keys that were taken, spent keys included. Each list is in the order of its ids.
    std::vector<std::string> collected;
    std::vector<std::string> unlocked;
    /// Switches that are set, and plates that are latched.
    std::vector<std::string> switched;
    /// Doors that are open. If absent, those that their switches and plates open.
    std::optional<std::vector<std::string>> open;
    std::map<std::string, LanternState> lanterns;
    std::optional<ThrowState> shadowThrow;
    int blinkTicks = 0;
    Input held;
    Memory memory;
    Ghosts ghosts;
    std::vector<SavedCrack> cracks;

    bool operator==(const Snapshot&) const = default;
};

/// Restoring this in the same World gives a state that goes on identically. An outcome is not kept.
Snapshot takeSnapshot(const World& world, const State& state);

struct Restored {
    /// Always fit to play: no actor is inside a solid.
    State state;
    /// A sentence for each thing that the level has no place for, and that was left out.
    std::vector<std::string> misfits;
};

Restored restore(const World& world, const Snapshot& snapshot);

} // namespace weaver
