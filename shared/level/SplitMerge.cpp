#include "shared/level/SplitMerge.h"

#include "shared/core/Region.h"
#include "shared/core/Text.h"
#include "shared/level/AxisSpan.h"
#include "shared/level/Limits.h"
#include "shared/level/PieceNames.h"

#include <fmt/core.h>

#include <set>
#include <tuple>

namespace weaver {
namespace {

/// Replaces the piece by those parts, of which the first keeps its id.
void divide(Rejoining& result, const Level& level, Entity piece, std::span<const TileRect> parts)
{
    std::vector<std::string>& heirs = result.heirs[piece.id];
    if (parts.empty())
        result.edit.remove.push_back(piece.id);
    if (piece.type == EntityType::LockedDoor && piece.text(Field::Group).empty() && parts.size() > 1)
        piece.set(Field::Group, piece.id);
    for (const TileRect& part : parts) {
        piece.rect = part;
        if (!heirs.empty()) {
            piece.id = level.newId(piece.type);
            piece.comments.clear();
        }
        heirs.push_back(piece.id);
        result.edit.put.push_back(piece);
    }
}

Rejoining withReferencesPassed(Rejoining result, const Level& level)
{
    LevelProperties properties = level.properties();
    passReferences(properties, level, result.heirs);
    if (properties != level.properties())
        result.edit.properties = std::move(properties);
    return result;
}

/// Adds the part of the rectangle that has that span, unless it is too thin to be a piece.
void addPart(std::vector<TileRect>& parts, TileRect rect, CutAxis axis, AxisSpan span)
{
    setSpan(rect, axis, span);
    if (span.length() >= toMicro(kLeastSize))
        parts.push_back(rect);
}

Error doesNotStretch(const Entity& piece, std::string_view done)
{
    return {fmt::format("{} cannot be {}; only pieces that stretch, such as platforms and doors, can",
                        describeEntity(piece), done)};
}

/// Why the two cannot be parts of one piece, wherever they are.
Result<> areAlike(const Level& level, const Entity& one, const Entity& other)
{
    const auto differ = [&](const std::string& how) {
        return fail({fmt::format("{} and {} {}", describeEntity(one), describeEntity(other), how)});
    };
    if (one.type != other.type)
        return differ("are of different types; give them one type first");
    for (const Field field : specOf(one.type).fields)
        if (field != Field::Note && field != Field::OutlineGroup && one.value(field) != other.value(field))
            return differ(fmt::format("differ in `{}`; make it the same first", specOf(field).name));
    for (const UnknownField& field : other.unknown)
        if (const auto same = std::ranges::find(one.unknown, field.name, &UnknownField::name);
            same != one.unknown.end() && *same != field)
            return differ(fmt::format("differ in {}; make it the same first", mention(field.name)));
    for (const Pattern& mirror : level.properties().patterns)
        if ((std::ranges::count(mirror.of, one.id) == 0) != (std::ranges::count(mirror.of, other.id) == 0))
            return differ(
                fmt::format("are not both copied by {}; mirror both or neither", describePattern(mirror)));
    return {};
}

/// Gives the merged piece what the designer wrote on one of its parts.
void absorb(Entity& merged, const Entity& part, std::set<std::string>& notes)
{
    if (const std::string& note = part.text(Field::Note); !note.empty() && notes.insert(note).second)
        merged.set(Field::Note,
                   merged.text(Field::Note).empty() ? note : merged.text(Field::Note) + "; " + note);
    if (merged.text(Field::OutlineGroup).empty())
        merged.change(Field::OutlineGroup, part.value(Field::OutlineGroup));
    for (const UnknownField& field : part.unknown)
        if (std::ranges::count(merged.unknown, field) == 0)
            merged.unknown.push_back(field);
    // Each goes on a line of its own above the merged piece.
    auto place = merged.comments.begin();
    for (const Comment& comment : part.comments)
        place = std::next(merged.comments.insert(place, Comment{comment.text}));
    for (const CutAxis axis : {CutAxis::Columns, CutAxis::Rows}) {
        const AxisSpan one = spanAlong(merged.rect, axis);
        const AxisSpan other = spanAlong(part.rect, axis);
        setSpan(merged.rect, axis, {std::min(one.from, other.from), std::max(one.to, other.to)});
    }
}

} // namespace

Result<Rejoining> splitPieces(const Level& level, std::span<const std::string> ids, CutAxis axis, double at)
{
    Rejoining result;
    Error reason{"select a piece to split"};
    for (const std::string& id : ids) {
        const Entity& piece = *level.find(id);
        const AxisSpan span = spanAlong(piece.rect, axis);
        std::vector<TileRect> parts;
        addPart(parts, piece.rect, axis, {span.from, toMicro(at)});
        addPart(parts, piece.rect, axis, {toMicro(at), span.to});
        if (!specOf(piece.type).stretches)
            reason = doesNotStretch(piece, "split");
        else if (parts.size() < 2)
            reason = {fmt::format("the line at {} = {} does not cross {}",
                                  axis == CutAxis::Columns ? 'x' : 'y', formatNumber(at),
                                  describeEntity(piece))};
        else
            divide(result, level, piece, parts);
    }
    if (result.heirs.empty())
        return fail(reason);
    if (level.entities().size() + result.heirs.size() > kMostEntities)
        return fail({fmt::format("the level would have more than {} pieces", kMostEntities)});
    return withReferencesPassed(std::move(result), level);
}

Rejoining carveHole(const Level& level, const TileRect& hole)
{
    using enum CutAxis;
    const AxisSpan holeColumns = spanAlong(hole, Columns);
    const AxisSpan holeRows = spanAlong(hole, Rows);
    Rejoining result;
    for (const Entity& piece : level.entities()) {
        const AxisSpan columns = spanAlong(piece.rect, Columns);
        const AxisSpan rows = spanAlong(piece.rect, Rows);
        if (!columns.overlaps(holeColumns) || !rows.overlaps(holeRows) || !specOf(piece.type).stretches ||
            piece.type == EntityType::MovingPlatform)
            continue;
        std::vector<TileRect> parts;
        addPart(parts, piece.rect, Columns, {columns.from, holeColumns.from});
        addPart(parts, piece.rect, Columns, {holeColumns.to, columns.to});
        TileRect middle = piece.rect;
        setSpan(middle, Columns,
                {std::max(columns.from, holeColumns.from), std::min(columns.to, holeColumns.to)});
        if (middle.w >= kLeastSize) {
            addPart(parts, middle, Rows, {rows.from, holeRows.from});
            addPart(parts, middle, Rows, {holeRows.to, rows.to});
        }
        divide(result, level, piece, parts);
    }
    return withReferencesPassed(std::move(result), level);
}

Result<Rejoining> mergePieces(const Level& level, std::span<const std::string> ids)
{
    if (ids.size() < 2)
        return fail({"select two or more pieces to merge"});
    std::vector<const Entity*> parts;
    for (const std::string& id : ids)
        parts.push_back(level.find(id));
    std::ranges::sort(parts, {},
                      [](const Entity* part) { return std::tie(part->rect.y, part->rect.x, part->id); });
    std::ranges::stable_partition(parts, [](const Entity* part) { return !isGeneratedId(part->id); });

    const Entity& first = *parts.front();
    if (!specOf(first.type).stretches)
        return fail(doesNotStretch(first, "merged"));
    Rejoining result;
    Entity merged = first;
    std::set<std::string> notes{first.text(Field::Note)};
    std::vector<Box> boxes{first.rect.box()};
    for (const Entity* part : std::span{parts}.subspan(1)) {
        if (Result<> alike = areAlike(level, first, *part); !alike)
            return fail(alike.error());
        absorb(merged, *part, notes);
        boxes.push_back(part->rect.box());
        result.edit.remove.push_back(part->id);
        result.heirs[part->id] = {first.id};
    }
    if (std::max(merged.rect.w, merged.rect.h) > kMostTilesPerSide)
        return fail({fmt::format("a piece may be at most {} tiles long", kMostTilesPerSide)});
    if (const Region gaps = Region{merged.rect.box()} - Region{std::move(boxes)}; !gaps.empty())
        return fail({fmt::format("together they must fill a rectangle, but they leave a gap at {}, {}",
                                 formatNumber(toTiles(gaps.boxes().front().left)),
                                 formatNumber(toTiles(gaps.boxes().front().top)))});
    // Splitting gave a locked door its own id as a group.
    const auto sharesGroup = [&](const Entity& other) {
        return other.text(Field::Group) == first.id && other.id != first.id &&
               !result.heirs.contains(other.id);
    };
    if (merged.text(Field::Group) == first.id && std::ranges::none_of(level.entities(), sharesGroup))
        merged.unset(Field::Group);
    result.heirs[first.id] = {first.id};
    result.edit.put.push_back(std::move(merged));
    return withReferencesPassed(std::move(result), level);
}

} // namespace weaver
