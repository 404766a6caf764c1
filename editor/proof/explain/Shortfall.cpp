#include "editor/proof/explain/Shortfall.h"

#include "shared/sim/Solids.h"

#include <queue>

#include <algorithm>

namespace weaver::proof {
namespace {

/// A floor that an actor cannot come to, or the target itself, and the likeliest place to try it from.
struct Shortfall {
    Actor actor = Actor::Aria;
    Box from;
    Box to;
    /// kNoCell for the target.
    CellIndex cell = kNoCell;
    /// What is between the two, if a jump would otherwise do.
    PieceIndex shadowWall = kNoPiece;
    /// How far a wall between the two rises above `from`, if that is too far to jump.
    Unit wallHeight = 0;
    /// By how much the jump falls short.
    std::int64_t miss = std::numeric_limits<std::int64_t>::max();
};

Unit gapBetween(const Box& one, const Box& other)
{
    return std::max({0, other.left - one.right, one.left - other.right});
}

/// How far the feet get sideways, with all the jump's grace, to come down that much higher.
std::int64_t longestJump(const Arc& arc, Unit up)
{
    const Unit drop = arc.dropAfter(arc.graceTicks());
    const int withGrace = up + drop < arc.rise() ? arc.graceTicks() + arc.ticksToSink(-up - drop) : 0;
    return std::int64_t{std::max(withGrace, arc.ticksToSink(-up))} * arc.run();
}

/// Tells a real wall from the depths of spikes, which are wall cells too.
bool isInSolid(const World& world, Point feet, Actor actor)
{
    const Box body = world.tuningOf(actor).bodyAt(feet);
    bool found = false;
    world.spatialIndex().forEachIn(body, [&](PieceIndex index) {
        const Piece& piece = world.piece(index);
        found = found || (piece.has(solidityFor(actor)) && piece.box.overlaps(body));
    });
    return found;
}

/// The first cell to that side, along the bottom row of `from`, that is not deep in spikes.
CellIndex cellPastSpikes(const World& world, const ConfigSpace& space, const Cell& from, int side)
{
    for (const Cell* cell = &from;;) {
        const Point next{side < 0 ? cell->box.left - 1 : cell->box.right, from.floorRow()};
        const CellIndex index = space.cellAt(next);
        cell = &space.cell(index);
        if (!cell->wall || std::abs(next.x) >= kFarOut || isInSolid(world, next, space.actor()))
            return index;
    }
}

/// The height above `from` of the first wall on the way to `to` that is too high to jump, or 0.
Unit wallBetween(const World& world, const ConfigSpace& space, const Box& from, const Box& to)
{
    constexpr int kMostSlabs = 64;
    const bool rightwards = from.right <= to.left;
    const Unit apex = from.top - space.arc().rise();
    Unit x = rightwards ? from.right : from.left - 1;
    for (int slab = 0; slab < kMostSlabs && (rightwards ? x < to.left : x >= to.right); ++slab) {
        const Cell& cell = space.cell(space.cellAt({x, apex}));
        if (cell.wall && cell.box.bottom >= std::max(from.bottom, to.bottom) &&
            isInSolid(world, {x, apex}, space.actor()))
            return from.bottom - cell.box.top;
        x = rightwards ? cell.box.right : cell.box.left - 1;
    }
    return 0;
}

/// The floors that the actor does not reach and that open air joins to the target, nearest to it first. None
/// if that air nowhere meets the actor's. With `pastSpikes`, spikes count as air.
std::optional<std::vector<CellIndex>> floorsAround(const World& world, const ConfigSpace& space,
                                                   const ReachableSet& reached, const Box& target,
                                                   bool pastSpikes)
{
    std::vector<bool> seen(space.cells().size());
    // Each with the number of cells in a row, up to it, that the actor stands in. A few are crossed, as the
    // air between the rungs of a tower belongs to the floor under it.
    constexpr int kMostCrossed = 4;
    std::queue<std::pair<CellIndex, int>> cells;
    int crossed = 0;
    bool meets = false;
    const auto visit = [&](CellIndex index) {
        if (seen[index] || space.cell(index).wall)
            return;
        seen[index] = true;
        const bool isReached = reached.highestRowIn(space.actor(), index) != kFarOut;
        meets = meets || isReached;
        if (const int run = reached.mayStandIn(space.actor(), index) ? crossed + 1 : 0; run <= kMostCrossed)
            cells.emplace(index, run);
    };
    for (CellIndex index = 0; index < space.cells().size(); ++index)
        if (space.cell(index).box.overlaps(target))
            visit(index);

    std::vector<CellIndex> floors;
    for (; !cells.empty(); cells.pop()) {
        const CellIndex index = cells.front().first;
        crossed = cells.front().second;
        const Cell& cell = space.cell(index);
        if ((cell.floor || cell.swept) && crossed == 0)
            floors.push_back(index);
        if (cell.box.top > -kFarOut)
            visit(index - 1);
        if (cell.box.bottom < kFarOut)
            visit(index + 1);
        for (CellIndex beside : {cell.left, cell.right})
            for (bool more = beside != kNoCell; more;
                 more = space.cell(beside++).box.bottom < cell.box.bottom)
                visit(beside);
        if (pastSpikes && cell.dangerous && cell.box.bottom < kFarOut)
            for (const int side : {-1, 1})
                visit(cellPastSpikes(world, space, cell, side));
    }
    return meets ? std::optional{floors} : std::nullopt;
}

PieceIndex shadowWallBetween(const World& world, const Box& from, const Box& to, Actor actor)
{
    const Point up{0, -world.tuningOf(actor).height / 2};
    PieceIndex found = kNoPiece;
    if (actor != Actor::Shadow)
        world.spatialIndex().forEachIn(from.united(to).swept(up), [&](PieceIndex index) {
            const Piece& piece = world.piece(index);
            if (piece.type == EntityType::ShadowWall && crosses(from.feet() + up, to.feet() + up, piece.box))
                found = std::min(found, index);
        });
    return found;
}

/// Adds a shortfall for the target and for each of the floors, where one can be told.
void addShortfalls(const ReachModel& model, const ConfigSpace& space, const ReachableSet& reached,
                   const Box& target, std::vector<CellIndex> floors, std::vector<Shortfall>& shortfalls)
{
    constexpr std::size_t kMostCompared = 1000;
    const auto away = [&](const Box& box) {
        return std::int64_t{gapBetween(box, target)} + std::abs(box.bottom - target.bottom);
    };
    const auto rowOf = [](const Cell& cell, bool highest) {
        const Unit row = cell.swept && highest ? cell.box.top : cell.floorRow();
        return Box{cell.box.left, row, cell.box.right, row + 1};
    };
    std::vector<Box> stands;
    for (CellIndex index = 0; index < space.cells().size(); ++index)
        if (reached.mayStandIn(space.actor(), index))
            stands.push_back(rowOf(space.cell(index), true));
    std::ranges::stable_sort(stands, {}, away);
    stands.resize(std::min(stands.size(), kMostCompared));
    floors.resize(std::min(floors.size(), kMostCompared));
    floors.push_back(kNoCell);

    const Arc& arc = space.arc();
    for (const CellIndex cell : floors) {
        Shortfall best{.actor = space.actor(), .cell = cell};
        best.to = cell == kNoCell
                      ? target
                      : rowOf(space.cell(cell),
                              !space.cell(cell).floor && space.cell(cell).box.height() <= 3 * kUnitsPerTile);
        for (const Box& from : stands) {
            const Unit up = from.bottom - best.to.bottom;
            const Unit gap = gapBetween(from, best.to);
            const std::int64_t tooHigh = std::max(0, up - arc.rise());
            const std::int64_t tooFar =
                std::max<std::int64_t>(0, gap - longestJump(arc, std::min(up, arc.rise())));
            // Of two similar jumps, the nearer is the one that a designer has in mind.
            std::int64_t miss = tooHigh + tooFar + (gap + std::abs(up)) / 2;
            if (miss >= best.miss)
                continue;
            const Unit height = tooHigh > 0 ? 0 : wallBetween(model.world(), space, from, best.to);
            const PieceIndex wall =
                tooHigh + tooFar > 0 ? kNoPiece : shadowWallBetween(model.world(), from, best.to, best.actor);
            if (wall == kNoPiece)
                miss += std::max(0, height - arc.rise());
            if (miss < best.miss && (tooHigh + tooFar + height > 0 || wall != kNoPiece))
                best = {best.actor, from, best.to, cell, wall, height, miss};
        }
        if (best.from != Box{})
            shortfalls.push_back(best);
    }
}

/// The least shortfall whose floor would lead on to the target, or else the least of all.
const Shortfall& chooseShortfall(std::vector<Shortfall>& shortfalls, const ReachableSet& reached,
                                 PieceIndex target, Budget& budget)
{
    constexpr int kMostTried = 12;
    std::ranges::stable_sort(shortfalls, {}, &Shortfall::miss);
    ReachableSet supposed = reached;
    int tried = 0;
    for (const Shortfall& shortfall : shortfalls) {
        if (shortfall.cell == kNoCell)
            return shortfall;
        if (supposed.mayStandIn(shortfall.actor, shortfall.cell))
            continue;
        supposed.assumeStandsIn(shortfall.actor, shortfall.cell);
        if (++tried > kMostTried || !supposed.expand(budget, false))
            break;
        if ((supposed.touchers(target) & bitOf(shortfall.actor)) != 0)
            return shortfall;
    }
    return shortfalls.front();
}

PieceIndex pieceUnder(const World& world, const Box& feet, Actor actor)
{
    PieceIndex found = kNoPiece;
    const Box sole = Box::standingAt({feet.centre().x, feet.bottom}, world.tuningOf(actor).width, 1);
    world.spatialIndex().forEachIn(sole.grown(world.tuningOf(actor).height), [&](PieceIndex index) {
        const Piece& piece = world.piece(index);
        if (piece.has(trait::kMoves) ? found == kNoPiece
                                     : piece.has(trait::kSolid | trait::kLedge) && piece.box.overlaps(sole))
            found = index;
    });
    return found;
}

Obstacle obstacleOf(const ReachModel& model, const Shortfall& shortfall, PieceIndex target)
{
    const World& world = model.world();
    const Arc& arc = model.space(shortfall.actor).arc();
    const tuning::ActorTuning& body = world.tuningOf(shortfall.actor);
    Obstacle obstacle{ObstacleKind::ShadowWall, target,         bitOf(shortfall.actor),
                      shortfall.shadowWall,     shortfall.from, shortfall.to};
    const auto measured = [&](ObstacleKind kind, std::int64_t needed, std::int64_t possible) {
        obstacle.kind = kind;
        obstacle.needed = needed;
        obstacle.possible = possible;
        return obstacle;
    };
    if (shortfall.shadowWall != kNoPiece)
        return obstacle;
    if (shortfall.wallHeight > 0)
        return measured(ObstacleKind::Wall, shortfall.wallHeight, arc.rise());

    const bool isTarget = shortfall.cell == kNoCell;
    const Box& box = world.piece(target).box;
    if (!isTarget) {
        const PieceIndex floor = pieceUnder(world, shortfall.to, shortfall.actor);
        obstacle.blocker = floor;
        obstacle.isOnTheWay = floor == kNoPiece || world.piece(floor).box.top != box.bottom ||
                              !world.piece(floor).box.sharesColumns(box);
    }
    const Unit up = shortfall.from.bottom - shortfall.to.bottom;
    if (up <= arc.rise())
        return measured(ObstacleKind::Gap, gapBetween(shortfall.from, shortfall.to) + body.width,
                        longestJump(arc, up) + body.width);
    return isTarget
               ? measured(ObstacleKind::HighTarget, shortfall.from.top - box.bottom, arc.rise() + body.height)
               : measured(ObstacleKind::HighFloor, up, arc.rise());
}

} // namespace

Obstacle findTerrainObstacle(const ReachModel& model, const ReachableSet& reached, PieceIndex target,
                             std::uint8_t actors, Budget& budget)
{
    const World& world = model.world();
    std::vector<Shortfall> shortfalls;
    ObstacleKind kind = ObstacleKind::WalledOff;
    for (const Actor actor : world.actors()) {
        // Only solids and ledges stop an actor that ghosts may carry.
        if ((actors & bitOf(actor)) == 0 || reached.mayBeCarried(actor))
            continue;
        const ConfigSpace& space = model.space(actor);
        const Box feet = feetOverlapping(world, world.piece(target).box, actor);
        if (auto floors = floorsAround(world, space, reached, feet, false)) {
            kind = ObstacleKind::NoJump;
            addShortfalls(model, space, reached, feet, std::move(*floors), shortfalls);
        } else if (kind == ObstacleKind::WalledOff && floorsAround(world, space, reached, feet, true)) {
            kind = ObstacleKind::Spikes;
        }
    }
    return shortfalls.empty()
               ? Obstacle{kind, target, actors}
               : obstacleOf(model, chooseShortfall(shortfalls, reached, target, budget), target);
}

} // namespace weaver::proof
