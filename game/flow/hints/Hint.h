#pragma once

#include "game/flow/hints/RouteFacts.h"
#include "game/flow/hints/Routes.h"
#include "shared/scene/HintLooks.h"

namespace weaver {

/// The three steps of help for one room. Its words are a player's, and name no id.
struct Hint {
    /// The first step: what the room needs, and the rules to think about, if any stand out. Each
    /// sentence has a line.
    std::string needs;
    std::string ideas;
    /// The second: the first move that matters, as a sentence and as a mark.
    RouteMove move;
    std::string firstMove;
    HintMark mark;
    /// The third.
    RoomRoute route;
};

Hint hintOf(const World& world, RoomRoute route);

} // namespace weaver
