#include "editor/tools/Picking.h"

#include "editor/tools/PatternEdits.h"
#include "editor/tools/Placement.h"
#include "shared/core/StableSort.h"
#include "shared/sim/Shapes.h"

#include <QLineF>

namespace weaver {
namespace {

/// In screen pixels.
constexpr double kOriginRadius = 9;

bool isPickable(const Document& document, const Pattern& pattern)
{
    return !document.has(Mark::Hidden, pattern.id) && !document.has(Mark::Locked, pattern.id);
}

/// The area of the smallest of its instances that is shown and meets `area`.
std::optional<double> smallestIn(const Document& document, const ToolOptions& options, const Pattern& pattern,
                                 const QRectF& area)
{
    std::optional<double> least;
    document.instances().forEachIn(pattern.id, boxOf(area).grown(1), [&](const Entity& instance) {
        const double size = instance.rect.w * instance.rect.h;
        if (rectOf(instance).intersects(area) && (!options.realm || existsIn(instance, *options.realm)))
            least = std::min(size, least.value_or(size));
    });
    return least;
}

/// Whether `meets(rect)` holds for its rectangle or, if it is an actor, for its body, which may be larger.
template <class Meets>
bool isHit(const Document& document, const Entity& entity, Meets meets)
{
    return meets(rectOf(entity)) ||
           (specOf(entity.type).isActor &&
            meets(rectOf(shapeOf(entity, document.level().properties().rules.actors))));
}

template <class Value>
void toggle(std::vector<Value>& values, const Value& value)
{
    if (std::erase(values, value) == 0)
        values.push_back(value);
}

} // namespace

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
    const auto misses = [&](Row row) {
        return !isHit(document, document.entity(row),
                      [&](const QRectF& rect) { return rect.contains(pointer.at); });
    };
    if (!std::ranges::all_of(near, misses))
        std::erase_if(near, misses);
    stableSort(near, {}, [&](Row row) {
        const TileRect& rect = document.entity(row).rect;
        return rect.w * rect.h;
    });
    return near;
}

std::vector<Row> pickIn(const Document& document, const ToolOptions& options, const QRectF& area)
{
    const Unit largestBody = toUnits(std::max(specOf(Figure::Width).most, specOf(Figure::Height).most));
    std::vector<Row> rows = document.places().rowsIn(boxOf(area).grown(largestBody));
    std::erase_if(rows, [&](Row row) {
        const Entity& entity = document.entity(row);
        return !isHit(document, entity, [&](const QRectF& rect) { return rect.intersects(area); }) ||
               !isPickable(document, options, entity);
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

std::vector<Pick> picksAt(const Document& document, const ToolOptions& options, const Pointer& pointer)
{
    std::vector<std::pair<double, Pick>> sized;
    for (const Row row : pickAt(document, options, pointer))
        sized.emplace_back(document.entity(row).rect.w * document.entity(row).rect.h, Pick{row});
    for (const Pattern& pattern : document.level().properties().patterns) {
        if (!isPickable(document, pattern))
            continue;
        if (QLineF{pointOf(pattern.origin), pointer.at}.length() < kOriginRadius * pointer.pixel)
            sized.emplace_back(0, Pick{.pattern = pattern.id});
        else if (const auto size =
                     smallestIn(document, options, pattern, {pointer.at, QSizeF{1, 1} * pointer.pixel}))
            sized.emplace_back(*size, Pick{.pattern = pattern.id});
    }
    stableSort(sized, {}, &std::pair<double, Pick>::first);
    std::vector<Pick> picks;
    picks.reserve(sized.size());
    for (auto& [size, pick] : sized)
        picks.push_back(std::move(pick));
    return picks;
}

std::vector<std::string> pickPatternsIn(const Document& document, const ToolOptions& options,
                                        const std::optional<QRectF>& area)
{
    std::vector<std::string> ids;
    for (const Pattern& pattern : document.level().properties().patterns)
        if (isPickable(document, pattern) && (!area || area->contains(pointOf(pattern.origin)) ||
                                              smallestIn(document, options, pattern, *area)))
            ids.push_back(pattern.id);
    return ids;
}

bool isSelected(const Document& document, const Pick& pick)
{
    return pick.row != kNoRow ? document.isSelected(pick.row)
                              : std::ranges::binary_search(document.selectedPatterns(), pick.pattern);
}

void select(Document& document, const Pick& pick, Selecting how)
{
    std::vector<Row> rows;
    std::vector<std::string> patterns;
    if (how == Selecting::Toggle) {
        rows.assign(document.selection().begin(), document.selection().end());
        patterns.assign(document.selectedPatterns().begin(), document.selectedPatterns().end());
    }
    if (pick.row != kNoRow)
        toggle(rows, pick.row);
    else
        toggle(patterns, pick.pattern);
    document.select(std::move(rows), std::move(patterns));
}

} // namespace weaver
