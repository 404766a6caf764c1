#include "game/web/bridge/Narrator.h"

#include "game/web/bridge/Host.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

/// It leaves out the clock, which would change the text ten times a second.
std::string hudInWords(const HudFacts& facts)
{
    std::string words = facts.levelName + ". ";
    if (facts.mostHearts)
        words += fmt::format("Hearts {} of {}. ", facts.hearts, *facts.mostHearts);
    for (const HudLine& line : facts.lines)
        for (const HudFigure& figure : line)
            words += fmt::format("{} {}. ", figure.label, figure.value);
    if (facts.echoes)
        words += fmt::format("Ghosts {}. ", facts.echoes->ghosts.size());
    return words + facts.hints;
}

} // namespace

void Narrator::follow(const PlayController& play)
{
    if (std::string hud = play.hasRun() ? hudInWords(play.hud().facts()) : ""; hud != m_hud) {
        m_hud = std::move(hud);
        host::describeHud(m_hud);
    }
    std::vector<std::string> toasts;
    for (const Toasts::Toast& toast : play.toasts().all())
        if (std::ranges::count(m_toasts, toasts.emplace_back(toast.text)) == 0)
            host::announce(toast.text);
    m_toasts = std::move(toasts);
}

} // namespace weaver
