#pragma once

#include "shared/level/Entity.h"
#include "shared/sim/State.h"

namespace weaver {

/// The box by which an entity collides or is touched, at its starting place. For most types that is its
/// rectangle; actors and lanterns have bodies of their own, and plates and spikes fill only part of theirs.
Box shapeOf(const Entity& entity, const Figures& figures);
/// The same, with an actor at its default size.
Box shapeOf(const Entity& entity);

/// Whether the entity exists in that world. Actors always do.
bool existsIn(const Entity& entity, Realm realm);

constexpr Box lanternBody(Point feet)
{
    return Box::standingAt(feet, tuning::kLanternWidth, tuning::kLanternHeight);
}

constexpr Box throwBody(Point centre)
{
    return Box{centre.x, centre.y, centre.x, centre.y}.grown(tuning::kThrowSize / 2);
}

} // namespace weaver
