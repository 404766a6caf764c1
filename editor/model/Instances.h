#pragma once

#include "editor/model/PlaceIndex.h"
#include "shared/level/LevelEdit.h"

#include <map>

namespace weaver {

class GroundIndex;
struct PatternContext;

/// What one pattern makes.
struct PatternYield {
    std::vector<Entity> entities;
    /// Of each entity: see extentOf.
    std::vector<Box> extents;
    /// Round all the extents, and round all the rectangles. Both mean nothing if there is no entity.
    Box extent;
    Box bounds;
    std::uint64_t wanted = 0;
    /// A gesture is under way and the pattern is large, so this is only its start, or is out of date.
    bool provisional = false;

    bool fallsShort() const { return !provisional && entities.size() < wanted; }
};

/// The instances of a level's patterns. It follows the level's edits, and expands again only the patterns
/// that an edit can have changed. The level and the index must outlive it.
class Instances {
public:
    Instances(const Level& level, const PlaceIndex& places) : m_level(level), m_places(places) {}

    /// Only notes what is out of date. `inverse` is the edit that undoes the change.
    void follow(const Change& change, const LevelEdit& inverse);
    /// Call it before anything below. While `hurried`, large patterns are left provisional.
    void update(bool hurried);

    /// Empty for an id that is not a pattern's.
    const PatternYield& of(std::string_view patternId) const;
    /// What all the patterns together ask for.
    std::uint64_t wanted() const;
    /// The first instances of a pattern that is not in the level yet.
    std::vector<Entity> preview(const Pattern& pattern) const;

    /// Calls `visit(entity)` for each instance of that pattern whose extent overlaps `area`.
    template <class Visit>
    void forEachIn(std::string_view patternId, const Box& area, Visit visit) const
    {
        const PatternYield& yield = of(patternId);
        if (yield.extent.overlaps(area))
            for (std::size_t index = 0; index < yield.extents.size(); ++index)
                if (yield.extents[index].overlaps(area))
                    visit(yield.entities[index]);
    }

    /// The same, for every pattern.
    template <class Visit>
    void forEachIn(const Box& area, Visit visit) const
    {
        for (const auto& [id, entry] : m_entries)
            forEachIn(id, area, visit);
    }

private:
    struct Entry {
        /// What the yield was made from.
        Pattern pattern;
        PatternYield yield;
        /// It, or something that it mirrors, has changed.
        bool changed = true;
        bool groundChanged = false;
    };

    void noteGround(const Box& area);
    PatternContext contextWith(GroundIndex& earlier) const;

    const Level& m_level;
    const PlaceIndex& m_places;
    std::map<std::string, Entry, std::less<>> m_entries;
    std::vector<std::string> m_order;
    bool m_outdated = true;
    bool m_anyProvisional = false;
};

} // namespace weaver
