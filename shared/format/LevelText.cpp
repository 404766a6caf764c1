#include "shared/format/LevelText.h"

#include "shared/format/Diagram.h"
#include "shared/format/EntityJson.h"
#include "shared/format/JsonOutline.h"
#include "shared/format/LevelJson.h"
#include "shared/format/PathText.h"
#include "shared/format/PatternJson.h"
#include "shared/sim/FastPlatforms.h"

namespace weaver {
namespace {

constexpr JsonFormat kLevelFormat{kLevelFormatName, "level", kLevelFormatVersion};

bool isDiagram(std::string_view text, std::string_view fileName)
{
    // Neither character is in a diagram's legend. The JSON reader also names other programs' XML.
    const std::string_view start = text.substr(skipJsonSpace(text, 0));
    return !start.starts_with('{') && !start.starts_with('<') && !hasEnding(pathFromText(fileName), ".json");
}

} // namespace

Result<LoadedLevel> parseLevel(std::string_view text, std::string_view fileName)
{
    if (isDiagram(text, fileName))
        return parseDiagram(text, fileName);

    LoadedLevel loaded;
    EntityCollector collector{text};
    const auto readRoot = [&](JsonObject& root) { loaded.level = readLevel(root, collector, text); };
    JsonStream stream = collector.stream();
    stream.foresee = foreseePatternLimits;
    if (auto read = readJson(text, fileName, kLevelFormat, readRoot, &loaded.warnings, stream); !read)
        return fail(read.error());
    return loaded;
}

int formatVersionOf(const Level& level)
{
    const auto isNew = [](const Room& room) { return room.start || room.arrive != Arrive::Any; };
    return std::max(rulesVersionOf(level), std::ranges::any_of(level.properties().rooms, isNew) ? 2 : 1);
}

std::string formatLevel(const Level& level)
{
    JsonWriter root{JsonLayout::Lines};
    writeProperties(root.header(kLevelFormat.name, formatVersionOf(level)), level.properties());
    return finishLevel(root, level);
}

} // namespace weaver
