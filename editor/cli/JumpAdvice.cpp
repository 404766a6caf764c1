#include "editor/cli/JumpAdvice.h"

#include "editor/check/WhatIf.h"
#include "editor/cli/Searching.h"

#include <fmt/core.h>

namespace weaver {

void JumpAdvice::consider(const Level& level, const std::string& name)
{
    if (stopRequested())
        return;
    if (m_budget < kDefaultJumpBudget) {
        m_givenUp.push_back(level.properties().name);
        ++m_unexamined;
        return;
    }
    const SearchWatch watch{"looking for a jump that wins"};
    const auto [found, gaveUp, simulated] = findLeastJump(level, kDefaultJumpBudget, watch.token());
    m_budget -= simulated;
    if (gaveUp)
        m_givenUp.push_back(level.properties().name);
    if (!found) {
        if (gaveUp)
            m_lines.push_back(fmt::format("the search for the least jump gave up, as {} is too large for it; "
                                          "try `weaver solve`, with --set for another jump",
                                          name.empty() ? "the level" : mention(name)));
        return;
    }

    m_lines.push_back(
        fmt::format("{}unsolvable: {}", name.empty() ? "" : mention(name) + " is ", found->obstacle));
    m_lines.push_back("  " + found->describe());
    if (gaveUp)
        m_lines.emplace_back("  the search ran out of budget, so some jump may still win it");
    JsonWriter json;
    json.text("level", level.properties().name)
        .text("obstacle", found->obstacle)
        .text("message", found->describe());
    std::vector<std::string> settings;
    if (const std::optional<WinningJump>& win = found->win) {
        std::string options;
        for (const Actor actor : win->actors) {
            for (const FigureSetting& one :
                 settingsBetween(level.properties().rules.actors, win->figures, actor)) {
                settings.push_back(one.text());
                options += " --set " + one.text();
            }
        }
        m_lines.push_back("  to take it, import again with" + options);
        for (const auto& [key, value] : {std::pair{"jumpHeight", win->jumpHeight},
                                         {"run", win->run},
                                         {"disprovedBelow", win->disprovedBelow}})
            if (value)
                json.number(key, *value);
    }
    m_json.json(
        json.flag("least", found->win && found->win->isLeast()).json("set", jsonTexts(settings)).finish());
}

void JumpAdvice::addTo(Report& report) const
{
    report.lines.insert(report.lines.end(), m_lines.begin(), m_lines.end());
    if (m_unexamined > 0)
        report.lines.push_back(fmt::format("the search for jumps ran out of budget, and left out {} of the "
                                           "levels; import one with --level to search it",
                                           m_unexamined));
    report.json.json("leastJumps", m_json.finish()).json("leastJumpsGivenUp", jsonTexts(m_givenUp));
}

} // namespace weaver
