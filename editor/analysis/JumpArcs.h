#pragma once

#include "editor/model/Document.h"
#include "shared/sim/State.h"

namespace weaver {

/// One jump, as the simulation played it.
struct JumpArc {
    Actor actor = Actor::Aria;
    /// Of the feet, at each tick.
    std::vector<Point> path;
    /// It landed on the piece that it was aimed at, or touched it if that is no ground.
    bool arrives = false;
    /// The shape of the ground at its other end from the subject.
    Box neighbour;
};

/// For each actor, the jump between this entity and each of the nearest pieces of ground, from the lower to
/// the higher. One that no take-off makes is the best try. It looks only at the surroundings, with doors
/// shut, so it costs the same in a level of any size.
std::vector<JumpArc> jumpArcsAround(const Document& document, Row subject, Realm realm);

} // namespace weaver
