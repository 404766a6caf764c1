#include "editor/proof/reach/PlateAssignment.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// Past this many tries, the plates are taken to be held.
constexpr int kMostTries = 2000;

struct Hold {
    Box plate;
    /// The bits of those who may press it.
    std::uint8_t holders = 0;
};

/// An actor or a ghost, and where its feet have to be for the plates that it holds so far.
struct Body {
    std::uint8_t bit = 0;
    Actor shape = Actor::Aria;
    Box feet{-kFarOut, -kFarOut, kFarOut, kFarOut};
};

/// Whether the plates can be shared out so that each body is on all of its own at once.
bool mayShare(const World& world, std::span<const Hold> holds, std::span<Body> bodies, int& tries)
{
    if (holds.empty() || ++tries > kMostTries)
        return true;
    for (Body& body : bodies) {
        const Box before = body.feet;
        const Box on = feetOverlapping(world, holds.front().plate, body.shape);
        if ((holds.front().holders & body.bit) == 0 || !on.overlaps(before))
            continue;
        body.feet = intersection(before, on);
        const bool shared = mayShare(world, holds.subspan(1), bodies, tries);
        body.feet = before;
        if (shared)
            return true;
    }
    return false;
}

/// Whether a ghost that is holding another plate of the channel could move the actor from this one to a door.
bool mayLeaveOnAHolder(const ReachModel& model, const Channel& channel, PieceIndex plate, Actor actor)
{
    const World& world = model.world();
    const Box step = model.stepOff(plate, actor);
    // A ghost that the actor is not standing on can only lift it, into a door or a platform's way.
    if (!world.paths().empty() ||
        std::ranges::any_of(model.doorsOf(world.piece(plate).row), [&](PieceIndex door) {
            return feetOverlapping(world, world.piece(door).box, actor).sharesColumns(step);
        }))
        return true;
    for (std::uint32_t flag = channel.momentary.first; flag < channel.momentary.end; ++flag)
        if (const PieceIndex other = world.wiring().owners[flag];
            other != plate &&
            feetOnGhostIn(world, feetOverlapping(world, world.piece(other).box, Actor::Light), actor)
                .overlaps(step))
            return true;
    return false;
}

} // namespace

bool maySlipIn(const ReachModel& model, const GhostReach& ghostReach, PieceIndex plate, Entrant entrant)
{
    const Point carried = !entrant.carried ? Point{}
                          : entrant.floors == nullptr
                              ? ghostReach.topSpeed()
                              : entrant.floors->carryFrom(entrant.actor, model.stepOff(plate, entrant.actor));
    return model.isBesideItsDoor(plate, entrant.actor, carried);
}

bool mayHoldAll(const ReachModel& model, const GhostReach& ghostReach, const Channel& channel,
                std::span<const std::uint8_t> touchers, Entrant entrant, Budget& budget)
{
    const World& world = model.world();
    const auto mayHoldWith = [&](int ghosts, auto entrantMayHold) {
        std::vector<Hold> holds;
        for (std::uint32_t flag = channel.momentary.first; flag < channel.momentary.end; ++flag) {
            const PieceIndex plate = world.wiring().owners[flag];
            holds.push_back({world.piece(plate).box, touchers[flag]});
            if ((touchers[flag] & bitOf(entrant.actor)) != 0 && !entrantMayHold(plate))
                holds.back().holders ^= bitOf(entrant.actor);
        }
        std::vector<Body> bodies(static_cast<std::size_t>(ghosts), {kGhostBit, Actor::Light});
        for (const Actor actor : world.actors())
            bodies.push_back({bitOf(actor), actor});
        int tries = 0;
        const bool shared = mayShare(world, holds, bodies, tries);
        budget.spend(tries / 8);
        return shared;
    };
    const auto slipsIn = [&](PieceIndex plate) { return maySlipIn(model, ghostReach, plate, entrant); };

    // Every ghost holds a plate; or one is kept back to whisk the entrant off its own.
    return mayHoldWith(ghostReach.mostGhosts(),
                       [&](PieceIndex plate) {
                           return model.isBesideItsDoor(plate, entrant.actor) ||
                                  (slipsIn(plate) && mayLeaveOnAHolder(model, channel, plate, entrant.actor));
                       }) ||
           (entrant.carried && mayHoldWith(ghostReach.mostGhosts() - 1, slipsIn));
}

} // namespace weaver::proof
