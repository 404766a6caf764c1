#pragma once

#include "shared/level/Catalogue.h"
#include "shared/sim/State.h"

#include <QRectF>

#include <optional>

namespace weaver {

/// The mouse as plain values, so that gestures run without a window.
struct Pointer {
    /// In tiles.
    QPointF at;
    /// Locks an axis, or adds to the selection.
    bool shift = false;
    /// Suspends snapping.
    bool ctrl = false;
    /// The size of one screen pixel, in tiles. Handles and the start of a drag are measured in it.
    double pixel = 1.0 / 32;
    /// The part of the level that is on the screen, in tiles. Null if that is not known.
    QRectF view;
    /// The press was of the right button.
    bool right = false;
};

/// The designer's choices that gestures obey.
struct ToolOptions {
    /// In tiles.
    double grid = 1;
    /// The world that is shown, or none for both.
    std::optional<Realm> realm;
    /// The areas of rooms are shown, and can be dragged.
    bool areas = true;
    /// What the terrain tools paint, and how many cells wide they are.
    EntityType ground = EntityType::Platform;
    int brushSize = 1;
    int eraserSize = 4;

    /// The grid, or one pixel of the game while snapping is suspended.
    double stepFor(const Pointer& pointer) const { return pointer.ctrl ? 1.0 / kPixelsPerTile : grid; }
};

} // namespace weaver
