#pragma once

#include "editor/model/Document.h"
#include "editor/tools/Pointer.h"

#include <QRectF>

namespace weaver {

/// Whether it is neither hidden, nor locked, nor in the world that is not shown.
bool isPickable(const Document& document, const ToolOptions& options, const Entity& entity);

/// What is under the pointer, smallest first. Where nothing is, what is within a few pixels.
std::vector<Row> pickAt(const Document& document, const ToolOptions& options, const Pointer& pointer);

/// What a marquee touches, in rising order.
std::vector<Row> pickIn(const Document& document, const ToolOptions& options, const QRectF& area);

std::vector<Row> pickAll(const Document& document, const ToolOptions& options);

/// An entity, or else a pattern.
struct Pick {
    Row row = kNoRow;
    std::string pattern;
};

/// As pickAt, with the patterns that have an instance or their origin there.
std::vector<Pick> picksAt(const Document& document, const ToolOptions& options, const Pointer& pointer);

/// The ids of the patterns that have an instance or their origin in the area, or anywhere.
std::vector<std::string> pickPatternsIn(const Document& document, const ToolOptions& options,
                                        const std::optional<QRectF>& area);

enum class Selecting : std::uint8_t { Only, Toggle };

bool isSelected(const Document& document, const Pick& pick);
void select(Document& document, const Pick& pick, Selecting how);

} // namespace weaver
