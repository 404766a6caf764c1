#include "editor/refit/Refit.h"

namespace weaver {

std::string_view nameOf(RefitResult result)
{
    constexpr std::array kNames{"unchanged", "refitted", "failed"};
    return kNames[static_cast<std::size_t>(result)];
}

} // namespace weaver
