#include "shared/session/Cues.h"

#include "shared/core/Random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace weaver {
namespace {

enum class Timbre : std::uint8_t { Pure, Bell, Reed, Breath };

/// One note of a cue. Times are in seconds; the pitch glides from `from` to `to`, in hertz.
struct Note {
    double start;
    double length;
    double from;
    double to;
    Timbre timbre;
    double loudness;
};

std::vector<Note> notesOf(SoundCue cue)
{
    using enum Timbre;
    // The tuned ones are in A major, so that they sound well together.
    switch (cue) {
    case SoundCue::Jump:
        return {{0, 0.13, 250, 520, Pure, 0.3}};
    case SoundCue::Collect:
        return {{0, 0.1, 1319, 1319, Bell, 0.22}, {0.07, 0.24, 1760, 1760, Bell, 0.24}};
    case SoundCue::Damage:
        return {{0, 0.3, 210, 70, Reed, 0.36}, {0, 0.14, 900, 300, Breath, 0.3}};
    case SoundCue::Swap:
        return {{0, 0.08, 659, 659, Pure, 0.26}, {0.06, 0.12, 440, 440, Pure, 0.3}};
    case SoundCue::Switch:
        return {{0, 0.03, 3000, 2000, Breath, 0.3},
                {0.03, 0.07, 740, 740, Reed, 0.2},
                {0.1, 0.15, 988, 988, Reed, 0.2}};
    case SoundCue::Door:
        return {{0, 0.36, 110, 165, Reed, 0.3}, {0, 0.32, 250, 500, Breath, 0.2}};
    case SoundCue::Checkpoint:
        return {{0, 0.22, 554, 554, Bell, 0.2},
                {0.1, 0.22, 659, 659, Bell, 0.2},
                {0.2, 0.32, 880, 880, Bell, 0.24}};
    case SoundCue::Throw:
        return {{0, 0.2, 1250, 330, Pure, 0.22}, {0, 0.18, 2600, 700, Breath, 0.18}};
    case SoundCue::Mirror:
        return {{0, 0.42, 220, 880, Bell, 0.17}, {0, 0.42, 890, 222, Pure, 0.2}};
    case SoundCue::Victory:
        return {{0, 0.2, 440, 440, Bell, 0.2},      {0.12, 0.2, 554, 554, Bell, 0.2},
                {0.24, 0.2, 659, 659, Bell, 0.2},   {0.36, 0.7, 880, 880, Bell, 0.2},
                {0.36, 0.7, 1109, 1109, Pure, 0.1}, {0.36, 0.7, 220, 220, Pure, 0.14}};
    case SoundCue::Cast: // One note, and its two echoes.
        return {{0, 0.16, 1480, 1480, Bell, 0.24},
                {0.13, 0.18, 1480, 1480, Pure, 0.12},
                {0.26, 0.24, 1480, 1480, Pure, 0.06},
                {0, 0.4, 370, 370, Pure, 0.1}};
    case SoundCue::Crack:
        return {{0, 0.02, 1900, 1500, Reed, 0.12}, {0.035, 0.025, 1300, 1100, Reed, 0.1}};
    case SoundCue::Crumble:
        return {{0, 0.22, 95, 48, Pure, 0.3},
                {0.02, 0.3, 420, 120, Breath, 0.26},
                {0.13, 0.05, 700, 500, Breath, 0.14}};
    }
    return {};
}

double waveOf(Timbre timbre, double angle)
{
    if (timbre == Timbre::Bell)
        return 0.75 * std::sin(angle) + 0.18 * std::sin(2 * angle) + 0.07 * std::sin(4 * angle);
    if (timbre == Timbre::Reed)
        return 0.8 * std::sin(angle) + 0.3 * std::sin(3 * angle) + 0.18 * std::sin(5 * angle) +
               0.1 * std::sin(7 * angle);
    return std::sin(angle);
}

void addNote(std::vector<float>& samples, const Note& note, double sampleRate)
{
    constexpr double kAttack = 0.006;
    const auto first = static_cast<std::size_t>(note.start * sampleRate);
    const auto count = static_cast<std::size_t>(note.length * sampleRate);
    samples.resize(std::max(samples.size(), first + count));

    Random random{1};
    double angle = 0;
    double breath = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double along = static_cast<double>(index) / static_cast<double>(count);
        const double turn =
            2 * std::numbers::pi * note.from * std::pow(note.to / note.from, along) / sampleRate;
        angle += turn;
        // Breath is noise, smoothed down to about the note's pitch.
        breath += (3 * (2 * random.fraction() - 1) - breath) * std::min(turn, 1.0);
        const double swell = std::min(along * note.length / kAttack, 1.0) * (1 - along);
        const double wave = note.timbre == Timbre::Breath ? std::tanh(breath) : waveOf(note.timbre, angle);
        samples[first + index] += static_cast<float>(note.loudness * swell * wave);
    }
}

/// The events that make a sound.
constexpr auto kCueOfEvent = std::to_array<std::pair<EventKind, SoundCue>>({
    {EventKind::Jumped, SoundCue::Jump},
    {EventKind::ShardTaken, SoundCue::Collect},
    {EventKind::KeyTaken, SoundCue::Collect},
    {EventKind::Hurt, SoundCue::Damage},
    {EventKind::Swapped, SoundCue::Swap},
    {EventKind::SwitchSet, SoundCue::Switch},
    {EventKind::LanternStunned, SoundCue::Switch},
    {EventKind::DoorUnlocked, SoundCue::Door},
    {EventKind::DoorsOpened, SoundCue::Door},
    {EventKind::DoorsClosed, SoundCue::Door},
    {EventKind::CheckpointSet, SoundCue::Checkpoint},
    {EventKind::Threw, SoundCue::Throw},
    {EventKind::Flipped, SoundCue::Mirror},
    {EventKind::Won, SoundCue::Victory},
    {EventKind::Cast, SoundCue::Cast},
    {EventKind::CrumbleCracked, SoundCue::Crack},
    {EventKind::CrumbleBroke, SoundCue::Crumble},
});

} // namespace

std::vector<SoundCue> cuesFor(const Events& events)
{
    std::vector<SoundCue> cues;
    for (const Event& event : events)
        for (const auto& [kind, cue] : kCueOfEvent)
            if (kind == event.kind && std::ranges::count(cues, cue) == 0)
                cues.push_back(cue);
    return cues;
}

std::vector<float> synthesise(SoundCue cue, int sampleRate)
{
    std::vector<float> samples;
    for (const Note& note : notesOf(cue))
        addNote(samples, note, sampleRate);
    return samples;
}

} // namespace weaver
