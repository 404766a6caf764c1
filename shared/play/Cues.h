#pragma once

#include "shared/sim/Events.h"

#include <array>
#include <optional>
#include <vector>

namespace weaver {

enum class Cue : std::uint8_t {
    Jump,
    Collect,
    Damage,
    Swap,
    Switch,
    Door,
    Checkpoint,
    Throw,
    Mirror,
    Victory
};

inline constexpr std::array kAllCues{Cue::Jump, Cue::Collect,    Cue::Damage, Cue::Swap,   Cue::Switch,
                                     Cue::Door, Cue::Checkpoint, Cue::Throw,  Cue::Mirror, Cue::Victory};

/// None for an event that makes no sound.
std::optional<Cue> cueFor(EventKind kind);

/// One channel, from -1 to 1. It starts and ends at silence, so that it never clicks.
std::vector<float> synthesise(Cue cue, int sampleRate);

} // namespace weaver
