#include "editor/proof/explain/Explanation.h"

#include "editor/proof/reach/Zones.h"
#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Names.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace weaver::proof {
namespace {

/// The two lengths in tiles, to one decimal, or to as many as tell them apart. The first has its unit.
std::pair<std::string, std::string> inTiles(std::int64_t one, std::int64_t other)
{
    double steps = 10;
    const auto rounded = [&](std::int64_t units) {
        return std::round(static_cast<double>(units) * steps / kUnitsPerTile) / steps;
    };
    while (one != other && rounded(one) == rounded(other))
        steps *= 10;
    return {formatNumber(rounded(one)) + (rounded(one) == 1 ? " tile" : " tiles"),
            formatNumber(rounded(other))};
}

/// Names each of those actors whose body the level has enlarged, since that may be why a way is shut.
std::string describeLargeBodies(const World& world, std::uint8_t actors)
{
    const Figures& figures = world.rules().actors;
    std::string text;
    for (const Actor actor : world.actors()) {
        const double width = figures.value(actor, Figure::Width);
        const double height = figures.value(actor, Figure::Height);
        if ((actors & bitOf(actor)) != 0 &&
            (width > defaultFigure(actor, Figure::Width) || height > defaultFigure(actor, Figure::Height)))
            text += fmt::format("; {} is {} by {} tiles", describeActor(actor), formatNumber(width),
                                formatNumber(height));
    }
    return text;
}

/// "Aria, Shadow and the light"
std::string describeActors(std::uint8_t actors)
{
    std::string who;
    for (const Actor actor : kAllActors)
        if ((actors & bitOf(actor)) != 0)
            who += (who.empty() ? "" : actors < 2 * bitOf(actor) ? " and " : ", ") + describeActor(actor);
    return who;
}

std::string describeGhostLimit(const Obstacle& obstacle)
{
    if (!obstacle.hasGhosts)
        return {};
    if (!obstacle.mostCasts)
        return fmt::format(" with at most {} ghosts", tuning::kMostGhosts);
    const int most = *obstacle.mostCasts;
    return most == 0 ? " without a cast" : " with only " + countOf(most, "cast");
}

std::string describeOne(const World& world, const Obstacle& obstacle)
{
    using enum ObstacleKind;
    std::string target = obstacle.target == kNoPiece ? "" : describePiece(world, obstacle.target);
    if (obstacle.isOnTheWay)
        target =
            fmt::format("on the way to {}, {}", target,
                        obstacle.blocker == kNoPiece ? "a floor" : describePiece(world, obstacle.blocker));
    const std::string who = describeActors(obstacle.actors);
    const auto [needed, possible] = inTiles(obstacle.needed, obstacle.possible);
    if (obstacle.also) {
        const auto other = inTiles(obstacle.also->first, obstacle.also->second);
        const auto [gap, clears] = obstacle.kind == Gap ? std::pair{needed, possible} : other;
        const auto [height, rises] = obstacle.kind == Gap ? other : std::pair{needed, possible};
        return fmt::format("{} is across a gap of {} and {} up, and {} clears {} and rises {}", target, gap,
                           height, who, clears, rises);
    }
    const std::string blocker = obstacle.blocker == kNoPiece ? "" : describePiece(world, obstacle.blocker);
    const auto lock = [&] { return world.wiring().locks[world.piece(obstacle.target).row].name; };

    switch (obstacle.kind) {
    case Unexplained:
        break;
    case NoActor:
        return "the level has no actor";
    case NoGoal:
        return "the level has no goal";
    case NoWayOn:
        return "each thing that a win needs can be reached, but there is no way on from one of them to the "
               "rest";
    case NoOrder:
        return "there is no order in which all that a win needs can be done";
    case NoWayBack:
        return fmt::format("whoever goes to {} has no way back to win", target);
    case TooFewKeys:
        return fmt::format("there are too few {} keys for the doors that a win needs", lock());
    case WrongActor:
        return fmt::format("the goal is for `{}`, who is never the active actor",
                           world.entity(obstacle.target).text(Field::For));
    case GoalNeedsSwap:
        return "the goal is for all the actors, and only one can move without a swap";
    case NoSwap:
        return who + " cannot move without a swap";
    case OutOfReach:
        return target + " is out of reach";
    case WalledOff:
        return fmt::format("{} is walled off from {}{}{}", target, who,
                           blocker.empty() ? "" : " by " + blocker,
                           describeLargeBodies(world, obstacle.actors));
    case Spikes:
        return fmt::format("{} is behind {} that {} cannot pass", target,
                           blocker.empty() ? "spikes" : blocker, who);
    case NoJump:
        return obstacle.isOnTheWay
                   ? fmt::format("{} is out of reach of any run, jump or drop of {}", target, who)
                   : fmt::format("no run, jump or drop brings {} to {}", who, target);
    case ShadowWall:
        return fmt::format("Shadow Wall {} keeps {} from {}", nameOrPlaceOf(world.entity(obstacle.blocker)),
                           who, target);
    case Wall:
        if (obstacle.needed == 0)
            return fmt::format("{} is behind {}, which {} cannot get over or round{}", target, blocker, who,
                               describeLargeBodies(world, obstacle.actors));
        return fmt::format("{} is behind a wall {} high and {} rises {}", target, needed, who, possible);
    case SpikeBed:
        return fmt::format("{} is across a gap of {}, over {}, and {} clears {}", target, needed, blocker,
                           who, possible);
    case LowCeiling:
        return fmt::format("{} is across a gap of {}, and {} hangs too low for {} to clear it", target,
                           needed, blocker, who);
    case Gap:
        return fmt::format("{} is across a gap of {} and {} clears {}", target, needed, who, possible);
    case HighFloor:
        return fmt::format("{} is {} up and {} rises {}", target, needed, who, possible);
    case HighTarget:
        return fmt::format("{} is {} up and {} reaches {}", target, needed, who, possible);
    case Lantern:
        return fmt::format("{} is behind {}, which {} cannot pass", target, blocker, who);
    case NeverMeet:
        return fmt::format("{} never comes near enough to {} for {} to cross",
                           describePiece(world, obstacle.takeOff), blocker, who);
    case Buried:
        return fmt::format("{} starts inside {}, and is lifted out to where {} is walled off", who, blocker,
                           target);
    case Fall:
        return fmt::format("{} fall{} {}at the start, where there is no floor", who,
                           std::has_single_bit(obstacle.actors) ? "s" : "",
                           blocker.empty() ? "" : "onto " + blocker + " ");
    case Door:
        return fmt::format("{} is behind {}{}", target, describePiece(world, obstacle.door),
                           obstacle.needsHolder ? ", which another actor must hold open" : "");
    case OwnDoor:
        return target + " is behind its own door";
    case NoKey:
        return fmt::format("the level has no {} key", lock());
    case NoKeyLeft:
        return fmt::format("no {} key is left for it", lock());
    case NoTrigger:
        return "no switch or plate opens it";
    case NeedsShadow:
        return "only Shadow can set " + target;
    case ManyPlates:
        return fmt::format("it needs {} plates down at once, which{} leaves nobody to go through",
                           obstacle.needed, describeGhostLimit(obstacle));
    case PlateTooFar:
        return fmt::format("{} is {} from it, and the light gets at most {} before a ghost there fades",
                           target, needed, possible);
    case FatalPlate:
        return fmt::format("the light touches {} only in a fatal fall", target);
    case NoHolder:
    case HolderCutOff:
        return fmt::format(
            "{} {} down while {} goes through{}",
            obstacle.kind == NoHolder ? "nobody is left to hold" : "no other actor can come to hold", target,
            std::has_single_bit(obstacle.actors) ? who : "an actor", describeGhostLimit(obstacle));
    }
    return "no inputs lead to a win";
}

} // namespace

