#include "shared/core/Text.h"
#include "shared/scene/Labels.h"
#include "shared/scene/Particles.h"
#include "shared/scene/Toasts.h"
#include "shared/sim/Damage.h"
#include "shared/sim/Pickups.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// The actor's name, for the middle of a sentence.
std::string wordFor(Actor actor)
{
    return actor == Actor::Light ? lowercase(labelOf(actor)) : labelOf(actor);
}

std::string harmText(const World& world, const State& state, const Event& event)
{
    if (isAskedRespawn(world, event))
        return state.checkpoint == kNoPiece ? "Back to the start" : respawnLabel(world);
    std::string what = labelOf(event.actor) + " fell";
    if (event.piece != kNoPiece) {
        const EntityType cause = world.piece(event.piece).type;
        what =
            cause == EntityType::Lantern
                ? "A lantern caught " + wordFor(event.actor)
                : labelOf(event.actor) + (cause == EntityType::Spikes ? " hit the spikes" : " was squeezed");
    }
    if (!world.rules().hearts || state.hearts == 0)
        return what;
    return what + (state.hearts == 1 ? ": last heart" : fmt::format(": {} hearts left", state.hearts));
}

} // namespace

std::string toastFor(const World& world, const State& state, const Event& event)
{
    switch (event.kind) {
    case EventKind::Swapped:
        return "You are " + wordFor(event.actor);
    case EventKind::Flipped:
        return labelOf(state.realm) + " World";
    case EventKind::FlipRefused:
        return "No room for " + wordFor(event.actor) + " in the other world";
    case EventKind::ShardTaken:
        return fmt::format("Shard {} of {}", shardsTaken(world, state), world.wiring().shards.size());
    case EventKind::KeyTaken:
        return "Got the " + world.entity(event.piece).text(Field::Lock) + " key";
    case EventKind::DoorUnlocked:
        return "Door unlocked";
    case EventKind::SwitchSet:
        return "Switch set";
    case EventKind::CheckpointSet:
        return world.pieceOf(Actor::Light) != kNoPiece ? "Waystone lit" : "Checkpoint reached";
    case EventKind::Cast:
        return event.piece != kNoPiece ? "Reflected" : "";
    case EventKind::GhostDropped:
        return "The oldest ghost is gone";
    case EventKind::LanternStunned:
        return "Lantern stunned";
    case EventKind::Hurt:
        return harmText(world, state, event);
    default:
        return {};
    }
}

} // namespace weaver
