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

} // namespace weaver
