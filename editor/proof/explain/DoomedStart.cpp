#include "editor/proof/explain/DoomedStart.h"

#include "editor/proof/reach/Zones.h"
#include "shared/sim/Actors.h"
#include "shared/sim/Cover.h"
#include "shared/sim/Damage.h"
#include "shared/sim/Step.h"

namespace weaver::proof {
namespace {

/// A longer fall gives the others time for anything.
constexpr Tick kLongestFall = 10 * kTicksPerSecond;

struct FatalFall {
    Tick ticks = 0;
    Point end;
    /// None if it leaves the level.
    PieceIndex spikes = kNoPiece;
};

/// The actor's fall from rest, if no steering lands it on anything that could be a floor. Walls are left out,
/// since they only keep it nearer to its start.
std::optional<FatalFall> fatalFallOf(const World& world, Actor actor, Point start)
{
    const tuning::ActorTuning& figures = world.tuningOf(actor);
    FatalFall fall{.end = start};
    Unit aside = 0;
    for (Unit vx = 0, vy = 0; ++fall.ticks <= kLongestFall;) {
        // A turn uses the figure for slowing, which may be the greater.
        vx = approach(vx, figures.run, std::max(figures.speedingUpInAir, figures.slowingInAir));
        vy = nextFallSpeed(figures, vy, false);
        aside += vx;
        const Unit before = std::exchange(fall.end.y, fall.end.y + vy);
        const Box left = figures.bodyAt(fall.end - Point{aside, 0});
        const Box right = figures.bodyAt(fall.end + Point{aside, 0});
        const Box swept = left.united(right).swept({0, -vy}).grown(1);
        bool mayLand = false;
        world.spatialIndex().forEachIn(swept, [&](PieceIndex index) {
            const Piece& piece = world.piece(index);
            mayLand =
                mayLand ||
                (piece.has(trait::kSolid | trait::kLedge) && piece.box.sharesColumns(left.united(right)) &&
                 piece.box.top <= fall.end.y && (piece.box.top >= before || piece.has(trait::kCrumbles)));
            if (piece.type == EntityType::Spikes && piece.existsIn(Realm::Normal) &&
                piece.existsIn(Realm::Mirror) && piece.box.overlaps(left) && piece.box.overlaps(right))
                fall.spikes = std::min(fall.spikes, index);
        });
        if (mayLand)
            return std::nullopt;
        if (fall.spikes != kNoPiece || left.top >= world.bounds().bottom)
            return fall;
    }
    return std::nullopt;
}

/// Whether an actor could come to a checkpoint, a goal or a moving platform within that time.
bool mayGetAnywhere(const World& world, const State& start, Tick ticks)
{
    return std::ranges::any_of(world.actors(), [&](Actor actor) {
        const Box way = world.body(start, actor).grown(world.tuningOf(actor).run * ticks + 1);
        return std::ranges::any_of(world.pieces(), [&](const Piece& piece) {
            return (piece.type == EntityType::Checkpoint || piece.type == EntityType::Goal ||
                    piece.has(trait::kMoves)) &&
                   coverOf(piece, world.paths()).sharesColumns(way);
        });
    });
}

} // namespace

std::optional<Obstacle> disproveByDoomedStart(const SearchProblem& problem)
{
    const World& world = problem.world();
    const State& start = problem.start();
    const auto startsAnewThere = [&](Actor actor) {
        return start.actor(actor).feet == respawnPoint(world, actor, kNoPiece);
    };
    const auto isKnown = [](const Piece& piece) { return capabilityOf(piece.type) != Capability::Unknown; };
    // A ghost could catch the one who falls.
    if (problem.exit() || world.pieceOf(Actor::Light) != kNoPiece || start != initialState(world) ||
        !std::ranges::all_of(world.actors(), startsAnewThere) ||
        !std::ranges::all_of(world.pieces(), isKnown))
        return std::nullopt;
    for (const Actor actor : world.actors()) {
        const Point feet = start.actor(actor).feet;
        const std::optional<FatalFall> fall = fatalFallOf(world, actor, feet);
        if (fall && !mayGetAnywhere(world, start, fall->ticks))
            return Obstacle{.kind = ObstacleKind::Fall,
                            .actors = bitOf(actor),
                            .blocker = fall->spikes,
                            .from = pointAt(feet),
                            .to = pointAt({feet.x, std::min(fall->end.y, world.bounds().bottom)})};
    }
    return std::nullopt;
}

} // namespace weaver::proof
