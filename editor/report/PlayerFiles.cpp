#include "editor/report/PlayerFiles.h"

#include "editor/exchange/PlayerPack.h"
#include "editor/proof/Parallel.h"
#include "editor/report/KindRoutes.h"
#include "shared/disk/HintsFile.h"
#include "shared/disk/LevelFile.h"

namespace weaver::exchange {
namespace {

/// A room's `start` and `arrive` ask for version 2 only for the sake of that room's replays, and an export
/// has none that the first release reads. So only the rules decide its version.
std::string playersTextOf(const Level& level, const World& world)
{
    const auto stating = [](int version) { return "\"version\": " + std::to_string(version); };
    std::string text = formatLevel(level);
    const std::string stated = stating(formatVersionOf(level));
    return text.replace(text.find(stated), stated.size(), stating(world.rulesVersion()));
}

LevelHints hintsAsStored(const World& world, const LevelHints& stored, bool withRoutes)
{
    LevelHints hints{.levelHash = world.hash(), .winTime = winTimeOf(world, stored)};
    if (withRoutes)
        for (const Replay& win : stored.routes)
            hints.routes.push_back({.inputs = win.inputs, .room = win.room});
    return hints;
}

} // namespace

std::map<std::string, std::string> playerFilesOf(const Pack& pack, std::span<const Level> levels,
                                                 const std::stop_token& stop, HintRoutes routes)
{
    std::vector<std::pair<std::string, std::string>> texts(levels.size());
    forEachInParallel(levels.size(), stop, [&](std::size_t index) {
        const Level played = forPlayers(levels[index], pack.hints);
        // A pack that is itself an export has no stored wins, but its hints are wins too.
        LevelHints known = loadHints(pack.levels[index].path).value_or(LevelHints{});
        const World world{played};
        const bool withRoutes = played.properties().hints;
        LevelHints hints = routes == HintRoutes::Stored ? hintsAsStored(world, known, withRoutes)
                                                        : proveHints(world, known.routes, withRoutes, stop);
        if (known.levelHash == world.hash() && known.winTime)
            hints.winTime = known.winTime;
        texts[index] = {playersTextOf(played, world), formatHints(hints)};
    });

    const Pack played = forPlayers(pack);
    std::map<std::string, std::string> files{{"pack.json", formatPack(played)}};
    for (std::size_t index = 0; index < texts.size(); ++index) {
        files[pathText(played.levels[index].path)] = std::move(texts[index].first);
        files[pathText(hintsFileOf(played.levels[index].path))] = std::move(texts[index].second);
    }
    return files;
}

} // namespace weaver::exchange
