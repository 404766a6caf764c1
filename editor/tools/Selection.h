#pragma once

#include "editor/model/Document.h"

#include <QRectF>

// Edits of entities and patterns together.

namespace weaver {

/// The ids of the selected pieces, without patterns.
std::vector<std::string> selectedIds(const Document& document);
/// The same, and then those of the selected patterns.
std::vector<std::string> selectedIdsWithPatterns(const Document& document);

/// Round its instances, or its origin if it has none.
QRectF boundsOf(const Document& document, const Pattern& pattern);
QRectF boundsOfSelection(const Document& document);
/// What pieces that are not in the level yet are held by: their entities, or else the first pattern's origin.
QRectF gripBoundsOf(std::span<const Entity> entities, std::span<const Pattern> patterns);

/// A mirror that goes without its sources takes its axis half as far, so that its copies go the whole way.
LevelEdit moved(const Level& level, Clipping pieces, QPointF by);

LevelEdit flippedSelection(const Document& document, Qt::Orientation orientation);
LevelEdit alignedSelection(const Document& document, Qt::AlignmentFlag edge);
LevelEdit removedSelection(const Document& document);

/// Where the edit brings the light to a level that has the usual rules, it also sets the light's.
LevelEdit withRulesToSuit(const Document& document, LevelEdit edit);

} // namespace weaver
