#pragma once

#include "editor/tools/Gestures.h"
#include "editor/tools/TerrainTools.h"

namespace weaver {

enum class ToolKind : std::uint8_t { Select, Link, Place, Area, Cut, Terrain };

/// What a press on the canvas means.
struct Tool {
    ToolKind kind = ToolKind::Select;
    /// What the Place tool places.
    Stamp stamp;
    TerrainTool terrain = TerrainTool::Brush;

    /// One line on how to use it.
    QString hint() const;
    /// Whether a press on that handle drags it.
    bool takes(const Handle& handle) const;
    /// The handle that a press would take.
    std::optional<Handle> handleUnder(const Document& document, const ToolOptions& options,
                                      const Pointer& pointer) const;
    std::unique_ptr<Gesture> begin(Document& document, const ToolOptions& options,
                                   const Pointer& pointer) const;
};

} // namespace weaver
