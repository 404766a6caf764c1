#pragma once

#include "shared/level/Actor.h"
#include "shared/level/Input.h"
#include "shared/level/StateParts.h"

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

/// A ghost that has been cast. The fields mean what they do in the simulation's Ghost.
struct SavedGhost {
    /// Where its feet are in each tick. Never empty.
    std::vector<Point> path;
    std::int16_t age = 0;
    std::int16_t arrival = 1;
    bool reflected = false;

    bool operator==(const SavedGhost&) const = default;
};

/// A state of play written in entity ids, so that it can be stored, or carried to an edited level. Rooms and
/// replays start from one, and saved games hold one. Whatever it leaves out takes its value after a respawn.
/// shared/sim/Snapshot.h takes and restores it.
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
    /// Where the light's feet were in each of its last ticks, oldest first.
    std::vector<Point> memory;
    std::vector<SavedGhost> ghosts;
    std::vector<SavedCrack> cracks;

    bool operator==(const Snapshot&) const = default;
};

} // namespace weaver
