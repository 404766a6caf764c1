#include "editor/proof/LeastJump.h"
#include "editor/proof/explain/Explanation.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// "Aria and Shadow"
std::string namesOfJumpers(std::span<const Actor> actors)
{
    std::string names;
    for (const Actor actor : actors)
        names += (names.empty() ? "" : actor == actors.back() ? " and " : ", ") + proof::describeActor(actor);
    return names;
}

std::string tilesText(double tiles)
{
    return formatNumber(tiles) + (tiles == 1 ? " tile" : " tiles");
}

} // namespace

std::string WinningJump::label() const
{
    return fmt::format("Let {} {}{}{}", namesOfJumpers(actors),
                       jumpHeight ? "jump " + tilesText(*jumpHeight) : "", jumpHeight && run ? " and " : "",
                       run ? fmt::format("run {} tiles/s", formatNumber(*run)) : "");
}

std::string LeastJump::describe() const
{
    const std::string alone =
        noHeightWins ? "no height of jump alone wins it" : "no height of jump alone was found to win it";
    if (!win)
        return alone + ", and none was found with a faster run";
    const std::string who = namesOfJumpers(win->actors);
    const std::string jump = win->jumpHeight ? "a jump of " + tilesText(*win->jumpHeight) : "";
    if (win->run)
        return fmt::format("{}, but {}{}a run of {} tiles/s for {} does", alone, jump,
                           jump.empty() ? "" : " with ", formatNumber(*win->run), who);
    if (win->isLeast())
        return fmt::format("{} for {} is the least that wins it", jump, who);
    return fmt::format("{} for {} wins it; {}", jump, who,
                       win->disprovedBelow > specOf(Figure::JumpHeight).least
                           ? fmt::format("none under {} does, and those between are undecided",
                                         formatNumber(*win->disprovedBelow))
                           : "lower ones are undecided");
}

} // namespace weaver
