#pragma once

#include "editor/model/Document.h"
#include "shared/qt/QtText.h"

#include <QString>

// How the editor names things to the designer.

namespace weaver {

/// "Door", "Ring", "3 pieces" or "2 patterns".
QString nameOfSelection(const Document& document);

/// "Ring".
QString labelOf(PatternKind kind);
/// "Ring: Shard", "Mirror", or with a name "halo (Ring: Shard)".
QString captionOf(const Pattern& pattern);
/// "8 instances", or "Only 12 of 30 fit".
QString summaryOf(const Pattern& pattern, const PatternYield& yield);

/// "Door a", "Sign "Jump"", just "Platform", or with a name "gate (Door a)".
QString captionOf(const Entity& entity);

/// For a list: the designer's name for it, or else what and where it is: "Plate at 6, 7".
QString captionOfId(const Level& level, const std::string& id);

/// "4, 2.5", with that separator.
QString numberPair(double first, double second, const QString& separator = ", ");

/// "1 piece", "2 pieces".
QString counted(std::size_t count, const QString& noun);

/// "12.5 s".
QString secondsOf(Tick ticks);

/// For Document::apply: steps with this name merge only while the same patterns are selected.
QString mergeKeyFor(const Document& document, QString name);

} // namespace weaver
