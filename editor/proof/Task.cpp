#include "editor/proof/Task.h"

#include "shared/core/Text.h"

namespace weaver {

std::string_view nameOf(Action action)
{
    constexpr std::array kNames{"swap", "throw", "mirror", "cast"};
    return kNames[static_cast<std::size_t>(action)];
}

std::optional<Action> actionNamed(std::string_view name)
{
    for (const Action action : kAllActions)
        if (equalsIgnoringCase(nameOf(action), name))
            return action;
    return std::nullopt;
}

} // namespace weaver
