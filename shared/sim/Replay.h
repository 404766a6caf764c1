#pragma once

#include "shared/core/Hash.h"
#include "shared/level/Entity.h"
#include "shared/level/Input.h"
#include "shared/sim/Requirements.h"
#include "shared/sim/Snapshot.h"
#include "shared/sim/Tracks.h"

#include <optional>
#include <string>
#include <vector>

namespace weaver {

/// Buttons that are held for a number of ticks.
struct InputRun {
    Tick ticks = 0;
    Input input;

    bool operator==(const InputRun&) const = default;
};

enum class Expectation : std::uint8_t {
    None,
    Win,
    Lose, ///< It must not win.
};

/// The state's hash once `tick` ticks of the replay have been played.
struct HashMark {
    Tick tick = 0;
    Hash hash = 0;

    bool operator==(const HashMark&) const = default;
};

struct ReplayNote {
    Tick tick = 0;
    std::string text;

    bool operator==(const ReplayNote&) const = default;
};

/// A run of a level. Only `inputs` is required; a recording fills in the rest.
struct Replay {
    std::vector<InputRun> inputs;
    Expectation expect = Expectation::None;
    /// If absent, a fresh load.
    std::optional<Snapshot> start;
    std::optional<int> rulesVersion;
    std::optional<Hash> levelHash;
    /// In the order of their ticks.
    std::vector<HashMark> hashes;
    /// The name of the room that it plays, or empty for the whole level. Reaching the room's `to` is its win.
    std::string room;
    std::vector<ReplayNote> notes;
    std::vector<UnknownField> unknown;
    /// The name of the level that it was recorded on. It tells a different level from an edited one.
    std::string levelName;
    std::vector<Track> tracks;
    std::vector<Comment> comments;
    Requirements requirements;

    Tick length() const;
    /// The ticks before its first button. A player's clock does not count them.
    Tick leadIn() const;
    /// Adds ticks at the end, joining them to the last run if they hold the same buttons.
    void append(Input input, Tick ticks = 1);

    bool operator==(const Replay&) const = default;
};

} // namespace weaver
