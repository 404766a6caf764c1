#pragma once

#include "shared/sim/Events.h"

#include <array>
#include <vector>

namespace weaver {

enum class SoundCue : std::uint8_t {
    Jump,
    Collect,
    Damage,
    Swap,
    Switch,
    Door,
    Checkpoint,
    Throw,
    Mirror,
    Victory,
    Cast,
    Crack,
    Crumble
};

inline constexpr std::array kAllCues{
    SoundCue::Jump, SoundCue::Collect,    SoundCue::Damage, SoundCue::Swap,   SoundCue::Switch,
    SoundCue::Door, SoundCue::Checkpoint, SoundCue::Throw,  SoundCue::Mirror, SoundCue::Victory,
    SoundCue::Cast, SoundCue::Crack,      SoundCue::Crumble};

/// The sounds of one tick's events. Each comes once: several tiles that break are no louder than one.
std::vector<SoundCue> cuesFor(const Events& events);

/// The cue's samples: one channel, from -1 to 1. It starts and ends at silence, so that it never clicks.
std::vector<float> synthesise(SoundCue cue, int sampleRate);

} // namespace weaver
