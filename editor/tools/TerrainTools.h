#pragma once

#include "editor/tools/Gesture.h"

#include <memory>

namespace weaver {

enum class TerrainTool : std::uint8_t { Brush, Eraser, Line, Rectangle, Fill };

/// In cells.
constexpr int kMostBrushSize = 64;

QString hintOf(TerrainTool tool);

/// Whether a press would erase: always with the eraser, and with any tool by Ctrl or the right button.
bool erasesWith(TerrainTool tool, const Pointer& pointer);

/// The cells that a press would take first, in units. A cell is a step of the grid, but a whole tile for
/// ledges, spikes and crumble.
Region tipOf(TerrainTool tool, const ToolOptions& options, const Pointer& pointer);

/// The cells that the tip passes over between two places. They are joined side to side, however far apart the
/// places are.
Region sweepOf(TerrainTool tool, const ToolOptions& options, const Pointer& pointer, QPointF to);

/// A stroke in the world that is shown. The level follows it as it is drawn.
std::unique_ptr<Gesture> beginTerrain(Document& document, const ToolOptions& options, const Pointer& pointer,
                                      TerrainTool tool);

} // namespace weaver
