#include "shared/level/CutPieces.h"

#include "shared/level/Limits.h"

namespace weaver {
namespace {

/// A centre is counted twice as finely as an edge, so that it is whole.
constexpr Micro kCentreStepsPerTile = 2 * kMicroPerOne;

Micro travelAlong(const Entity& piece, CutAxis axis)
{
    return toMicro(piece.pair(Field::Travel).*halfAlong(axis));
}

AxisSpan sweptSpanOf(const Entity& piece, CutAxis axis)
{
    const AxisSpan body = spanAlong(piece.rect, axis);
    const Micro travel = travelAlong(piece, axis);
    return {body.from + std::min<Micro>(travel, 0), body.to + std::max<Micro>(travel, 0)};
}

void cutStretchingPiece(const Cut& cut, Entity& piece)
{
    const AxisSpan old = sweptSpanOf(piece, cut.axis);
    const AxisSpan swept = afterCut(cut, old);
    if (swept == old)
        return;
    const Micro travel = travelAlong(piece, cut.axis);
    const Micro size =
        travel == 0 ? swept.length() : std::min(spanAlong(piece.rect, cut.axis).length(), swept.length());
    const Micro from = travel < 0 ? swept.to - size : swept.from;
    setSpan(piece.rect, cut.axis, {from, from + size});
    if (travel != 0) {
        Pair way = piece.pair(Field::Travel);
        way.*halfAlong(cut.axis) = fromMicro(travel < 0 ? size - swept.length() : swept.length() - size);
        piece.change(Field::Travel, way);
    }
}

void cutRigidPiece(const Cut& cut, Entity& piece)
{
    const AxisSpan body = spanAlong(piece.rect, cut.axis);
    const Micro centre = body.from + body.to;
    const Micro newCentre = cut.moved(centre, kCentreStepsPerTile);
    if (const Micro shift = (newCentre - centre) / 2; shift != 0)
        setSpan(piece.rect, cut.axis, {body.from + shift, body.to + shift});
    if (cut.axis == CutAxis::Columns && specOf(piece.type).has(Field::Patrol)) {
        const auto end = [&](double offset) {
            return fromMicro((cut.moved(centre + 2 * toMicro(offset), kCentreStepsPerTile) - newCentre) / 2);
        };
        const Pair patrol = piece.pair(Field::Patrol);
        piece.change(Field::Patrol, Pair{end(patrol.first), end(patrol.second)});
    }
}

/// Cuts `count` evenly spaced instances of the item, whose centres are `centres.from` to `centres.to`.
AxisSpan cutEvenRun(const Cut& cut, AxisSpan centres, std::int64_t count, Entity& item)
{
    double& side = cut.axis == CutAxis::Columns ? item.rect.w : item.rect.h;
    const Micro size = toMicro(side);
    if (!specOf(item.type).stretches || centres.length() > (count - 1) * size) {
        AxisSpan moved{cut.moved(centres.from, kMicroPerOne), cut.moved(centres.to, kMicroPerOne)};
        // An end that is deleted stops with its instance just inside what is left.
        if (cut.deletes(centres.from, kMicroPerOne))
            moved.from = std::min(moved.to, moved.from + size / 2);
        if (cut.deletes(centres.to, kMicroPerOne))
            moved.to = std::max(moved.from, moved.to - size / 2);
        return moved;
    }
    const Micro start = centres.from - size / 2;
    const AxisSpan old{start, start + centres.length() + size};
    const AxisSpan body = afterCut(cut, old);
    const Micro growth = roundedQuotient(body.length() - old.length(), count);
    const Micro path = std::max<Micro>(0, centres.length() + (count - 1) * growth);
    const Micro newSize = std::max(toMicro(kLeastSize), path > 0 ? size + growth : body.length());
    side = fromMicro(newSize);
    return {body.from + newSize / 2, body.from + newSize / 2 + path};
}

void cutLine(const Cut& cut, Pattern& line)
{
    double& from = line.origin.*halfAlong(cut.axis);
    double& to = line.to.*halfAlong(cut.axis);
    double& least = from <= to ? from : to;
    double& most = from <= to ? to : from;
    const AxisSpan centres = cutEvenRun(cut, {toMicro(least), toMicro(most)},
                                        from == to ? 1 : std::max(line.count, 1), line.items.front());
    least = fromMicro(centres.from);
    most = fromMicro(centres.to);
}

void cutGrid(const Cut& cut, Pattern& grid)
{
    double& first = grid.origin.*halfAlong(cut.axis);
    double& spacing = grid.spacing.*halfAlong(cut.axis);
    const std::int64_t gaps = (cut.axis == CutAxis::Columns ? grid.columns : grid.rows) - 1;
    const AxisSpan old{toMicro(first), toMicro(first) + gaps * toMicro(spacing)};
    const AxisSpan centres = cutEvenRun(cut, old, spacing == 0 ? 1 : gaps + 1, grid.items.front());
    first = fromMicro(centres.from);
    if (gaps > 0)
        spacing = fromMicro(toMicro(spacing) + roundedQuotient(centres.length() - old.length(), gaps));
}

/// Where the axis of a mirror goes, if it lies along the cut.
Micro mirrorAxisAfter(const Cut& cut, Micro axis, std::span<const Entity> copies)
{
    Micro moved = cut.moved(axis, kMicroPerOne);
    Micro farthest = -1;
    for (const Entity& copy : copies) {
        const AxisSpan span = spanAlong(copy.rect, cut.axis);
        const Micro reach = std::max(span.to - axis, axis - span.from);
        if (reach <= farthest)
            continue;
        Entity first{.type = copy.type};
        Entity last{.type = copy.type};
        setSpan(first.rect, cut.axis, {axis - reach, axis - reach + span.length()});
        setSpan(last.rect, cut.axis, {axis + reach - span.length(), axis + reach});
        if (isDeletedBy(cut, first) || isDeletedBy(cut, last))
            continue;
        farthest = reach;
        moved = (spanAlong(afterCut(cut, first).rect, cut.axis).from +
                 spanAlong(afterCut(cut, last).rect, cut.axis).to) /
                2;
    }
    return moved;
}

} // namespace

AxisSpan afterCut(const Cut& cut, AxisSpan span)
{
    return {cut.moved(span.from, kMicroPerOne),
            span.to <= cut.at * kMicroPerOne ? span.to : cut.moved(span.to, kMicroPerOne)};
}

bool isDeletedBy(const Cut& cut, const Entity& piece)
{
    if (cut.count >= 0)
        return false;
    if (specOf(piece.type).stretches)
        return afterCut(cut, sweptSpanOf(piece, cut.axis)).length() < toMicro(kLeastSize);
    const AxisSpan body = spanAlong(piece.rect, cut.axis);
    return cut.deletes(body.from + body.to, kCentreStepsPerTile);
}

Entity afterCut(const Cut& cut, Entity piece)
{
    if (specOf(piece.type).stretches)
        cutStretchingPiece(cut, piece);
    else
        cutRigidPiece(cut, piece);
    return piece;
}

Pattern afterCut(const Cut& cut, Pattern pattern, std::span<const Entity> instances)
{
    const auto move = [&](Pair& place) {
        double& half = place.*halfAlong(cut.axis);
        half = fromMicro(cut.moved(toMicro(half), kMicroPerOne));
    };
    const bool axisAlongCut = (pattern.axis == PatternAxis::Upright) == (cut.axis == CutAxis::Columns);
    if (pattern.kind == PatternKind::Line && !pattern.items.empty()) {
        cutLine(cut, pattern);
    } else if (pattern.kind == PatternKind::Grid && !pattern.items.empty()) {
        cutGrid(cut, pattern);
    } else if (pattern.kind == PatternKind::Mirror && axisAlongCut) {
        double& axis = pattern.origin.*halfAlong(cut.axis);
        axis = fromMicro(mirrorAxisAfter(cut, toMicro(axis), instances));
    } else {
        move(pattern.origin);
    }
    for (Exclusion& circle : pattern.exclude)
        move(circle.centre);
    return pattern;
}

Point afterCuts(std::span<const Cut> cuts, Point place)
{
    for (const Cut& cut : cuts) {
        Unit& half = cut.axis == CutAxis::Columns ? place.x : place.y;
        half = static_cast<Unit>(cut.moved(half, kUnitsPerTile));
    }
    return place;
}

void cutPlacesOf(Snapshot& state, std::span<const Cut> cuts, const Level& before, const Level& after)
{
    const auto move = [&](Point& place) { place = afterCuts(cuts, place); };
    const auto moveX = [&](Unit& x) { x = afterCuts(cuts, {x, 0}).x; };
    for (auto& [id, actor] : state.actors)
        move(actor.feet);
    for (auto& [id, lantern] : state.lanterns) {
        moveX(lantern.x);
        if (lantern.mode != LanternMode::Patrol)
            moveX(lantern.lastSeenX);
    }
    if (state.shadowThrow)
        move(state.shadowThrow->centre);
    std::ranges::for_each(state.memory, move);
    for (SavedGhost& ghost : state.ghosts)
        std::ranges::for_each(ghost.path, move);

    std::vector<SavedCrack> cracks;
    for (SavedCrack& crack : state.cracks) {
        const Entity* old = before.find(crack.id);
        const Entity* now = after.find(crack.id);
        if (old != nullptr && now != nullptr) {
            const Box from = old->rect.box();
            const Box to = now->rect.box();
            Point tile{from.left + crack.column * kUnitsPerTile, from.top + crack.row * kUnitsPerTile};
            const auto deletesTile = [&](const Cut& cut) {
                return cut.deletes(cut.axis == CutAxis::Columns ? tile.x : tile.y, kUnitsPerTile);
            };
            if (std::ranges::any_of(cuts, deletesTile))
                continue;
            move(tile);
            crack.column = (tile.x - to.left) / kUnitsPerTile;
            crack.row = (tile.y - to.top) / kUnitsPerTile;
        }
        cracks.push_back(std::move(crack));
    }
    state.cracks = std::move(cracks);
}

} // namespace weaver
