#include "editor/audit/Sights.h"
#include "editor/audit/Survey.h"
#include "shared/sim/Cover.h"
#include "shared/sim/Names.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Room to jump, around all that is played.
constexpr Unit kMargin = 4 * kUnitsPerTile;

int tilesToCover(Unit units)
{
    return (std::max(units, 1) + kUnitsPerTile - 1) / kUnitsPerTile;
}

/// In tiles. A player sees a screen at least, so a smaller area counts as one.
std::pair<int, int> playedSize(const Box& played, const Box& bounds)
{
    const Box box = played.grown(kMargin);
    const int width = tilesToCover(std::min(box.right, bounds.right) - std::max(box.left, 0));
    const int height = tilesToCover(std::min(box.bottom, bounds.bottom) - std::max(box.top, 0));
    return {std::max(width, std::min(kScreenTilesWide, tilesToCover(bounds.right))),
            std::max(height, std::min(kScreenTilesHigh, tilesToCover(bounds.bottom)))};
}

bool isOversized(int width, int height, std::pair<int, int> played)
{
    return std::int64_t{width} * height > 2 * std::int64_t{played.first} * played.second;
}

/// Cuts off the right and the bottom where they hold nothing at all, if that is enough.
std::optional<Fix> crop(Survey& survey, const Box& played)
{
    const World& world = survey.world();
    Box used = played;
    for (const Piece& piece : world.pieces())
        used = used.united(coverOf(piece, world.paths()));
    LevelProperties level = survey.written().properties();
    level.width = std::min(level.width, std::max(tilesToCover(used.right), kScreenTilesWide));
    level.height = std::min(level.height, std::max(tilesToCover(used.bottom), kScreenTilesHigh));
    if (isOversized(level.width, level.height, playedSize(played, level.bounds())))
        return std::nullopt;
    return Fix{fmt::format("Shrink the level to {} by {}", level.width, level.height), {.properties = level}};
}

} // namespace

void auditOversizedMap(Survey& survey)
{
    const World& world = survey.world();
    if (world.actors().empty() || survey.hasFound("no-goal"))
        return;
    Box played = world.piece(world.pieceOf(world.actors().front())).box;
    for (const Piece& piece : world.pieces())
        if (isContent(piece) || actorOf(piece.type))
            played = played.united(coverOf(piece, world.paths()));
    const LevelProperties& level = world.level().properties();
    const auto isTooLarge = [&] {
        return isOversized(level.width, level.height, playedSize(played, world.bounds()));
    };
    if (!isTooLarge())
        return;

    // The way may lead far from the things. Ground counts up to its nearest end, so a long bare floor is not
    // played, and a tower is.
    const Box things = played;
    for (const Surface& surface : survey.reach().surfaces) {
        const Unit x = std::clamp(things.centre().x, surface.left, surface.right);
        if (std::ranges::count(surface.reachedBy, true) > 0)
            played = played.united({x, surface.y, x, surface.y});
    }
    if (!survey.reach().complete || !isTooLarge())
        return;
    const auto [width, height] = playedSize(played, world.bounds());
    survey.report({.message = fmt::format("the map is {} by {} tiles, but only about {} by {} are played",
                                          level.width, level.height, width, height),
                   .place = world.bounds(),
                   .fix = crop(survey, played)});
}

} // namespace weaver
