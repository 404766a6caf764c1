#pragma once

#include "editor/proof/reach/Zones.h"

#include <map>

namespace weaver::proof {

/// Finds the area that each lantern may ever be in. A lantern keeps to its floor and stops at a wall, but
/// walks out through whatever closes around it.
class LanternRanges {
public:
    struct Range {
        /// It holds the lantern's whole body.
        Box box;
        /// Whether a solid may close around it.
        bool mayBeEnclosed = false;
        /// How many earlier lanterns had the same range.
        int sharers = 0;
    };

    /// `realms` are the worlds that may be showing.
    LanternRanges(const World& world, Realms realms) : m_world(world), m_realms(realms) {}

    /// It may be too small if the budget runs out.
    Range of(const Piece& lantern, Budget& budget);
    /// Whether a solid may be around a lantern that starts at `home` and keeps to `area`.
    bool mayBeEnclosedIn(const Box& area, const Box& home) const;

private:
    /// The range, and the stretch of floor within it.
    using Walk = std::pair<Range, Box>;

    bool isAlwaysSolid(const Piece& piece) const;
    Walk walkFrom(const Box& home, bool stopsAtWalls, Budget& budget) const;

    const World& m_world;
    Realms m_realms;
    /// By the row and the right end of the floor.
    std::map<std::pair<Unit, Unit>, Walk> m_walks;
};

} // namespace weaver::proof
