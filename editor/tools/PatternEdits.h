#pragma once

#include "editor/model/Document.h"

#include <QRectF>

// Edits of patterns. A pattern is part of a level's properties, so each of these replaces those.

namespace weaver {

inline QPointF pointOf(Pair pair)
{
    return {pair.first, pair.second};
}

inline Pair pairOf(QPointF point)
{
    return {point.x(), point.y()};
}

/// A pattern of shards about the middle of the first tile, at a size that shows what it does. It has no id.
Pattern freshPattern(PatternKind kind);
/// An id such as "ring-k3x9p2m7qa" that the level does not have.
std::string newPatternId(const Level& level, PatternKind kind);

/// The nearest pattern that a file can hold: within the limits, and with no float noise.
Pattern legalPattern(Pattern pattern);
Pattern movedPattern(Pattern pattern, QPointF by);
/// Reflected about the line through `middle`. A random one keeps its seed, so only its circles are reflected.
Pattern flippedPattern(Pattern pattern, Qt::Orientation orientation, QPointF middle);
Pattern rerolled(Pattern pattern);
/// With one more circle to keep out of, unless it has all that it may.
Pattern withExclusion(Pattern pattern);

/// Adds the patterns to the edit. Each replaces the one with its id.
LevelEdit withPatterns(LevelEdit edit, const Level& level, std::vector<Pattern> patterns);

/// Adds to the edit that these patterns go, and that mirrors forget them and the entities that it removes.
/// A mirror that is left with nothing goes too.
LevelEdit withoutPatterns(LevelEdit edit, const Level& level, std::vector<std::string> ids);

/// Turns the patterns into plain entities, which keep their ids, so replays and rooms still fit.
LevelEdit brokenUp(const Document& document, std::span<const Pattern> patterns);

/// Replaces the entities, which must not be actors, with a pattern that repeats the first. A random one
/// chooses among them all.
LevelEdit repeatedAs(const Level& level, std::vector<Entity> entities, PatternKind kind);

/// Why the level could not be saved after an edit of its patterns, or nothing.
std::string obstacleTo(const Level& level, const LevelEdit& edit);

} // namespace weaver
