#include "editor/cli/SetOption.h"

#include "editor/check/WhatIf.h"
#include "shared/disk/ReplayFile.h"
#include "shared/level/LevelHash.h"

#include <fmt/core.h>

namespace weaver {

void SetOption::declare(Arguments& arguments, std::string_view help)
{
    arguments.texts("--set", "ACTOR.FIGURE=VALUE", help, m_words);
}

Result<> SetOption::parse()
{
    for (const std::string& word : m_words) {
        const Result<FigureSetting> setting = parseFigureSetting(word);
        if (!setting)
            return fail({"--set: " + setting.error().message});
        std::erase_if(m_settings, [&](const FigureSetting& earlier) {
            return earlier.actor == setting->actor && earlier.figure == setting->figure;
        });
        m_settings.push_back(*setting);
    }
    return {};
}

Level SetOption::applyTo(Level level)
{
    if (empty())
        return level;
    const Hash before = levelHash(level);
    level = withSettings(std::move(level), m_settings);
    m_changedFrom = levelHash(level) != before ? std::optional{before} : std::nullopt;
    return level;
}

Replay SetOption::stored(Replay replay) const
{
    return m_changedFrom ? recordedOn(*m_changedFrom, std::move(replay)) : std::move(replay);
}

Replay SetOption::recorded(Replay replay) const
{
    if (m_changedFrom)
        replay.levelName += (replay.levelName.empty() ? "with " : " with ") + text();
    return replay;
}

Result<> SetOption::allowsReplay(const std::filesystem::path& out, const std::filesystem::path& level,
                                 const exchange::OutputRule& rule) const
{
    if (!m_changedFrom || out.empty())
        return {};
    const auto placeOf = [](const std::filesystem::path& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    const std::filesystem::path folder = placeOf(out).parent_path();
    if (folder != placeOf(replayFolderOf(level)) && folder != placeOf(replayFolderOf(placeOf(level))))
        return {};
    return rule.needsForce(out, "a replay that is made with --set is not of the level as it is on file, and "
                                "this would store it among that level's replays");
}

void SetOption::addTo(Report& report, std::size_t line) const
{
    if (empty())
        return;
    JsonWriter set;
    for (const FigureSetting& one : m_settings)
        set.number(fmt::format("{}.{}", nameOf(one.actor), specOf(one.figure).name),
                   one.value.value_or(defaultFigure(one.actor, one.figure)));
    report.json.json("set", set.finish());
    report.lines.insert(report.lines.begin() + static_cast<std::ptrdiff_t>(line), "with " + text());
}

std::string SetOption::text() const
{
    std::string all;
    for (const FigureSetting& setting : m_settings)
        all += (all.empty() ? "" : ", ") + setting.text();
    return all;
}

} // namespace weaver
