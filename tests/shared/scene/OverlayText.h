#pragma once

#include "shared/scene/Hud.h"
#include "shared/scene/Toasts.h"

namespace weaver::test {

/// The value that the HUD shows beside a label, or "" if it has no such figure.
inline std::string figureOf(const Hud& hud, std::string_view label)
{
    for (const HudLine& line : hud.facts().lines)
        if (const auto found = std::ranges::find(line, label, &HudFigure::label); found != line.end())
            return found->value;
    return {};
}

inline bool hasHint(const Hud& hud, std::string_view words)
{
    return hud.facts().hints.find(words) != std::string::npos;
}

inline bool hasToast(const Toasts& toasts, std::string_view text)
{
    return std::ranges::count(toasts.all(), text, &Toasts::Toast::text) > 0;
}

} // namespace weaver::test
