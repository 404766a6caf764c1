#pragma once

#include "game/flow/Card.h"

namespace weaver {

enum class Cast : std::uint8_t { Pair, Light, All };

/// The actors as they look in play, for the top of a card. `withShards` puts one on each side.
Card::Picture castPicture(Cast cast, bool withShards = false);

} // namespace weaver
