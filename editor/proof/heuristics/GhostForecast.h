#pragma once

#include "editor/proof/heuristics/Landmarks.h"

#include <array>

namespace weaver::proof {

/// A list of a few items that never allocates. Those that do not fit are dropped.
template <class Item, std::size_t Most>
class FixedList {
public:
    void add(const Item& item)
    {
        if (m_size < Most)
            m_items[m_size++] = item;
    }
    bool empty() const { return m_size == 0; }
    Item* begin() { return m_items.data(); }
    Item* end() { return begin() + m_size; }
    const Item* begin() const { return m_items.data(); }
    const Item* end() const { return begin() + m_size; }

private:
    std::array<Item, Most> m_items;
    std::size_t m_size = 0;
};

/// A time for which a plate is pressed, or a crumble is broken, in ticks from now.
struct PlatePress {
    PieceIndex plate;
    Tick from;
    Tick to;
};

/// A halt at a place where a ghost is worth standing on.
struct GhostHalt {
    Point feet;
    Tick from;
    Tick to;
    /// Its index in `Landmarks::boardingSpots`.
    std::uint32_t spot;
    /// In tiles: how far a ferry then goes from its shrine, or how high above the step it is.
    int extent;
};

/// What a ghost is going to do that could matter, or what a cast of the memory would do. A search tells
/// states apart by this, and never by the memory itself, which is new in every tick.
struct GhostForecast {
    /// In the order of time.
    FixedList<PlatePress, 8> presses;
    FixedList<GhostHalt, 3> halts;

    bool empty() const { return presses.empty() && halts.empty(); }
    /// What is left of it after so many ticks.
    GhostForecast after(Tick ticks) const;
    /// The ticks until the last press ends, plus those until the last halt ends.
    Tick timeLeft() const;
    /// Hashes which plates are pressed, whether each gets a long press, and which is let go last.
    void hashPressSummary(Hasher& hasher) const;
    /// Hashes the halt that takes its rider furthest.
    void hashBestHalt(Hasher& hasher) const;
    /// Hashes all of it, with times to the nearest `grain` ticks.
    void hashInFull(Hasher& hasher, Tick grain) const;
};

/// One for each ghost of a state, the oldest first.
using GhostForecasts = FixedList<GhostForecast, tuning::kMostGhosts>;

GhostForecasts forecastsOf(const World& world, const Landmarks& landmarks, const State& state);

/// The same for a state that follows `before`, whose forecasts are `known`. It works out only new ghosts'.
GhostForecasts forecastsOf(const World& world, const Landmarks& landmarks, const Run& run, const Run& before,
                           const GhostForecasts& known);

/// The places that a ghost has still to go through, with each halt as one.
class Trajectory {
public:
    struct Stop {
        Point feet;
        Tick from;
        Tick to;
    };

    /// `last` is the age up to which it counts.
    Trajectory(const World& world, const Ghost& ghost, Tick arrival, Tick last);

    void reflect(const Piece& shrine);
    std::span<const Stop> stops() const { return {m_stops.data(), m_size}; }
    const Box& bounds() const { return m_bounds; }
    Box bodyAt(Point feet) const { return m_light.bodyAt(feet); }

private:
    const tuning::ActorTuning& m_light;
    std::array<Stop, tuning::kMemoryTicks> m_stops;
    std::size_t m_size = 0;
    Box m_bounds;
};

/// Forecasts for a cast of the memory, which must not be empty. They leave out the ghost's last stand, which
/// depends on where the cast is made.
class MemoryForecaster {
public:
    MemoryForecaster(const World& world, const Landmarks& landmarks, const State& state);

    GhostForecast plain() const;
    GhostForecast at(PieceIndex shrine);

private:
    const World& m_world;
    const Landmarks& m_landmarks;
    Realm m_realm;
    Ghost m_ghost;
    Trajectory m_whole;
};

} // namespace weaver::proof
