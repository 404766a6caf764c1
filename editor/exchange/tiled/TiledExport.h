#pragma once

#include "shared/core/Result.h"
#include "shared/level/Level.h"

#include <filesystem>

namespace weaver::exchange {

enum class TiledForm : std::uint8_t { Xml, Json };

/// A map with one object for each entity, which imports as the same level, with no mapping.
std::string formatTiledMap(const Level& level, TiledForm form);

/// Saves atomically: TMX if the path ends in .tmx, and JSON otherwise.
Result<> saveTiledMap(const Level& level, const std::filesystem::path& path);

} // namespace weaver::exchange
