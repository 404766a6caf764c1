#pragma once

#include "shared/level/Catalogue.h"

namespace weaver {

/// An upper bound on what a piece can do to play, beyond its traits (being solid or a ledge, opening, moving,
/// crumbling, reflecting or stopping ghosts). The simulation never reads this: it is for analyses that reason
/// about a level without playing it. An actor touches a solid piece when it is right beside it.
enum class Effect : std::uint8_t {
    None,
    /// A touch may set its flag, which does what the Wiring says.
    SetsFlag,
    /// The same, for Shadow's body and its throw alone.
    ShadowSetsFlag,
    /// It is a goal or a checkpoint.
    MarksProgress,
    /// It may hurt an actor that touches it: some actors, or at some times.
    MayHurt,
    /// It hurts every actor that ends a tick in it.
    Hurts,
    /// It walks along its floor, and may hurt an actor that it meets.
    Hunts,
    /// Anything else, such as throwing an actor into the air. Nothing is ruled out in a level that has one.
    Unknown,
};

constexpr Effect effectOf(EntityType type)
{
    using enum EntityType;
    switch (type) {
    case Aria:
    case Shadow:
    case Light:
    case Platform:
    case Wall:
    case Ledge:
    case ShadowWall:
    case MovingPlatform:
    case Crumble:
    case Door:
    case Shrine:
    case Veil:
    case Sign:
        return Effect::None;
    case Plate:
    case Key:
    case LockedDoor:
    case Shard:
        return Effect::SetsFlag;
    case Switch:
        return Effect::ShadowSetsFlag;
    case Checkpoint:
    case Goal:
        return Effect::MarksProgress;
    case Spikes:
        return Effect::Hurts;
    case Lantern:
        return Effect::Hunts;
    }
    return Effect::Unknown;
}

} // namespace weaver
