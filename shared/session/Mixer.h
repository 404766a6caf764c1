#pragma once

#include "shared/session/Cues.h"

#include <cstdint>
#include <span>

namespace weaver {

/// Adds up the cues that are sounding.
class Mixer {
public:
    explicit Mixer(int sampleRate);

    /// A cue that starts twice in one moment sounds once. Past 12 at a time, the oldest stops.
    void start(SoundCue cue, float gain);
    bool silent() const { return m_voices.empty(); }

    /// Fills `samples` with the next frames, with the same sample on each of `channels`.
    void mix(std::span<std::int16_t> samples, int channels);

private:
    struct Voice {
        SoundCue cue;
        float gain;
        std::size_t played = 0;
    };

    std::array<std::vector<float>, kAllCues.size()> m_sounds;
    std::vector<Voice> m_voices;
};

} // namespace weaver
