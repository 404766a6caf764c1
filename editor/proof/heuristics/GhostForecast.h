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

/// A plate that is pressed, or a crumble that is broken, from and to so many ticks from now.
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
    /// Its index among the level's boardingSpots.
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
    /// Until the last press ends, and the last halt is left, added up.
    Tick timeLeft() const;
    /// Adds which plates, whether each gets a long press, and which is let go last.
    void hashPressSummary(Hasher& hasher) const;
    /// Adds the halt that takes its rider furthest.
    void hashBestHalt(Hasher& hasher) const;
    /// Adds all of it, with times to the nearest `grain` ticks.
    void hashInFull(Hasher& hasher, Tick grain) const;
};

GhostForecast forecastOf(const World& world, const Landmarks& landmarks, const Ghost& ghost, Realm realm);

/// Of the places that the memory holds, less the stand at the end: that depends on where the cast is made.
/// `shrine` may be kNoPiece.
GhostForecast forecastOfMemory(const World& world, const Landmarks& landmarks, const State& state,
                               PieceIndex shrine);

} // namespace weaver::proof
