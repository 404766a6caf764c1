#pragma once

#include "editor/tools/Gesture.h"
#include "editor/tools/Handles.h"

#include <memory>

// The gestures that tools begin. Each has a file of its own.

namespace weaver {

/// A press on pieces, `under` the pointer smallest first: a click selects or cycles, and a drag moves.
std::unique_ptr<Gesture> beginMove(Document& document, const ToolOptions& options, const Pointer& pointer,
                                   const std::vector<Row>& under);

/// A press on nothing.
std::unique_ptr<Gesture> beginMarquee(Document& document, const ToolOptions& options, const Pointer& pointer);

/// A press on a handle of any kind.
std::unique_ptr<Gesture> beginHandleDrag(Document& document, const ToolOptions& options,
                                         const Pointer& pointer, const Handle& handle);

/// A drag from a trigger to a door, or the other way.
std::unique_ptr<Gesture> beginLink(Document& document, const ToolOptions& options, const Pointer& pointer,
                                   Row from);

/// Pieces to place, with a name for the undo step: one fresh entity, or a prefab.
struct Stamp {
    QString name;
    std::vector<Entity> entities;
};

Stamp stampOf(EntityType type);

/// How far to move entities with these bounds to put them under the pointer, on the grid.
QPointF shiftToPointer(const QRectF& bounds, const ToolOptions& options, const Pointer& pointer);

enum class Placing : std::uint8_t {
    Carry,   ///< The pieces follow the pointer.
    DrawOut, ///< One piece that stretches is drawn out from the press; anything else is carried.
};

std::unique_ptr<Gesture> beginPlace(Document& document, const ToolOptions& options, const Pointer& pointer,
                                    const Stamp& stamp, Placing placing);

} // namespace weaver
