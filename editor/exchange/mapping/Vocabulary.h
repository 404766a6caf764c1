#pragma once

#include "editor/exchange/Mapping.h"

namespace weaver::exchange {

/// What designers mean by a name.
enum class Sense : std::uint8_t {
    Unknown,
    Piece,     ///< One of our types, with no more to decide.
    Scenery,   ///< Nothing that play depends on, or nothing that we have.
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
};

/// Reads "PlayerSpawn", "one_way_platforms" and "Coins 2" alike.
Meaning meaningOf(std::string_view name);
/// The same, by a word for the ground alone, whatever the others say: "Water Level Ground".
Meaning groundIn(std::string_view name);

} // namespace weaver::exchange
