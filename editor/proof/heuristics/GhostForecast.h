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
    /// In tiles: how far a ferry then goes, or how high above the step it is.
    int extent;
};

/// What a ghost is going to do that could matter, or what a cast of the memory would do. A search tells
/// states apart by this, and never by the memory itself, which is new in every tick.
struct GhostForecast {
    /// In the order of time.
    FixedList<PlatePress, 8> presses;
    FixedList<GhostHalt, 3> halts;

    bool empty() const { return presses.empty() && halts.empty(); }
    /// The ticks until the last press ends, plus those until the last halt ends.
    Tick timeLeft() const;
    /// Hashes which plates are pressed, whether each gets a long press, and which is let go last.
    void hashPressSummary(Hasher& hasher) const;
    /// Hashes the halt that takes its rider furthest.
    void hashBestHalt(Hasher& hasher) const;
    /// Hashes all of it, with times to the nearest `grain` ticks.
    void hashInFull(Hasher& hasher, Tick grain) const;
};

GhostForecast forecastOf(const World& world, const Landmarks& landmarks, const Ghost& ghost, Realm realm);

/// The forecast for a cast of the memory, at that shrine or at kNoPiece. It leaves out the ghost's last
/// stand, which depends on where the cast is made.
GhostForecast forecastOfMemory(const World& world, const Landmarks& landmarks, const State& state,
                               PieceIndex shrine);

} // namespace weaver::proof
