#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

#include <array>
#include <span>
#include <string>
#include <vector>

// A track records one field of the state over a whole run. A hash shows only that a run has changed; tracks
// show at which tick, and in which field. They are used for comparing only: a replay is played from its
// inputs alone.

namespace weaver {

/// A stretch of a track with constant acceleration, such as a jump or a run: for `ticks` ticks, the value's
/// change per tick grows by `bend`.
struct TrackRun {
    Tick ticks = 0;
    std::int32_t bend = 0;

    bool operator==(const TrackRun&) const = default;
};

/// One field of the state at every tick of a recording, from the state before its first.
struct Track {
    /// "aria.x", "hearts". One that this version does not know is not compared.
    std::string field;
    std::vector<TrackRun> runs;

    bool operator==(const Track&) const = default;
};

/// Gives a track's values in turn. The track must outlive it.
class TrackCursor {
public:
    TrackCursor() = default;
    /// If there is no track of that field, it starts out ended.
    TrackCursor(std::span<const Track> tracks, std::string_view field);

    bool ended() const { return m_runs.empty(); }

    std::int32_t next()
    {
        // Unsigned, so that a mistyped track wraps round and differs, rather than overflows.
        m_change += static_cast<std::uint32_t>(m_runs.front().bend);
        m_value += m_change;
        if (++m_ticksIntoRun >= m_runs.front().ticks) {
            m_runs = m_runs.subspan(1);
            m_ticksIntoRun = 0;
        }
        return static_cast<std::int32_t>(m_value);
    }

private:
    std::span<const TrackRun> m_runs;
    Tick m_ticksIntoRun = 0;
    std::uint32_t m_value = 0;
    std::uint32_t m_change = 0;
};

/// The tracked fields of a state, as numbers.
class TrackSample {
public:
    static constexpr std::size_t kFields = 2 * kActorCount + 11;

    TrackSample(const World& world, const State& state);
    /// Call it after each tick. Fields that only an event can change are skipped in a tick with no events.
    void update(const World& world, const State& state, const Events& events);

    std::int32_t operator[](std::size_t field) const { return m_values[field]; }

private:
    void sampleMotion(const State& state);
    void sampleCounts(const World& world, const State& state);

    std::array<std::int32_t, kFields> m_values{};
};

class TrackRecorder {
public:
    TrackRecorder(const World& world, const State& first);

    void add(const World& world, const State& state, const Events& events);
    std::vector<Track> tracks(const World& world) const;

private:
    struct Pen {
        std::vector<TrackRun> runs;
        std::uint32_t value = 0;
        std::uint32_t change = 0;
    };

    void write();

    TrackSample m_sample;
    std::array<Pen, TrackSample::kFields> m_pens;
};

/// The first difference between a run and its recording.
struct Drift {
    Tick tick = 0;
    /// A track's field, or "hash" or "length" if only those show it.
    std::string field;
    std::string detail;

    /// "at tick 90, where `aria.y` is 15.2 and was 15"
    std::string describe() const;

    bool operator==(const Drift&) const = default;
};

/// Compares a run with the tracks of its recording, which must outlive it.
class TrackChecker {
public:
    /// In an `edited` level the lanterns and the throw are left out: they may differ at no cost to the
    /// player.
    TrackChecker(std::span<const Track> tracks, const World& world, const State& first, bool edited);

    void check(const World& world, const State& state, const Events& events, Tick tick);
    const std::optional<Drift>& drift() const { return m_drift; }

private:
    void compare(Tick tick);

    TrackSample m_sample;
    std::array<TrackCursor, TrackSample::kFields> m_cursors;
    bool m_comparing;
    std::optional<Drift> m_drift;
};

/// The fields of an actor's feet, in units, and that of the index of the active actor.
std::string xFieldOf(Actor actor);
std::string yFieldOf(Actor actor);
constexpr std::string_view kActiveField = "active";

} // namespace weaver
