#include "editor/tools/Selection.h"

#include "editor/tools/Arrange.h"
#include "editor/tools/PatternEdits.h"
#include "editor/tools/Placement.h"
#include "shared/level/References.h"

namespace weaver {
namespace {

QRectF tileAbout(Pair centre)
{
    return {centre.first - 0.5, centre.second - 0.5, 1, 1};
}

/// How far a mirror's axis goes for its copies to go `by`, when its sources stay.
QPointF axisShiftOf(const Pattern& mirror, QPointF by)
{
    return mirror.axis == PatternAxis::Upright ? QPointF{by.x() / 2, by.y()} : QPointF{by.x(), by.y() / 2};
}

} // namespace

std::vector<std::string> selectedIds(const Document& document)
{
    std::vector<std::string> ids;
    ids.reserve(document.selectionSize());
    for (const Row row : document.selection())
        ids.push_back(document.entity(row).id);
    return ids;
}

std::vector<std::string> selectedIdsWithPatterns(const Document& document)
{
    std::vector<std::string> ids = selectedIds(document);
    ids.insert(ids.end(), document.selectedPatterns().begin(), document.selectedPatterns().end());
    return ids;
}

QRectF boundsOf(const Document& document, const Pattern& pattern)
{
    const PatternYield& yield = document.instances().of(pattern.id);
    return yield.entities.empty() ? tileAbout(pattern.origin) : rectOf(yield.bounds);
}

QRectF boundsOfSelection(const Document& document)
{
    QRectF bounds;
    for (const Row row : document.selection())
        bounds |= rectOf(document.entity(row));
    for (const std::string& id : document.selectedPatterns())
        bounds |= boundsOf(document, *findPattern(document.level(), id));
    return bounds;
}

QRectF gripBoundsOf(std::span<const Entity> entities, std::span<const Pattern> patterns)
{
    return entities.empty() && !patterns.empty() ? tileAbout(patterns.front().origin) : boundsOf(entities);
}

LevelEdit moved(const Level& level, Clipping pieces, QPointF by)
{
    std::unordered_set<std::string> going;
    if (std::ranges::count(pieces.patterns, PatternKind::Mirror, &Pattern::kind) > 0) {
        for (const Entity& entity : pieces.entities)
            going.insert(entity.id);
        for (const Pattern& pattern : pieces.patterns)
            going.insert(pattern.id);
    }
    for (Pattern& pattern : pieces.patterns) {
        const bool alone =
            pattern.kind == PatternKind::Mirror &&
            std::ranges::none_of(pattern.of, [&](const std::string& id) { return going.contains(id); });
        const QPointF shift = alone ? axisShiftOf(pattern, by) : by;
        pattern = movedPattern(std::move(pattern), shift);
    }
    return withPatterns(moved(std::move(pieces.entities), by), level, std::move(pieces.patterns));
}

LevelEdit flippedSelection(const Document& document, Qt::Orientation orientation)
{
    const QRectF bounds = boundsOfSelection(document);
    Clipping pieces = document.selected();
    for (Pattern& pattern : pieces.patterns)
        pattern = flippedPattern(std::move(pattern), orientation, bounds.center());
    return withPatterns(flipped(std::move(pieces.entities), orientation, bounds), document.level(),
                        std::move(pieces.patterns));
}

LevelEdit alignedSelection(const Document& document, Qt::AlignmentFlag edge)
{
    const QRectF bounds = boundsOfSelection(document);
    Clipping pieces = document.selected();
    for (Pattern& pattern : pieces.patterns) {
        const QPointF by = shiftToAlign(boundsOf(document, pattern), bounds, edge);
        const QPointF shift = pattern.kind == PatternKind::Mirror ? axisShiftOf(pattern, by) : by;
        pattern = movedPattern(std::move(pattern), shift);
    }
    return withPatterns(aligned(std::move(pieces.entities), edge, bounds), document.level(),
                        std::move(pieces.patterns));
}

namespace {

/// The edit, with what it deletes also taken out of the rooms' starts. A start that names a missing piece
/// would keep its room from being proved.
LevelEdit withStartsMended(LevelEdit edit, const Level& level, std::span<const std::string> patterns)
{
    if (std::ranges::none_of(level.properties().rooms,
                             [](const Room& room) { return room.start.has_value(); }))
        return edit;
    Heirs gone;
    for (const auto& ids : {std::span<const std::string>{edit.remove}, patterns})
        for (const std::string& id : ids)
            gone.try_emplace(id);
    if (!edit.properties)
        edit.properties = level.properties();
    for (Room& room : edit.properties->rooms) {
        if (!room.start || *room.start == Snapshot{})
            continue;
        passReferences(*room.start, level, gone);
        if (*room.start == Snapshot{})
            room.start.reset();
    }
    return edit;
}

} // namespace

LevelEdit removedSelection(const Document& document)
{
    LevelEdit edit;
    for (const Row row : document.selection())
        edit.remove.push_back(document.entity(row).id);
    const std::span<const std::string> patterns = document.selectedPatterns();
    return withStartsMended(
        withoutPatterns(std::move(edit), document.level(), {patterns.begin(), patterns.end()}),
        document.level(), patterns);
}

LevelEdit withRulesToSuit(const Document& document, LevelEdit edit)
{
    const Rules suited = defaultRules(edit.put);
    const Rules& now = document.level().properties().rules;
    if (suited == Rules{} || now != Rules{.actors = now.actors, .unknown = now.unknown} ||
        document.holds(EntityType::Light))
        return edit;
    if (!edit.properties)
        edit.properties = document.level().properties();
    edit.properties->rules.hearts = suited.hearts;
    edit.properties->rules.mirrorWorld = suited.mirrorWorld;
    return edit;
}

} // namespace weaver
