#include "editor/tools/Picking.h"

#include "editor/tools/Placement.h"
#include "shared/sim/Shapes.h"

namespace weaver {

bool isPickable(const Document& document, const ToolOptions& options, const Entity& entity)
{
    return !document.has(Mark::Hidden, entity) && !document.has(Mark::Locked, entity) &&
           (!options.realm || existsIn(entity, *options.realm));
}

std::vector<Row> pickAt(const Document& document, const ToolOptions& options, const Pointer& pointer)
{
    const double slop = 3 * pointer.pixel;
    std::vector<Row> near =
        pickIn(document, options, QRectF{pointer.at, pointer.at}.adjusted(-slop, -slop, slop, slop));
    const auto misses = [&](Row row) { return !rectOf(document.entity(row)).contains(pointer.at); };
    if (!std::ranges::all_of(near, misses))
        std::erase_if(near, misses);
    std::ranges::stable_sort(near, {}, [&](Row row) {
        const TileRect& rect = document.entity(row).rect;
        return rect.w * rect.h;
    });
    return near;
}

std::vector<Row> pickIn(const Document& document, const ToolOptions& options, const QRectF& area)
{
    std::vector<Row> rows = document.places().rowsIn(boxOf(area));
    std::erase_if(rows, [&](Row row) {
        const Entity& entity = document.entity(row);
        return !rectOf(entity).intersects(area) || !isPickable(document, options, entity);
    });
    return rows;
}

std::vector<Row> pickAll(const Document& document, const ToolOptions& options)
{
    std::vector<Row> rows;
    for (Row row = 0; row < document.level().entities().size(); ++row)
        if (isPickable(document, options, document.entity(row)))
            rows.push_back(row);
    return rows;
}

} // namespace weaver
