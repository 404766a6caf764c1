#pragma once

#include "editor/model/PlaceIndex.h"
#include "shared/level/LevelEdit.h"

#include <map>

namespace weaver {

class GroundIndex;
struct PatternContext;

/// The instances of one pattern.
struct PatternYield {
    std::vector<Entity> entities;
    /// The extent of each entity: see extentOf.
    std::vector<Box> extents;
    /// The bounds of all the extents, and of all the rectangles. Both are undefined if there is no entity.
    Box extent;
    Box bounds;
    std::uint64_t wanted = 0;
    /// To keep a drag quick, this large pattern has been expanded only in part, or not again since the drag
    /// began.
    bool provisional = false;

    bool fallsShort() const { return !provisional && entities.size() < wanted; }
};

/// The instances of a level's patterns. It follows the level's edits, and expands again only the patterns
/// that an edit can have changed. The level and the index must outlive it.
class Instances {
public:
    Instances(const Level& level, const PlaceIndex& places) : m_level(level), m_places(places) {}

    /// Marks the patterns that a change has made out of date, without expanding them. `inverse` undoes the
    /// change.
    void follow(const Change& change, const LevelEdit& inverse);
    /// Expands the patterns that are out of date. Call it before any function below. While `hurried`, large
    /// patterns are left provisional.
    void update(bool hurried);

    /// Empty for an id that is not a pattern's.
    const PatternYield& of(std::string_view patternId) const;
    /// The number of instances that all the patterns ask for.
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
        /// The pattern as it was when it was last expanded.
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