Explanation describe(const World& world, const Obstacles& obstacles)
{
    const Obstacle& cause = obstacles.back();
    const bool isOwnDoor = cause.kind == ObstacleKind::OwnDoor;
    Explanation why{describeOne(world, cause)};
    const auto mention = [&](PieceIndex piece) {
        if (piece != kNoPiece && std::ranges::count(why.entities, world.entity(piece).id) == 0)
            why.entities.push_back(world.entity(piece).id);
    };
    mention(cause.target);
    mention(cause.blocker);
    // The jumps lie between these kinds.
    if (cause.hasGhosts && cause.kind >= ObstacleKind::NoJump && cause.kind <= ObstacleKind::HighTarget)
        why.text += cause.mostCasts
                        ? fmt::format("; ghosts do not make up the rest{}", describeGhostLimit(cause))
                        : "; no ghost can bridge it";

    PieceIndex plate = kNoPiece;
    for (auto door = obstacles.rbegin() + 1; door != obstacles.rend(); ++door) {
        mention(door->door);
        // "Its own door" has already named the innermost one.
        if (!isOwnDoor || door != obstacles.rbegin() + 1)
            why.text = fmt::format("{}, and {}", describeOne(world, *door), why.text);
        if (door->missedFromAfar == kNoPiece)
            continue;
        if (capabilityOf(world.piece(door->missedFromAfar).type) != Capability::ShadowSetsFlag)
            plate = plate == kNoPiece ? door->missedFromAfar : plate;
        else if (!isOwnDoor)
            why.text += "; no throw hits it either";
    }
    if (plate != kNoPiece)
        why.text +=
            fmt::format("; {} a ghost onto {}",
                        world.has(trait::kReflects) ? "no shrine reflects" : "there is no shrine to reflect",
                        isOwnDoor && obstacles.size() == 2 ? "it" : describePiece(world, plate));
    if (const PieceIndex piece = obstacles.front().wayBackFrom; piece != kNoPiece) {
        why.text = fmt::format("{}: {}", describeOne(world, {ObstacleKind::NoWayBack, piece}), why.text);
        std::erase(why.entities, world.entity(piece).id);
        why.entities.insert(why.entities.begin(), world.entity(piece).id);
    }
    if (const std::optional<Actor> absent = obstacles.front().absent)
        why.text = fmt::format("{} must arrive too, but {}", describeActor(*absent), why.text);
    return why;
}

std::string describePiece(const World& world, PieceIndex piece)
{
    const Entity& entity = world.entity(piece);
    if (entity.type == EntityType::Goal)
        return "the goal";
    if (entity.type == EntityType::Key)
        return fmt::format("the {} key", entity.text(Field::Lock));
    return describeEntity(entity);
}

std::string describeActor(Actor actor)
{
    std::string label{specOf(typeOf(actor)).label};
    if (label.starts_with("The "))
        label.front() = 't';
    return label;
}

} // namespace weaver::proof
