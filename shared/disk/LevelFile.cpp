#include "shared/disk/LevelFile.h"

#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/format/Diagram.h"
#include "shared/format/EntityJson.h"
#include "shared/format/PatternJson.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

/// Why the level, once saved, would not open, or nothing.
std::string obstacleToSaving(const Level& level)
{
    const LevelProperties& properties = level.properties();
    if (level.entities().size() > kMostEntities)
        return fmt::format("the level is past the limit of {} entities", withThousands(kMostEntities));
    if (std::min(properties.width, properties.height) < 1 ||
        std::max(properties.width, properties.height) > kMostTilesPerSide)
        return fmt::format("a side of the level is outside the limits of 1 to {} tiles", kMostTilesPerSide);
    for (const Entity& entity : level.entities())
        if (const std::string fault = faultOf(entity); !fault.empty())
            return fmt::format("entity {}: {}", mention(entity.id), fault);
    return faultOfPatterns(properties.patterns, level.entities());
}

} // namespace

Result<LoadedLevel> loadLevel(const std::filesystem::path& path)
{
    const Result<std::string> text = readTextFile(path);
    if (!text)
        return fail(text.error());
    return parseLevel(*text, pathText(path));
}

Result<> saveLevel(const Level& level, const std::filesystem::path& path)
{
    const Result<std::string> text = levelFileText(level, path);
    if (!text)
        return fail(text.error());
    return writeFileAtomically(path, *text);
}

Result<std::string> levelFileText(const Level& level, const std::filesystem::path& path)
{
    const auto refuse = [&](const std::string& cause) {
        return fail({"cannot be written: " + cause, pathText(path)});
    };
    if (isTiledPath(path))
        return refuse("saving cannot export Tiled maps; use File > Export, or `weaver convert`");
    if (const std::string obstacle = obstacleToSaving(level); !obstacle.empty())
        return refuse(obstacle);
    if (!hasEnding(path, ".txt"))
        return formatLevel(level);

    const DiagramText diagram = formatDiagram(level);
    if (!diagram.losses.empty())
        return refuse(fmt::format("a diagram cannot hold {}; use a name that ends in .level.json",
                                  diagram.losses.front()));
    return diagram.text;
}

bool isTiledPath(const std::filesystem::path& path)
{
    return hasEnding(path, ".tmx") || hasEnding(path, ".tmj");
}

} // namespace weaver
