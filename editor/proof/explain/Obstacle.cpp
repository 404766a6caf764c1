#include "editor/proof/explain/Obstacle.h"

#include "shared/core/Text.h"
#include "shared/sim/Solids.h"

#include <queue>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace weaver::proof {
namespace {

std::string inTiles(std::int64_t units)
{
    return formatNumber(std::round(static_cast<double>(units) * 10 / kUnitsPerTile) / 10);
}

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
    const Unit drop = arc.dropAfter(tuning::kJumpGraceTicks);
    const int withGrace = up + drop < arc.rise() ? tuning::kJumpGraceTicks + arc.ticksToSink(-up - drop) : 0;
    return std::int64_t{std::max(withGrace, arc.ticksToSink(-up))} * arc.run();
}

/// Tells a real wall from the depths of spikes, which are wall cells too.
bool isInSolid(const World& world, Point feet, Actor actor)
{
    const Box body = Box::standingAt(feet, tuning::of(actor).width, tuning::of(actor).height);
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
    const Point up{0, -tuning::of(actor).height / 2};
    PieceIndex found = kNoPiece;
    if (!tuning::of(actor).isShadow)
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
            // The nearer of two like tries is the one that a designer has in mind.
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
    const Box sole = Box::standingAt({feet.centre().x, feet.bottom}, tuning::of(actor).width, 1);
    world.spatialIndex().forEachIn(sole.grown(tuning::of(actor).height), [&](PieceIndex index) {
        const Piece& piece = world.piece(index);
        if (piece.has(trait::kMoves) ? found == kNoPiece
                                     : piece.has(trait::kSolid | trait::kLedge) && piece.box.overlaps(sole))
            found = index;
    });
    return found;
}

Explanation describeShortfall(const ReachModel& model, const Shortfall& shortfall, PieceIndex target)
{
    const World& world = model.world();
    const Arc& arc = model.space(shortfall.actor).arc();
    const tuning::ActorTuning& body = tuning::of(shortfall.actor);
    const std::string actor = describeActor(shortfall.actor);
    std::string subject = describePiece(world, target);
    Explanation why{.entities = {world.entity(target).id}};
    if (shortfall.shadowWall != kNoPiece) {
        why.entities.push_back(world.entity(shortfall.shadowWall).id);
        why.text = fmt::format("Shadow Wall `{}` keeps {} from {}", why.entities.back(), actor, subject);
        return why;
    }

    if (shortfall.wallHeight > 0) {
        why.text = fmt::format("{} is behind a wall {} tiles high and {} rises {}", subject,
                               inTiles(shortfall.wallHeight), actor, inTiles(arc.rise()));
        return why;
    }

    const bool isTarget = shortfall.cell == kNoCell;
    const Box& box = world.piece(target).box;
    const PieceIndex step = isTarget ? kNoPiece : pieceUnder(world, shortfall.to, shortfall.actor);
    if (step != kNoPiece)
        why.entities.push_back(world.entity(step).id);
    if (!isTarget && (step == kNoPiece || world.piece(step).box.top != box.bottom ||
                      !world.piece(step).box.sharesColumns(box)))
        subject = fmt::format("on the way to {}, {}", subject,
                              step == kNoPiece ? "a floor" : describePiece(world, step));

    const Unit up = shortfall.from.bottom - shortfall.to.bottom;
    if (up <= arc.rise())
        why.text = fmt::format("{} is across a gap of {} tiles and {} clears {}", subject,
                               inTiles(gapBetween(shortfall.from, shortfall.to) + body.width), actor,
                               inTiles(longestJump(arc, up) + body.width));
    else if (isTarget)
        why.text =
            fmt::format("{} is {} tiles up and {} reaches {}", subject,
                        inTiles(shortfall.from.top - box.bottom), actor, inTiles(arc.rise() + body.height));
    else
        why.text = fmt::format("{} is {} tiles up and {} rises {}", subject, inTiles(up), actor,
                               inTiles(arc.rise()));
    return why;
}

} // namespace

Explanation explainDistance(const ReachModel& model, const ReachableSet& reached, PieceIndex target,
                            std::uint8_t actors, Budget& budget)
{
    const World& world = model.world();
    std::vector<Shortfall> shortfalls;
    std::string who;
    bool walledOff = true;
    bool spiked = false;
    for (const Actor actor : world.actors()) {
        if ((actors & bitOf(actor)) == 0)
            continue;
        const bool isLast = actors < 2 * bitOf(actor);
        who += fmt::format("{}{}", who.empty() ? "" : isLast ? " and " : ", ", describeActor(actor));
        // Nothing but solids and ledges stops one that ghosts may carry.
        if (reached.mayBeCarried(actor))
            continue;
        const Box feet = feetOverlapping(world.piece(target).box, actor);
        if (auto floors = floorsAround(world, model.space(actor), reached, feet, false)) {
            walledOff = false;
            addShortfalls(model, model.space(actor), reached, feet, std::move(*floors), shortfalls);
        } else if (floorsAround(world, model.space(actor), reached, feet, true)) {
            spiked = true;
        }
    }
    if (!shortfalls.empty())
        return describeShortfall(model, chooseShortfall(shortfalls, reached, target, budget), target);
    const std::string name = describePiece(world, target);
    if (walledOff && spiked)
        return {fmt::format("{} is behind spikes that {} cannot pass", name, who), {world.entity(target).id}};
    return {walledOff ? fmt::format("{} is walled off from {}", name, who)
                      : fmt::format("no run, jump or drop brings {} to {}", who, name),
            {world.entity(target).id}};
}

} // namespace weaver::proof
