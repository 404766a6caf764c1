#include "editor/proof/explain/FineDisproof.h"

#include "editor/proof/explain/DoomedStart.h"
#include "editor/proof/explain/Impossibility.h"
#include "shared/sim/Cover.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// A lantern that cannot be passed, or a moving platform that is missed.
struct Hindrance {
    Actor actor = Actor::Aria;
    PieceIndex piece = kNoPiece;
    /// For a meeting: the platform that is left.
    PieceIndex takeOff = kNoPiece;

    bool operator==(const Hindrance&) const = default;
};

void addHindrances(const ReachableSet& reached, std::vector<Hindrance>& known)
{
    const auto add = [&](const Hindrance& hindrance) {
        if (std::ranges::count(known, hindrance) == 0)
            known.push_back(hindrance);
    };
    for (const auto& [actor, lantern] : reached.lanternsInTheWay())
        add({actor, lantern});
    for (const auto& [actor, from, to] : reached.missedMeetings())
        add({actor, to, from});
}

std::optional<ReachableSet> reachedDespite(const ReachModel& model, const State& from,
                                           std::span<const Hindrance> hindrances, Budget& budget)
{
    ReachableSet reached{model, from};
    for (const auto& [actor, piece, takeOff] : hindrances)
        if (takeOff == kNoPiece)
            reached.ignoreLantern(piece);
        else
            reached.assumeMeeting({actor, takeOff, piece});
    return expandOverKeyChoices(std::move(reached), budget, false);
}

Obstacle obstacleOfHindrance(const ReachModel& model, const State& from, const Hindrance& hindrance)
{
    const World& world = model.world();
    const PieceIndex end = model.problem().roomEnd();
    Obstacle obstacle{.kind = hindrance.takeOff == kNoPiece ? ObstacleKind::Lantern : ObstacleKind::NeverMeet,
                      .target = end != kNoPiece ? end : model.goals().front(),
                      .actors = bitOf(hindrance.actor),
                      .blocker = hindrance.piece,
                      .takeOff = hindrance.takeOff};
    const Box there = coverOf(world.piece(hindrance.piece), world.paths());
    if (hindrance.takeOff == kNoPiece) {
        const bool goesRight = from.actor(hindrance.actor).feet.x < there.left;
        obstacle.from = pointAt({goesRight ? there.left : there.right, there.bottom});
        obstacle.to = pointAt({goesRight ? there.right : there.left, there.bottom});
        return obstacle;
    }
    // Where each is when the first is at the end of its path that is nearer to the second.
    const Piece& first = world.piece(hindrance.takeOff);
    const Path& path = world.paths()[first.row];
    const auto away = [&](Point offset) {
        return lengthSquared(there.centre() - first.box.centre() - offset);
    };
    const auto tick = static_cast<Tick>(away(path.travel) < away({}) ? path.leg / path.pace : 0);
    const Box here = world.boxAt(first, tick);
    const Box other = world.boxAt(world.piece(hindrance.piece), tick);
    obstacle.from = pointAt({std::clamp(other.centre().x, here.left, here.right), here.top});
    obstacle.to = pointAt({std::clamp(here.centre().x, other.left, other.right), other.top});
    return obstacle;
}

/// Adds what the terrain does not show: why no ghost holds a plate, or that ghosts were counted.
Obstacles withGhosts(const ReachModel& model, const ReachableSet& reached, Obstacles obstacles)
{
    const World& world = model.world();
    Obstacle& cause = obstacles.back();
    if (cause.kind != ObstacleKind::NoHolder && cause.kind != ObstacleKind::ManyPlates) {
        cause.hasGhosts = cause.hasGhosts || std::ranges::any_of(world.actors(), [&](Actor actor) {
                              return (cause.actors & bitOf(actor)) != 0 && reached.mayRideGhosts(actor);
                          });
        cause.mostCasts = model.problem().task().most[Action::Cast];
        return obstacles;
    }
    Obstacle& door = obstacles[obstacles.size() - 2];
    for (const auto& [plate, needed, possible] : reached.unheldPlates()) {
        if (world.piece(plate).row != world.piece(door.door).row)
            continue;
        cause = {.kind = needed > 0 ? ObstacleKind::PlateTooFar : ObstacleKind::FatalPlate,
                 .target = plate,
                 .actors = bitOf(Actor::Light),
                 .from = pointAt(world.piece(plate).box.feet()),
                 .to = door.from,
                 .needed = needed,
                 .possible = possible};
        door.missedFromAfar = needed > 0 ? kNoPiece : plate;
        break;
    }
    return obstacles;
}

/// A lantern or a pair of platforms is blamed if there would be a win but for such things.
Obstacles findFineObstacles(const ReachModel& model, const State& from, const ReachableSet& reached,
                            Budget& budget)
{
    constexpr std::size_t kMostHindrances = 12;
    std::vector<Hindrance> hindrances;
    std::optional<ReachableSet> freed;
    for (std::size_t known = 0; !freed || !freed->mayWin(); known = hindrances.size()) {
        addHindrances(freed ? *freed : reached, hindrances);
        if (hindrances.size() == known)
            return withGhosts(model, freed ? *freed : reached,
                              findObstacles(model, from, freed ? *freed : reached, budget));
        freed = reachedDespite(model, from, hindrances, budget);
        if (!freed || hindrances.size() > kMostHindrances)
            return {obstacleOfHindrance(model, from, hindrances.front())};
    }
    // Put each back in turn, until one turns out to matter.
    for (; hindrances.size() > 1; hindrances.erase(hindrances.begin())) {
        freed = reachedDespite(model, from, std::span{hindrances}.subspan(1), budget);
        if (!freed || !freed->mayWin())
            break;
    }
    return {obstacleOfHindrance(model, from, hindrances.front())};
}

bool mayGainFromTheFineModel(const SearchProblem& problem)
{
    const World& world = problem.world();
    return problem.allows(Action::Cast) || !world.paths().empty() || !world.lanterns().empty() ||
           std::ranges::any_of(world.pieces(), [](const Piece& piece) {
               return capabilityOf(piece.type) == Capability::Hurts;
           });
}

} // namespace

std::optional<Obstacles> disproveFinely(const SearchProblem& problem, Budget& budget)
{
    if (const std::optional<Obstacle> fall = disproveByDoomedStart(problem))
        return Obstacles{*fall};
    if (!mayGainFromTheFineModel(problem))
        return std::nullopt;
    const State& start = problem.start();
    Budget share{budget, budget.left() / 4};
    const auto model = ReachModel::make(problem, share, capabilityOf, Precision::Fine);
    const auto reached = model ? expandOverKeyChoices({*model, start}, share, true) : std::nullopt;
    if (!reached)
        return std::nullopt;
    if (!reached->mayWin())
        return findFineObstacles(*model, start, *reached, share);

    // The order can matter only if something is there to take.
    const BitRange progress = problem.progressFlags();
    Budget little{share, 4 * share.spent()};
    const auto why = progress.size() > 0 ? disproveByOrder(*model, start, true, little) : std::nullopt;
    return why ? std::optional{findWayBack(*model, start, *why, little)} : std::nullopt;
}

} // namespace weaver::proof
