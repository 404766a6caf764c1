#pragma once

#include "game/flow/Card.h"
#include "game/flow/Scores.h"

namespace weaver {

enum class Cast : std::uint8_t { Pair, Light, All };

Cast castOf(const Level& level);

/// The actors as they look in play, for the top of a card. `withShards` puts one on each side.
Card::Picture castPicture(Cast cast, bool withShards = false);

/// The medals that the level offers, in a row: a disc with a tick for clearing it, a star for par and a
/// diamond for its shards. One that is not earned is an outline. A `large` row names each.
Card::Picture medalsPicture(const LevelScore& score, bool large);

/// What each medal means.
std::vector<Card::Caption> medalsLegend();

} // namespace weaver
