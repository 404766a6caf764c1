#pragma once

#include "shared/level/Entity.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace weaver {

enum class PatternKind : std::uint8_t { Ring, Grid, Line, Scatter, Cluster, Mirror };

/// The line that a mirror pattern reflects about.
enum class PatternAxis : std::uint8_t { Upright, Level };

/// A circle that a random pattern keeps out of, in tiles.
struct Exclusion {
    Pair centre;
    double radius = 0;

    bool operator==(const Exclusion&) const = default;
};

/// A rule that stands for many entities. Places are the centres of instances, in tiles. Each kind reads only
/// its own members.
struct Pattern {
    std::string id;
    PatternKind kind = PatternKind::Ring;
    /// What is repeated, with no id and no place. A random pattern chooses among several.
    std::vector<Entity> items;
    int count = 0;
    /// The centre; a line's first place; a grid's top left place; a place on a mirror's axis.
    Pair origin;
    /// Inner and outer. A ring has only the outer.
    Pair radius;
    /// Of a ring's first instance, in degrees.
    double angle = 0;
    /// A line's last place.
    Pair to;
    int columns = 1;
    int rows = 1;
    Pair spacing{1, 1};
    double spread = 0;
    /// From 0, an even scatter, to 1, which thins to nothing at the outer edge.
    double thinning = 0;
    double minSpacing = 0;
    std::vector<Exclusion> exclude;
    /// The least and greatest factor on an item's size.
    Pair size{1, 1};
    bool dropToFloor = false;
    std::uint32_t seed = 0;
    /// The ids that a mirror copies.
    std::vector<std::string> of;
    PatternAxis axis = PatternAxis::Upright;
    std::string note;
    /// The name of its group in the editor's outline, or empty.
    std::string outlineGroup;
    std::vector<UnknownField> unknown;
    std::vector<Comment> comments;

    bool operator==(const Pattern&) const = default;
};

} // namespace weaver
