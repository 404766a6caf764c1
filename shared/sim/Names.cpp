#include "shared/sim/Names.h"

namespace weaver {

std::string_view nameOf(Realm realm)
{
    return realm == Realm::Normal ? "normal" : "mirror";
}

std::string_view nameOf(Outcome outcome)
{
    constexpr std::array kNames{"running", "win", "game_over"};
    return kNames[static_cast<std::size_t>(outcome)];
}

std::string_view nameOf(Facing facing)
{
    return facing == Facing::Left ? "left" : "right";
}

std::string_view nameOf(LanternMode mode)
{
    constexpr std::array kNames{"patrol", "chase", "pursue", "search", "stunned"};
    return kNames[static_cast<std::size_t>(mode)];
}

} // namespace weaver
