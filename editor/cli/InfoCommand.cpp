#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "editor/proof/StartWords.h"
#include "shared/core/Text.h"
#include "shared/disk/ReplayFile.h"
#include "shared/format/EntityJson.h"
#include "shared/format/FigureSetting.h"
#include "shared/format/LevelJson.h"
#include "shared/level/LevelHash.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"

#include <fmt/format.h>

#include <map>

namespace weaver {
namespace {

void addRooms(const Level& level, std::vector<std::string>& lines)
{
    std::optional<World> world;
    for (const Room& room : level.properties().rooms) {
        lines.push_back(fmt::format("Room      {}: from {} to {}{}", room.name, nameOfId(level, room.from),
                                    nameOfId(level, room.to),
                                    room.arrive == Arrive::All ? ", where all must arrive" : ""));
        if (const auto& area = room.area)
            lines.push_back(fmt::format("          area: {} x {} tiles at {}, {}", formatNumber(area->w),
                                        formatNumber(area->h), formatNumber(area->x), formatNumber(area->y)));
        if (room.start)
            lines.push_back("          start: " + describeStart(world ? *world : world.emplace(level), room));
    }
}

class InfoCommand final : public Command {
public:
    void declare(Arguments& arguments) override { arguments.level(m_level); }

    Result<Report> run() override
    {
        const Result<Level> level = openLevel(m_level);
        if (!level)
            return fail(level.error());

        const Level played = expandPatterns(*level);
        Report report{.lines = summaryOf(level->properties(), played)};
        JsonListWriter entities;
        for (const Entity& entity : played.entities())
            entities.json(entityJson(entity, Sizes::Always));
        // The level's own unknown fields could clash with the keys that are added here.
        LevelProperties properties = level->properties();
        properties.unknown.clear();
        writeProperties(report.json, properties, JsonLayout::OneLine);
        report.json.text("hash", formatHash(levelHash(played))).json("entities", entities.finish());
        return report;
    }

private:
    std::vector<std::string> summaryOf(const LevelProperties& properties, const Level& level) const
    {
        const Rules& rules = properties.rules;
        std::vector<std::string> lines{
            fmt::format("Name      {}", properties.name.empty() ? "(none)" : properties.name),
            fmt::format("Size      {} x {} tiles", properties.width, properties.height),
            fmt::format("Rules     hearts: {}, Mirror World: {}",
                        rules.hearts ? std::to_string(*rules.hearts) : "not counted",
                        rules.mirrorWorld ? "on" : "off"),
            fmt::format("Entities  {}", level.entities().size())};

        if (properties.palette != Palette::Navy)
            lines.insert(lines.end() - 1, fmt::format("Palette   {}", nameOf(properties.palette)));

        std::map<EntityType, std::size_t> counts;
        for (const Entity& entity : level.entities())
            ++counts[entity.type];
        for (const auto& [type, count] : counts)
            lines.push_back(fmt::format("          {:<16}{:>7}", specOf(type).name, count));
        for (const FigureSetting& setting : statedFigures(rules.actors))
            lines.push_back("Figure    " + setting.text());
        for (const Pattern& pattern : properties.patterns)
            lines.push_back(fmt::format("Pattern   {}",
                                        isGeneratedId(pattern.id)
                                            ? describePattern(pattern)
                                            : fmt::format("{}: {}", pattern.id, specOf(pattern.kind).name)));
        addRooms(level, lines);
        lines.push_back(fmt::format("Replays   {}", storedReplaysOf(m_level).size()));
        lines.push_back(fmt::format("Hash      {}", formatHash(levelHash(level))));
        return lines;
    }

    std::filesystem::path m_level;
};

} // namespace

std::unique_ptr<Command> makeInfoCommand()
{
    return std::make_unique<InfoCommand>();
}

} // namespace weaver
