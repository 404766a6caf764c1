#include "editor/tools/Tool.h"

#include "editor/tools/Picking.h"

namespace weaver {

QString Tool::hint() const
{
    switch (kind) {
    case ToolKind::Select:
        return "Drag to move or select. Ctrl: no snapping. Shift: one axis. Space: pan.";
    case ToolKind::Link:
        return "Drag from a switch, plate or key to its door.";
    case ToolKind::Cut:
        return "Drag a grid line right or down to insert columns or rows, and left or up to delete them.";
    case ToolKind::Area:
        return "Drag out the room's area. Esc: back to Select.";
    case ToolKind::Terrain:
        return hintOf(terrain);
    case ToolKind::Place:
        break;
    }
    if (stamp.kind == StampKind::Room)
        return stamp.name + ": click on a floor to insert the room there." +
               (stamp.needs.isEmpty() ? "" : " It needs " + stamp.needs + '.') + " Esc: back to Select.";
    if (stamp.kind == StampKind::Pattern)
        return stamp.name +
               (stamp.patterns.front().kind == PatternKind::Mirror
                    ? ": select pieces, then click for an upright axis, or drag sideways for a level one."
                    : ": drag it out, or click. The inspector sets what it repeats.");
    const bool stretches = stamp.entities.size() == 1 && specOf(stamp.entities.front().type).stretches;
    return stamp.name + (stretches ? ": drag out a rectangle, or click." : ": click to place.") +
           " Esc: back to Select.";
}

bool Tool::takes(const Handle& handle) const
{
    if (kind == ToolKind::Cut || kind == ToolKind::Terrain)
        return false;
    if (kind == ToolKind::Area || handle.kind == HandleKind::Area)
        return kind == ToolKind::Select;
    // While placing, a press beside the last piece starts the next one.
    return kind == ToolKind::Select || (handle.kind != HandleKind::Resize &&
                                        handle.kind != HandleKind::Grip && stamp.kind == StampKind::Pieces);
}

std::optional<Handle> Tool::handleUnder(const Document& document, const ToolOptions& options,
                                        const Pointer& pointer) const
{
    const auto handle = handleAt(document, options, pointer);
    return handle && takes(*handle) ? handle : std::nullopt;
}

std::unique_ptr<Gesture> Tool::begin(Document& document, const ToolOptions& options,
                                     const Pointer& pointer) const
{
    if (kind == ToolKind::Terrain)
        return beginTerrain(document, options, pointer, terrain);
    if (const auto handle = handleUnder(document, options, pointer))
        return beginHandleDrag(document, options, pointer, *handle);
    if (kind == ToolKind::Cut)
        return beginCut(document, options, pointer);
    if (const auto room = document.selectedRoom(); room && kind == ToolKind::Area)
        return beginAreaDraw(document, options, pointer, *room);
    // A mirror needs its sources first, so until then a press selects.
    const auto lacksSources = [&] {
        const Pattern pattern = patternToPlace(document, stamp);
        return pattern.kind == PatternKind::Mirror && (pattern.of.empty() || pointer.shift);
    };
    if (kind == ToolKind::Place && !(stamp.kind == StampKind::Pattern && lacksSources()))
        return beginPlace(document, options, pointer, stamp, Placing::DrawOut);

    if (kind == ToolKind::Link)
        for (const Row row : pickAt(document, options, pointer))
            if (specOf(document.entity(row).type).linkRole != LinkRole::None)
                return beginLink(document, options, pointer, row);
    const std::vector<Pick> under = picksAt(document, options, pointer);
    return under.empty() ? beginMarquee(document, options, pointer)
                         : beginMove(document, options, pointer, under);
}

} // namespace weaver
