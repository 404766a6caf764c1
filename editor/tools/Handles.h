#pragma once

#include "editor/model/Document.h"
#include "editor/tools/PatternGrips.h"
#include "editor/tools/Pointer.h"

namespace weaver {

enum class HandleKind : std::uint8_t {
    Resize,   ///< Moves `edges` of the rectangle.
    Offset,   ///< The far end of a travel.
    SpanFrom, ///< One end of a patrol.
    SpanTo,
    Link, ///< Dragged to another piece, it links the two.
    Grip, ///< Of the selected pattern. It has no row.
    Area, ///< Moves `edges` of the area of `room`, or with no edges the whole area. It has no row.
};

/// A point on the canvas by which one thing about an entity or a pattern is dragged.
struct Handle {
    HandleKind kind = HandleKind::Resize;
    Row row = kNoRow;
    /// In tiles.
    QPointF at;
    Qt::Edges edges;
    Field field = Field::Note;
    Grip grip;
    std::size_t room = 0;
};

/// The handles that show now, all made from the catalogue: those of a lone selected entity or pattern, and
/// the link handle of each trigger or door at the pointer.
std::vector<Handle> handlesShown(const Document& document, const ToolOptions& options,
                                 const Pointer& pointer);

/// The nearest of them that the pointer is on, or else the name tag of a room.
std::optional<Handle> handleAt(const Document& document, const ToolOptions& options, const Pointer& pointer);

/// The eight handles round a rectangle, with no row.
std::vector<Handle> resizeHandlesOf(const QRectF& rect, double pixel);

/// The rectangle with those edges moved and snapped. It stays at least one `step` wide and high.
QRectF withEdgesMoved(QRectF rect, Qt::Edges edges, QPointF by, double step);

/// Where an entity's link handle is: a little above it.
QPointF linkHandleOf(const Entity& entity, double pixel);

} // namespace weaver
