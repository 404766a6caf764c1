#pragma once

#include "editor/tools/Gesture.h"
#include "editor/tools/Handles.h"
#include "editor/tools/Picking.h"

#include <memory>

// The gestures that tools begin. Each has a file of its own.

namespace weaver {

/// A press on pieces, `under` the pointer smallest first: a click selects or cycles, and a drag moves.
std::unique_ptr<Gesture> beginMove(Document& document, const ToolOptions& options, const Pointer& pointer,
                                   const std::vector<Pick>& under);

/// A press on nothing.
std::unique_ptr<Gesture> beginMarquee(Document& document, const ToolOptions& options, const Pointer& pointer);

/// A press on a handle of any kind.
std::unique_ptr<Gesture> beginHandleDrag(Document& document, const ToolOptions& options,
                                         const Pointer& pointer, const Handle& handle);

/// A press on a grip of the one selected pattern.
std::unique_ptr<Gesture> beginGripDrag(Document& document, const ToolOptions& options, const Pointer& pointer,
                                       const Grip& grip);

/// A press on the name tag of a room's area, or on one of its handles. It selects the room.
std::unique_ptr<Gesture> beginAreaDrag(Document& document, const ToolOptions& options, const Pointer& pointer,
                                       const Handle& handle);

/// A drag that draws out the area of that room, from its first cell to its last.
std::unique_ptr<Gesture> beginAreaDraw(Document& document, const ToolOptions& options, const Pointer& pointer,
                                       std::size_t room);

/// A drag from a trigger to a door, or the other way.
std::unique_ptr<Gesture> beginLink(Document& document, const ToolOptions& options, const Pointer& pointer,
                                   Row from);

/// A drag of a grid line, which inserts or deletes columns or rows.
std::unique_ptr<Gesture> beginCut(Document& document, const ToolOptions& options, const Pointer& pointer);

enum class StampKind : std::uint8_t {
    Pieces,  ///< One fresh entity, or a prefab.
    Pattern, ///< One fresh pattern.
    Room,    ///< A template, for which the level is cut open.
};

/// What to place, with a name for the undo step.
struct Stamp {
    QString name;
    std::vector<Entity> entities;
    std::vector<Pattern> patterns;
    StampKind kind = StampKind::Pieces;
    /// What a room needs the level to have, or nothing.
    QString needs;

    bool operator==(const Stamp&) const = default;
};

struct LevelTemplate;

Stamp stampOf(EntityType type);
Stamp stampOf(PatternKind kind);
Stamp stampOf(const LevelTemplate& room);

/// What a click there would add, for a preview.
std::vector<Entity> previewOf(const Document& document, const ToolOptions& options, const Pointer& pointer,
                              const Stamp& stamp);

/// The pattern of a pattern's stamp. A mirror takes the selection as its sources.
Pattern patternToPlace(const Document& document, const Stamp& stamp);
/// That pattern, moved under the pointer, on the grid.
Pattern patternUnder(Pattern fresh, const ToolOptions& options, const Pointer& pointer);

/// Where a room's entrance goes: the column nearest the pointer, on the floor there.
QPointF shiftOfRoom(const Document& document, const Pointer& pointer);

/// How far to move entities with these bounds to put them under the pointer, on the grid.
QPointF shiftToPointer(const QRectF& bounds, const ToolOptions& options, const Pointer& pointer);

enum class Placing : std::uint8_t {
    Carry,   ///< The pieces follow the pointer.
    DrawOut, ///< A pattern, or one piece that stretches, is drawn out from the press; anything else is
             ///< carried.
};

std::unique_ptr<Gesture> beginPlace(Document& document, const ToolOptions& options, const Pointer& pointer,
                                    const Stamp& stamp, Placing placing);

/// What `beginPlace` begins for the other kinds of stamp.
std::unique_ptr<Gesture> beginPlacePattern(Document& document, const ToolOptions& options,
                                           const Pointer& pointer, const Stamp& stamp, Placing placing);
std::unique_ptr<Gesture> beginInsertRoom(Document& document, const ToolOptions& options,
                                         const Pointer& pointer, const Stamp& stamp);

} // namespace weaver
