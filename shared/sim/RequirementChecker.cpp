#include "shared/sim/RequirementChecker.h"

#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Contacts.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/RequirementWords.h"
#include "shared/sim/Solids.h"

#include <fmt/core.h>

namespace weaver {
namespace {

bool isHarm(EndKind how)
{
    return how == EndKind::Hurt || how == EndKind::Fall;
}

PieceIndex floorUnder(const World& world, const State& state)
{
    const Box body = world.body(state, state.active);
    const Box sole{body.left, body.bottom, body.right, body.bottom + 1};
    return solidOverlapping(world, state, sole, solidityFor(state.active) | trait::kLedge);
}

bool isTouchedNow(const World& world, const State& state, const Events& events, PieceIndex index)
{
    const Piece& piece = world.piece(index);
    if (const std::optional<Actor> actor = actorOf(piece.type))
        return state.active == *actor;
    if (std::ranges::any_of(events,
                            [&](const Event& event) { return event.piece == index && isTouch(event); }))
        return true;
    // These are touched only by taking, setting or meeting them, which are events.
    if (piece.type == EntityType::Lantern || piece.type == EntityType::Switch || !piece.existsIn(state.realm))
        return false;
    const Box box = world.boxAt(piece, state.tick);
    const Box reach = piece.has(trait::kSolid | trait::kLedge) ? box.grown(1) : box;
    const auto byActor = [&](Actor actor) { return world.body(state, actor).overlaps(reach); };
    const auto byGhost = [&](const Ghost& ghost) {
        return ghost.isSolid() && world.body(ghost).overlaps(box);
    };
    return std::ranges::any_of(world.actors(), byActor) ||
           (piece.type == EntityType::Plate && std::ranges::any_of(state.ghosts, byGhost));
}

/// A floor, a wall or a bed of spikes is often several pieces, so the neighbour of the one named will do.
bool endsAt(const World& world, const State& state, const Ending& ending, PieceIndex wanted)
{
    if (ending.piece == wanted)
        return true;
    const Piece& piece = world.piece(wanted);
    const bool isAlike = ending.piece != kNoPiece && world.piece(ending.piece).type == piece.type &&
                         !piece.has(trait::kOpens) && piece.type != EntityType::Lantern;
    const Box body = world.tuningOf(ending.actor).bodyAt(ending.feet);
    return (isAlike || ending.how == EndKind::Alive) &&
           body.grown(kUnitsPerTile).overlaps(world.boxAt(piece, state.tick));
}

bool endsAsRequired(const World& world, const State& state, const Ending& ending, const RequiredEnd& end)
{
    const bool isHow = !end.how || end.how == ending.how ||
                       (end.how == EndKind::GameOver && state.outcome == Outcome::GameOver) ||
                       (end.how == EndKind::Alive && ending.how == EndKind::Blocked);
    return isHow && (end.at.empty() || endsAt(world, state, ending, world.pieceWithId(end.at))) &&
           (!end.place || length(ending.feet - *end.place) <= end.within);
}

} // namespace

void EndWatcher::add(const World& world, const State& state, const Events& events)
{
    for (const Event& event : events) {
        if (event.kind != EventKind::Hurt)
            continue;
        const Point feet = event.place + Point{0, world.tuningOf(event.actor).height / 2};
        const bool fell = event.piece == kNoPiece && feet.y > world.bounds().bottom;
        m_last = {fell ? EndKind::Fall : EndKind::Hurt, event.actor, fell ? m_floor : event.piece, feet};
        m_heldSinceHarm = 0;
        ++m_hurts;
        return;
    }
    const ActorState& actor = state.actor(state.active);
    if (actor.grounded)
        if (const PieceIndex floor = floorUnder(world, state); floor != kNoPiece)
            m_floor = floor;
    if (state.held.empty() || (m_last && isHarm(m_last->how) && ++m_heldSinceHarm <= kTicksPerSecond))
        return;
    if (const PieceIndex solid = solidPushed(world, state); solid != kNoPiece)
        m_last = {EndKind::Blocked, state.active, solid, actor.feet};
    else if (m_last && (isHarm(m_last->how) || m_last->actor != state.active || actor.vx != 0))
        m_last.reset();
}

Ending EndWatcher::ending(const World& /*world*/, const State& state) const
{
    return m_last.value_or(Ending{EndKind::Alive, state.active, m_floor, state.actor(state.active).feet});
}

RequirementChecker::RequirementChecker(const Requirements& requirements, const World& world)
    : m_required(&requirements)
{
    for (const std::string& id : requirements.touches)
        if (const PieceIndex piece = world.pieceWithId(id); piece != kNoPiece)
            m_untouched.push_back(piece);
}

void RequirementChecker::add(const World& world, const State& state, const Events& events)
{
    if (m_required->ends || m_required->maxHurts)
        m_end.add(world, state, events);
    std::erase_if(m_untouched, [&](PieceIndex piece) { return isTouchedNow(world, state, events, piece); });
}

std::vector<std::string> RequirementChecker::missed(const World& world, const State& state, Tick ticks) const
{
    const Requirements& required = *m_required;
    std::vector<std::string> all;
    const int shards = required.allShards ? world.wiring().shards.size() : required.shards.value_or(0);
    if (const int taken = shardsTaken(world, state); taken < shards)
        all.push_back(fmt::format("takes {}, and must take {}{}", countOf(taken, "shard"),
                                  required.allShards ? "all " : "", shards));
    if (required.maxHurts && m_end.hurts() > *required.maxHurts)
        all.push_back(
            fmt::format("is hurt {}, and `maxHurts` is {}", timesText(m_end.hurts()), *required.maxHurts));
    if (required.maxTicks && ticks > *required.maxTicks)
        all.push_back(fmt::format("lasts {} ticks, and `maxTicks` is {}", ticks, *required.maxTicks));
    for (const std::string& id : required.touches)
        if (world.pieceWithId(id) == kNoPiece)
            all.push_back(describeMissing("piece", id, "touches"));
    for (const PieceIndex piece : m_untouched)
        all.push_back("never touches " + describeEntity(world.entity(piece)));
    if (const std::optional<RequiredEnd>& end = required.ends) {
        const Ending ending = m_end.ending(world, state);
        if (!end->at.empty() && world.pieceWithId(end->at) == kNoPiece)
            all.push_back(describeMissing("piece", end->at, "ends"));
        else if (state.outcome == Outcome::Win || !endsAsRequired(world, state, ending, *end))
            all.push_back(
                fmt::format("ends {}, and must end {}",
                            state.outcome == Outcome::Win ? "at the goal" : describeEnding(world, ending),
                            describeEnd(world.level(), *end)));
    }
    return all;
}

} // namespace weaver
