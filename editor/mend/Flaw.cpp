#include "editor/mend/Flaw.h"

#include "editor/check/CheckReport.h"
#include "shared/core/Text.h"

namespace weaver {

std::string_view nameOf(Flaw flaw)
{
    constexpr std::array kNames{"win", "cheese", "traps", "slack"};
    return kNames[static_cast<std::size_t>(flaw)];
}

std::optional<Flaw> flawNamed(std::string_view name)
{
    for (const Flaw flaw : kAllFlaws)
        if (equalsIgnoringCase(nameOf(flaw), name))
            return flaw;
    return std::nullopt;
}

std::optional<Flaw> flawOf(const Finding& finding)
{
    if (finding.rule == "unsolvable" || finding.rule == kUnprovedRule || finding.rule == "sealed-goal" ||
        finding.rule == "behind-own-door")
        return Flaw::NoWin;
    if (finding.rule == "cheese")
        return Flaw::Cheese;
    if (finding.rule == "trap")
        return Flaw::Trap;
    if (finding.rule == "slack")
        return Flaw::Slack;
    return std::nullopt;
}

} // namespace weaver
