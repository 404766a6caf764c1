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
    case ToolKind::Place:
        break;
    }
    const bool stretches = stamp.entities.size() == 1 && specOf(stamp.entities.front().type).stretches;
    return stamp.name + (stretches ? ": drag out a rectangle, or click." : ": click to place.") +
           " Esc: back to Select.";
}

std::optional<Handle> Tool::handleUnder(const Document& document, const ToolOptions& options,
                                        const Pointer& pointer) const
{
    auto handle = handleAt(document, options, pointer);
    // While placing, a press beside the last piece starts the next one.
    if (handle && handle->kind == HandleKind::Resize && kind != ToolKind::Select)
        return std::nullopt;
    return handle;
}

std::unique_ptr<Gesture> Tool::begin(Document& document, const ToolOptions& options,
                                     const Pointer& pointer) const
{
    if (const auto handle = handleUnder(document, options, pointer))
        return beginHandleDrag(document, options, pointer, *handle);
    if (kind == ToolKind::Place)
        return beginPlace(document, options, pointer, stamp, Placing::DrawOut);

    const std::vector<Row> under = pickAt(document, options, pointer);
    if (kind == ToolKind::Link)
        for (const Row row : under)
            if (specOf(document.entity(row).type).linkRole != LinkRole::None)
                return beginLink(document, options, pointer, row);
    return under.empty() ? beginMarquee(document, options, pointer)
                         : beginMove(document, options, pointer, under);
}

} // namespace weaver
