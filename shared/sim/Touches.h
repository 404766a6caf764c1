#pragma once

#include "shared/sim/Actors.h"
#include "shared/sim/Damage.h"

#include <array>

namespace weaver {

/// How things stood when a tick began. It tells arriving at a checkpoint from staying in one.
struct TickStart {
    std::array<ActorState, kActorCount> actors;
    Realm realm = Realm::Normal;
};

/// Applies all that the actors touch at the end of a tick. Pickups come first, then locked doors, then the
/// goal, and then, if the level is not won, the harm of spikes or of a fall.
void applyTouches(const World& world, State& state, const TickStart& start, const Drops& drops,
                  HarmDone& harm, Events& events);

/// Whether every actor must touch this goal at once.
bool isGoalForAll(const World& world, PieceIndex goal);

/// Whether this actor wins at this goal by itself, while it is the active one.
bool isGoalFor(const World& world, PieceIndex goal, Actor actor);

/// Whether this goal would be won with the actors where they are.
bool isGoalMet(const World& world, const State& state, PieceIndex goal);

} // namespace weaver
