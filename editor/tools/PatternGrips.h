#pragma once

#include "editor/tools/Pointer.h"
#include "shared/level/Pattern.h"

#include <QString>

namespace weaver {

enum class GripKind : std::uint8_t {
    Origin, ///< Moves the whole pattern.
    Start,  ///< The ends of a line.
    End,
    Inner,
    Outer, ///< Also a ring's radius and a cluster's spread.
    Angle,
    Spacing,
    Extent, ///< A grid's columns and rows.
    Turn,   ///< Whether a mirror's axis is upright or level.
    CircleCentre,
    CircleRim,
};

/// One thing about a pattern that can be dragged.
struct Grip {
    GripKind kind = GripKind::Origin;
    /// In tiles.
    QPointF at;
    /// Which exclusion.
    std::size_t circle = 0;
};

/// `pixel` is the size of a screen pixel, in tiles.
std::vector<Grip> gripsOf(const Pattern& pattern, double pixel);

/// The one that sizes a pattern of that kind while it is first drawn out.
GripKind sizingGripOf(PatternKind kind);

/// The pattern with that grip taken to a place. An exclusion that is shrunk to nothing is removed.
Pattern withGripAt(Pattern pattern, const Grip& grip, const ToolOptions& options, const Pointer& to);

/// "Radius", for an undo step.
QString nameOf(GripKind kind, PatternKind pattern);
/// What the grip is set to, for a label: "Radius 3".
QString readingOf(const Pattern& pattern, const Grip& grip);

} // namespace weaver
