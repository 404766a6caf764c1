#include "editor/proof/explain/BlockerOf.h"

#include "editor/proof/reach/Zones.h"

#include <algorithm>
#include <ranges>

namespace weaver::proof {
namespace {

BlockerKind blockerKindOf(const World& world, const Obstacle& cause)
{
    using enum ObstacleKind;
    switch (cause.kind) {
    case Gap:
    case LowCeiling:
        return BlockerKind::Gap;
    case NoJump:
        return cause.from.top - cause.to.top > std::abs(cause.to.left - cause.from.left) ? BlockerKind::Height
                                                                                         : BlockerKind::Gap;
    case HighFloor:
    case HighTarget:
        return BlockerKind::Height;
    case Buried:
    case WalledOff:
    case ShadowWall:
    case Wall:
        return BlockerKind::Wall;
    case Spikes:
    case SpikeBed:
    case Lantern:
        return BlockerKind::Hazard;
    case Fall:
    case NoWayBack:
        return BlockerKind::Fall;
    case NeverMeet:
    case PlateTooFar:
        return BlockerKind::Timing;
    case Door:
    case OwnDoor:
        return world.piece(cause.door).type == EntityType::LockedDoor ? BlockerKind::Key : BlockerKind::Door;
    case TooFewKeys:
    case NoKey:
    case NoKeyLeft:
        return BlockerKind::Key;
    case NoTrigger:
    case NeedsShadow:
    case ManyPlates:
    case NoHolder:
    case HolderCutOff:
    case FatalPlate:
        return BlockerKind::Door;
    case NoActor:
    case WrongActor:
    case GoalNeedsSwap:
    case NoSwap:
        return BlockerKind::Actor;
    case NoGoal:
        return BlockerKind::Goal;
    case Unexplained:
    case NoWayOn:
    case NoOrder:
    case OutOfReach:
        break;
    }
    return BlockerKind::Other;
}

/// The piece that a win must come to, or kNoPiece.
PieceIndex endOf(const SearchProblem& problem)
{
    const auto pieces = problem.world().pieces();
    const auto goal = std::ranges::find(pieces, EntityType::Goal, &Piece::type);
    return problem.roomEnd() != kNoPiece || goal == pieces.end()
               ? problem.roomEnd()
               : static_cast<PieceIndex>(goal - pieces.begin());
}

/// The shrine that is nearest to a plate, or kNoPiece.
PieceIndex likeliestShrine(const World& world, Point plate)
{
    std::pair best{std::numeric_limits<std::int64_t>::max(), kNoPiece};
    for (PieceIndex index = 0; index < world.pieces().size(); ++index)
        if (world.piece(index).has(trait::kReflects))
            best = std::min(best, {lengthSquared(world.piece(index).box.feet() - plate), index});
    return best.second;
}

} // namespace

Blocker blockerOf(const SearchProblem& problem, const Obstacles& obstacles)
{
    const World& world = problem.world();
    const Obstacle& cause = obstacles.back();
    const PieceIndex wayBackFrom = obstacles.front().wayBackFrom;
    Blocker blocker{.kind = wayBackFrom != kNoPiece ? BlockerKind::Fall : blockerKindOf(world, cause)};
    for (const Actor actor : world.actors())
        if (!blocker.actor && (cause.actors & bitOf(actor)) != 0)
            blocker.actor = actor;
    const auto placeOf = [&](PieceIndex piece) { return world.piece(piece).box.feet(); };
    const auto middleOf = [](const Box& feet) { return Point{feet.centre().x, feet.top}; };
    const auto mention = [&](PieceIndex piece) {
        if (piece != kNoPiece && std::ranges::count(blocker.entities, world.entity(piece).id) == 0)
            blocker.entities.push_back(world.entity(piece).id);
    };

    // A door that stays shut is the obstacle itself, whatever keeps it so.
    const bool isDoor = blocker.kind == BlockerKind::Door || blocker.kind == BlockerKind::Key;
    const Obstacle* door = !isDoor                  ? nullptr
                           : cause.door != kNoPiece ? &cause
                           : obstacles.size() > 1   ? &obstacles[obstacles.size() - 2]
                                                    : nullptr;
    if (door != nullptr) {
        blocker.from = middleOf(door->from);
        blocker.to = cause.target == door->door ? middleOf(door->to) : placeOf(cause.target);
        mention(door->door);
    } else if (cause.from != Box{}) {
        blocker.from = middleOf(cause.from);
        blocker.to = middleOf(cause.to);
        if (cause.needed > cause.possible)
            blocker.shortBy = static_cast<Unit>(cause.needed - cause.possible);
    } else {
        const PieceIndex end = cause.target != kNoPiece ? cause.target : endOf(problem);
        blocker.from = problem.start().actor(blocker.actor.value_or(problem.start().active)).feet;
        blocker.to = end != kNoPiece ? placeOf(end) : blocker.from;
        if (world.actors().empty() || cause.blocker != kNoPiece)
            blocker.from = blocker.to;
    }

    mention(cause.blocker);
    mention(cause.kind == ObstacleKind::HighTarget ? cause.target : kNoPiece);
    mention(cause.takeOff);
    mention(wayBackFrom);
    mention(cause.target);
    for (const Actor actor : world.actors())
        if (cause.target == kNoPiece && (cause.actors & bitOf(actor)) != 0)
            mention(world.pieceOf(actor));
    for (const Obstacle& shut : obstacles | std::views::reverse) {
        mention(shut.door);
        if (shut.missedFromAfar != kNoPiece && world.piece(shut.missedFromAfar).type == EntityType::Plate)
            mention(likeliestShrine(world, placeOf(shut.missedFromAfar)));
    }
    return blocker;
}

} // namespace weaver::proof
