#include "shared/level/Input.h"

#include "shared/core/Text.h"

namespace weaver {

std::string_view nameOf(Button button)
{
    constexpr std::array<std::string_view, kAllButtons.size()> kNames{"left", "right",  "jump",   "swap",
                                                                      "act",  "mirror", "respawn"};
    return kNames[static_cast<std::size_t>(button)];
}

std::optional<Button> buttonNamed(std::string_view name)
{
    for (const Button button : kAllButtons)
        if (equalsIgnoringCase(nameOf(button), name))
            return button;
    return std::nullopt;
}

} // namespace weaver
