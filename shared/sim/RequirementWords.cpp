#include "shared/sim/RequirementWords.h"

#include "shared/level/PieceNames.h"

#include <fmt/core.h>

namespace weaver {

std::string_view nameOf(EndKind kind)
{
    constexpr std::array kNames{"hurt", "fall", "game_over", "blocked", "alive"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string timesText(int count)
{
    return count == 1 ? "once" : count == 2 ? "twice" : fmt::format("{} times", count);
}

std::string describeEnd(const Level& level, const RequiredEnd& end)
{
    constexpr std::array kHow{"hurt", "in a fall", "in a Game Over", "blocked", "alive"};
    constexpr std::array kLink{" by ", " from ", " at ", " by ", " at "};
    const auto how = static_cast<std::size_t>(end.how.value_or(EndKind::Alive));
    std::string text = end.how ? kHow[how] : "";
    if (!end.at.empty())
        text += kLink[how] + describeId(level, end.at);
    if (end.place)
        text += fmt::format(" near {:.1f}, {:.1f}", toTiles(end.place->x), toTiles(end.place->y));
    return text.starts_with(' ') ? text.substr(1) : text;
}

std::string describeEnding(const World& world, const Ending& ending)
{
    return describeEnd(
        world.level(),
        {ending.how, ending.piece == kNoPiece ? "" : world.entity(ending.piece).id, ending.feet});
}

} // namespace weaver
