#include "editor/report/pack/PackOverview.h"

#include "editor/proof/Parallel.h"
#include "editor/report/CheckFile.h"
#include "editor/report/Markdown.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

namespace weaver {

PackOverview::PackOverview(const Pack& pack, std::span<const std::shared_ptr<const LevelSummary>> summaries)
    : name(pack.name)
{
    Mechanics seen;
    // No difficulty is below 0, so an act's first level never falls.
    double before = 0;
    for (std::size_t index = 0; index < summaries.size(); ++index) {
        const LevelSummary& level = *summaries[index];
        levels.push_back({summaries[index], level.mechanics() & ~seen});
        seen |= level.mechanics();

        if (index == 0 || !pack.levels[index].act.empty()) {
            acts.push_back({.title = pack.levels[index].act, .begin = index, .rises = true});
            before = 0;
        }
        Act& act = acts.back();
        act.end = index + 1;
        const std::optional<double> difficulty = level.difficulty();
        if (difficulty && *difficulty < before) {
            act.falls.push_back(index);
            act.rises = false;
        }
        if (difficulty)
            before = *difficulty;
        else if (act.falls.empty())
            act.rises.reset();
    }
}

std::string PackOverview::describe() const
{
    std::size_t checked = 0;
    std::size_t passed = 0;
    std::size_t timed = 0;
    std::int64_t ticks = 0;
    for (const Entry& entry : levels) {
        const LevelSummary& level = *entry.summary;
        checked += static_cast<std::size_t>(level.isChecked);
        passed += static_cast<std::size_t>(level.isChecked && level.check.grade() == Grade::Passed);
        timed += static_cast<std::size_t>(level.time().has_value());
        ticks += level.time().value_or(0);
    }
    std::string text =
        countOf(levels.size(), "level") + (acts.size() > 1 ? " in " + countOf(acts.size(), "act") : "") + '.';
    if (checked < levels.size() || levels.empty())
        return text;
    const std::size_t failed = levels.size() - passed;
    text += failed == 0 ? " The pack passes the check."
                        : fmt::format(" {} {} not pass the check.", withThousands(failed),
                                      failed == 1 ? "does" : "do");
    const std::int64_t seconds = (ticks + kTicksPerSecond / 2) / kTicksPerSecond;
    if (timed > 0)
        text += fmt::format(" The {}routes take {}:{:02} in all.", timed < levels.size() ? "known " : "",
                            seconds / 60, seconds % 60);
    return text;
}

std::string PackOverview::trendOf(const Act& act) const
{
    constexpr std::size_t kMostFalls = 6;
    if (!act.rises)
        return "not known";
    if (!*act.rises)
        return "falls at " + levelNumbers(act.falls, kMostFalls);
    const double first = levels[act.begin].summary->difficulty().value_or(0);
    const double last = levels[act.end - 1].summary->difficulty().value_or(0);
    return first < last ? fmt::format("rises from {:.1f} to {:.1f}", first, last)
                        : fmt::format("stays at {:.1f}", first);
}

PackOverview surveyPack(const Pack& pack, std::optional<std::int64_t> budget, const std::stop_token& stop)
{
    std::vector<std::shared_ptr<const LevelSummary>> summaries(pack.levels.size(),
                                                               std::make_shared<const LevelSummary>());
    forEachInParallel(summaries.size(), stop, [&](std::size_t index) {
        const std::filesystem::path& path = pack.levels[index].path;
        LevelSummary level{path, sketchLevelFile(path), checkLevelFile(path, effortOf(budget), stop).report,
                           true};
        level.measures = measureLevelFile(path, level.check, budget, stop);
        summaries[index] = std::make_shared<const LevelSummary>(std::move(level));
    });
    return {pack, summaries};
}

std::string levelNumbers(std::span<const std::size_t> indexes, std::size_t most)
{
    std::vector<std::string> runs;
    while (!indexes.empty() && runs.size() < most) {
        std::size_t length = 1;
        while (length < indexes.size() && indexes[length] == indexes[0] + length)
            ++length;
        length = length == 2 ? 1 : length;
        runs.push_back(length == 1 ? std::to_string(indexes[0] + 1)
                                   : fmt::format("{}–{}", indexes[0] + 1, indexes[0] + length));
        indexes = indexes.subspan(length);
    }
    if (!indexes.empty())
        runs.push_back(withThousands(indexes.size()) + " more");
    return exchange::listed(runs);
}

} // namespace weaver
