#pragma once

#include "editor/tools/Handles.h"

// The parts of a room's area that a press takes: its name tag, and the handles of the selected room. The rest
// of an area takes no press, so the pieces in it are selected as ever.

namespace weaver {

/// Where the room's name is shown, in tiles: at the top left of what is in view of its area. Empty if the
/// room has no area in view.
QRectF nameTagOf(const Room& room, const Pointer& pointer);

/// Those that resize the selected room's area. There are none while a piece is selected.
std::vector<Handle> areaHandles(const Document& document, const ToolOptions& options, const Pointer& pointer);

/// The handle that moves the area whose name tag is under the pointer.
std::optional<Handle> nameTagAt(const Document& document, const ToolOptions& options, const Pointer& pointer);

} // namespace weaver
