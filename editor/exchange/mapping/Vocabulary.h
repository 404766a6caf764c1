#pragma once

#include "editor/exchange/Mapping.h"

namespace weaver::exchange {

/// What designers mean by a name.
enum class Sense : std::uint8_t {
    Unknown,
    Piece,     ///< One of our types, with no more to decide.
    Backdrop,  ///< It is behind the level.
    Scenery,   ///< Nothing that play depends on, or nothing that we have.
    Passable,  ///< It only looks solid.
    Air,       ///< Sky, water or light. It is never solid, but may be deadly.
    Prop,      ///< Scenery, unless the map gives it collision.
    Sensor,    ///< An area that is not solid. Something else must say what it does.
    Collision, ///< Solid, and so the other layers are pictures of it.
    Ground,    ///< Solid, unless the map has collision of its own.
    Foreground,
    Ladder,
    Lever,
    Door, ///< An exit, a locked door or a wired one: the rest of the level decides.
};

struct Meaning {
    Sense sense = Sense::Unknown;
    Target target;
    /// The word that decided it.
    std::string_view word;
    /// No other word of the name says anything else: true of `isSpike` and `Spike Tiles`, not of `LavaCave`.
    bool isPure = false;
    /// Such a name often means something else, as `flag`, `exit_sign` and `passthrough` do.
    bool isLoose = false;

    bool isGround() const { return sense == Sense::Ground || sense == Sense::Collision; }
    bool isDanger() const { return target == EntityType::Spikes; }
};

/// Reads "PlayerSpawn", "one_way_platforms", "killzone" and "Coins 2" alike.
Meaning meaningOf(std::string_view name);
/// Whether the name holds a word for the ground, whatever the others say.
bool namesGround(std::string_view name);
/// Whether the name says something that we cannot read: true of `Goo` and `slime_floor`, not of `Tile Layer
/// 2` or `Grass`.
bool isUnknownName(std::string_view name);

} // namespace weaver::exchange
