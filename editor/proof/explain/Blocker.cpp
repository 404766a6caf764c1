#include "editor/proof/Blocker.h"

#include <array>

namespace weaver {

std::string_view nameOf(BlockerKind kind)
{
    constexpr std::array kNames{"gap", "height", "wall",  "hazard", "fall", "door",
                                "key", "timing", "actor", "goal",   "other"};
    return kNames[static_cast<std::size_t>(kind)];
}

} // namespace weaver
