#include "editor/proof/Obstacle.h"

#include "shared/core/Text.h"
#include "shared/sim/Names.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace weaver::proof {
namespace {

std::string inTiles(std::int64_t units)
{
    return formatNumber(std::round(static_cast<double>(units) * 10 / kUnitsPerTile) / 10);
}

/// Where an actor can be, and the nearest thing on the way to the target that it cannot come to.
struct Shortfall {
    Actor actor = Actor::Aria;
    Box from;
    Box to;
    bool isTarget = false;
    /// By how much the jump falls short, and a little for how far the target still is.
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

/// The floors that the actor does not reach and that open air joins to the target, nearest to it first. None
/// if that air nowhere meets the actor's.
std::optional<std::vector<Box>> floorsAround(const Space& space, const Flood& flood, const Box& target)
{
    std::vector<bool> seen(space.cells().size());
    std::vector<CellIndex> cells;
    bool meets = false;
    const auto visit = [&](CellIndex index) {
        if (seen[index] || space.cell(index).wall)
            return;
        seen[index] = true;
        const bool reached = flood.highestRowIn(space.actor(), index) != kFarOut;
        meets = meets || reached;
        if (!reached || !flood.mayStandIn(space.actor(), index))
            cells.push_back(index);
    };
    for (CellIndex index = 0; index < space.cells().size(); ++index)
        if (space.cell(index).box.overlaps(target))
            visit(index);

    std::vector<Box> floors;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const CellIndex index = cells[next];
        const Cell& cell = space.cell(index);
        if (cell.floor || cell.swept)
            floors.push_back({cell.box.left, cell.floorRow(), cell.box.right, cell.box.bottom});
        if (cell.box.top > -kFarOut)
            visit(index - 1);
        if (cell.box.bottom < kFarOut)
            visit(index + 1);
        for (CellIndex beside : {cell.left, cell.right})
            for (bool more = beside != kNoCell; more;
                 more = space.cell(beside++).box.bottom < cell.box.bottom)
                visit(beside);
    }
    return meets ? std::optional{floors} : std::nullopt;
}

void findShortfall(const Space& space, const Flood& flood, const Box& target, std::vector<Box> floors,
                   Shortfall& best)
{
    constexpr std::size_t kMostCompared = 1500;
    const auto away = [&](const Box& box) {
        return std::int64_t{gapBetween(box, target)} + std::abs(box.bottom - target.bottom);
    };
    std::vector<Box> stands;
    for (CellIndex index = 0; index < space.cells().size(); ++index) {
        const Cell& cell = space.cell(index);
        const Unit row = cell.swept ? cell.box.top : cell.floorRow();
        if (flood.mayStandIn(space.actor(), index))
            stands.push_back({cell.box.left, row, cell.box.right, row + 1});
    }
    std::ranges::stable_sort(stands, {}, away);
    stands.resize(std::min(stands.size(), kMostCompared));
    floors.resize(std::min(floors.size(), kMostCompared));
    floors.push_back(target);

    const Arc& arc = space.arc();
    for (const Box& to : floors) {
        const bool isTarget = &to == &floors.back();
        for (const Box& from : stands) {
            const Unit up = from.bottom - to.bottom;
            const std::int64_t tooHigh = std::max(0, up - arc.rise());
            const std::int64_t tooFar =
                std::max<std::int64_t>(0, gapBetween(from, to) - longestJump(arc, std::min(up, arc.rise())));
            // With neither, something else is in the way, and these two are no use as an example.
            const std::int64_t miss = 2 * tooHigh + tooFar + away(to) / 2 + gapBetween(from, to) / 16;
            if (tooHigh + tooFar > 0 && miss < best.miss && away(to) < away(from))
                best = {space.actor(), from, to, isTarget, miss};
        }
    }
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

} // namespace

std::string describePiece(const World& world, PieceIndex piece)
{
    const Entity& entity = world.entity(piece);
    if (entity.type == EntityType::Goal)
        return "the goal";
    if (entity.type == EntityType::Key)
        return fmt::format("the {} key", entity.text(Field::Lock));
    std::string type{specOf(entity.type).name};
    std::ranges::replace(type, '_', ' ');
    return fmt::format("{} `{}`", type, entity.id);
}

Explanation explainDistance(const Terrain& terrain, const Flood& flood, PieceIndex target,
                            std::uint8_t actors)
{
    const World& world = terrain.world();
    const std::string name = describePiece(world, target);
    Explanation explanation{.entities = {world.entity(target).id}};
    Shortfall best;
    std::string who;
    bool walledOff = true;
    for (const Actor actor : world.actors()) {
        if ((actors & bitOf(actor)) == 0)
            continue;
        who += fmt::format("{}{}", who.empty() ? "" : " and ", specOf(typeOf(actor)).label);
        const Box feet = feetOverlapping(world.piece(target).box, actor);
        if (auto floors = floorsAround(terrain.space(actor), flood, feet)) {
            walledOff = false;
            findShortfall(terrain.space(actor), flood, feet, std::move(*floors), best);
        }
    }
    if (best.from == best.to) {
        explanation.text = walledOff ? fmt::format("{} is walled off from {}", name, who)
                                     : fmt::format("no run, jump or drop brings {} to {}", who, name);
        return explanation;
    }

    const Arc& arc = terrain.space(best.actor).arc();
    const std::string_view actor = specOf(typeOf(best.actor)).label;
    const PieceIndex step = best.isTarget ? kNoPiece : pieceUnder(world, best.to, best.actor);
    const Box& box = world.piece(target).box;
    const bool standsOnIt = step != kNoPiece && world.piece(step).box.top == box.bottom &&
                            world.piece(step).box.sharesColumns(box);
    std::string subject = name;
    if (!best.isTarget && !standsOnIt)
        subject = fmt::format("on the way to {}, {}", name,
                              step == kNoPiece ? "a floor" : describePiece(world, step));
    if (step != kNoPiece)
        explanation.entities.push_back(world.entity(step).id);

    if (const Unit up = best.from.bottom - best.to.bottom; up > arc.rise()) {
        const Unit shown = best.isTarget ? best.from.top - box.bottom : up;
        const Unit reach = arc.rise() + (best.isTarget ? tuning::of(best.actor).height : 0);
        explanation.text = fmt::format("{} is {} tiles up and {} {} {}", subject, inTiles(shown), actor,
                                       best.isTarget ? "reaches" : "rises", inTiles(reach));
    } else {
        const Unit body = tuning::of(best.actor).width;
        explanation.text = fmt::format("{} is across a gap of {} tiles and {} clears {}", subject,
                                       inTiles(gapBetween(best.from, best.to) + body), actor,
                                       inTiles(longestJump(arc, up) + body));
    }
    return explanation;
}

} // namespace weaver::proof
