#pragma once

#include "shared/level/Limits.h"
#include "shared/level/Pattern.h"
#include "shared/level/PatternMath.h"

#include <functional>

// The instances of one pattern. Patterns.h expands a whole level; the editor keeps each pattern's apart.

namespace weaver {

using EntityVisitor = std::function<void(const Entity&)>;

/// What a pattern's instances depend on, besides the pattern.
struct PatternContext {
    /// The level's entities, without any instances, in the order of their ids.
    std::span<const Entity> entities;
    Box bounds;
    /// Visits, once each and in any order, at least the entities that overlap the box and `isGround`. They
    /// are the level's own, and the instances of the patterns that come earlier in the PatternPlan.
    std::function<void(const Box&, const EntityVisitor&)> forEachGroundIn;
    /// Returns the instances of the pattern with that id, or none.
    std::function<std::span<const Entity>(std::string_view)> instancesOfPattern;
    /// Stops after so many, for a preview.
    std::size_t most = kMostEntities;
};

/// Whether random patterns keep out of the type, or can drop onto it.
bool isGround(EntityType type);

/// Makes the pattern's instances: fewer than it asks for if they do not fit. An instance's id is the
/// pattern's, `#`, and then a number from 1 or, in a mirror, the source's id.
std::vector<Entity> instancesOf(const Pattern& pattern, const PatternContext& context);

/// All the ground that can change a random pattern lies in this box.
Box groundAreaOf(const Pattern& pattern, const Box& bounds);

/// What the ids of its instances begin with. It has more than one `#` where an entity's id could clash.
std::string instancePrefixOf(const Pattern& pattern, std::span<const Entity> entities);

/// Null if there is none. The entities are in the order of their ids.
const Entity* entityWithId(std::span<const Entity> entities, std::string_view id);

/// The rectangle of that size about that centre. None if it is outside the limits of a level.
std::optional<TileRect> rectAbout(WidePoint centre, WidePoint size);

} // namespace weaver
