#include "shared/session/Mixer.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace weaver {
namespace {

constexpr std::size_t kMostVoices = 12;

/// Leaves a single cue as it is, and bends a loud sum so that it never clips.
float limited(float sample)
{
    constexpr float kKnee = 0.7F;
    const float over = std::abs(sample) - kKnee;
    return over <= 0 ? sample : std::copysign(kKnee + (1 - kKnee) * std::tanh(over / (1 - kKnee)), sample);
}

} // namespace

Mixer::Mixer(int sampleRate)
{
    for (const SoundCue cue : kAllCues)
        m_sounds[static_cast<std::size_t>(cue)] = synthesise(cue, sampleRate);
}

void Mixer::start(SoundCue cue, float gain)
{
    if (std::ranges::any_of(m_voices,
                            [cue](const Voice& voice) { return voice.cue == cue && voice.played == 0; }))
        return;
    if (m_voices.size() == kMostVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({cue, gain});
}

void Mixer::mix(std::span<std::int16_t> samples, int channels)
{
    const auto soundOf = [this](const Voice& voice) -> const auto& {
        return m_sounds[static_cast<std::size_t>(voice.cue)];
    };
    for (auto frame = samples.begin(); samples.end() - frame >= channels; frame += channels) {
        float sum = 0;
        for (Voice& voice : m_voices)
            if (voice.played < soundOf(voice).size())
                sum += voice.gain * soundOf(voice)[voice.played++];
        std::fill_n(frame, channels,
                    static_cast<std::int16_t>(limited(sum) * std::numeric_limits<std::int16_t>::max()));
    }
    std::erase_if(m_voices, [&](const Voice& voice) { return voice.played == soundOf(voice).size(); });
}

} // namespace weaver
