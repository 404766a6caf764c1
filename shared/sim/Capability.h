#pragma once

#include "shared/level/Catalogue.h"

namespace weaver {

/// The most that a piece can do to play, besides what its traits say: be solid or a ledge, open, move along a
/// path, crumble, reflect or stop ghosts. `step` does not read it. The reach analysis relies on it, so a
/// piece that does more than it states here makes the proofs wrong. An actor touches a solid piece by being
/// right beside it.
enum class Capability : std::uint8_t {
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
    /// Anything else, such as launching an actor. The reach analysis proves nothing in a level that has one.
    Unknown,
};

constexpr Capability capabilityOf(EntityType type)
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
        return Capability::None;
    case Plate:
    case Key:
    case LockedDoor:
    case Shard:
        return Capability::SetsFlag;
    case Switch:
        return Capability::ShadowSetsFlag;
    case Checkpoint:
    case Goal:
        return Capability::MarksProgress;
    case Spikes:
        return Capability::Hurts;
    case Lantern:
        return Capability::Hunts;
    }
    return Capability::Unknown;
}

} // namespace weaver
