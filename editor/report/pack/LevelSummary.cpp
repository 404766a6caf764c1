#include "editor/report/pack/LevelSummary.h"

#include "editor/exchange/Source.h"
#include "editor/report/CheckFile.h"
#include "editor/report/Markdown.h"
#include "editor/report/Render.h"
#include "shared/core/Text.h"
#include "shared/disk/LevelFile.h"
#include "shared/qt/Picture.h"

#include <fmt/format.h>

namespace weaver {
namespace {

constexpr QSize kSketchSize{400, 136};

} // namespace

LevelSketch sketchLevel(const World& world)
{
    return {std::string{exchange::withoutBlanks(world.level().properties().name)},
            exchange::pngOf(levelPicture(world.level(), kSketchSize)), mechanicsOf(world)};
}

LevelSketch sketchLevelFile(const std::filesystem::path& path)
{
    Result<LoadedLevel> loaded = loadLevel(path);
    return loaded ? sketchLevel(World{std::move(loaded->level)}) : LevelSketch{};
}

LevelMeasures measureLevelFile(const std::filesystem::path& path, const CheckReport& check,
                               std::optional<std::int64_t> budget, const std::stop_token& stop)
{
    Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded || !check.proof)
        return {.whyUnknown = "it cannot be read"};
    CheckSources sources = loadCheckSources(path, {});
    sources.stop = stop;
    return measureLevel(World{std::move(loaded->level)}, sources, *check.proof, budget);
}

std::string LevelSummary::title() const
{
    return sketch.name.empty() ? pathText(path.filename()) : sketch.name;
}

Mechanics LevelSummary::mechanics() const
{
    return measures ? sketch.mechanics | measures->mechanics : sketch.mechanics;
}

std::optional<Tick> LevelSummary::time() const
{
    return check.proof && check.proof->route ? std::optional{check.proof->route->length()} : std::nullopt;
}

std::optional<double> LevelSummary::difficulty() const
{
    return measures ? measures->difficulty : std::nullopt;
}

const SlackWindow* LevelSummary::narrowest() const
{
    return measures && measures->narrowest ? &*measures->narrowest : nullptr;
}

Standing::Standing(const LevelSummary& level)
{
    const CheckReport& check = level.check;
    const bool unsolvable = check.proof && check.proof->verdict == Verdict::Unsolvable;
    if (const Grade grade = check.grade(); grade != Grade::Passed) {
        std::vector<std::string_view> rules;
        for (const Finding& finding : check.findings)
            if (gradeOf(finding) != Grade::Passed && std::ranges::find(rules, finding.rule) == rules.end())
                rules.emplace_back(finding.rule);
        word = grade == Grade::Unproved          ? "Unproved"
               : unsolvable                      ? "Unsolvable"
               : level.isChecked && !check.proof ? "Unreadable"
                                                 : "Fails";
        if (rules.size() > 1 || rules.front() != lowercase(word))
            detail = fmt::format("{}", fmt::join(rules, ", "));
        tone = grade == Grade::Unproved ? Tone::Doubtful : Tone::Bad;
    } else if (level.isChecked) {
        const auto warnings = static_cast<std::size_t>(
            std::ranges::count(check.findings, Severity::Warning, &Finding::severity));
        word = level.time() ? "Solved" : unsolvable ? "Unsolvable" : "Unproved";
        detail = level.time() ? "" : "waived";
        if (warnings > 0)
            detail += (detail.empty() ? "" : ", ") + countOf(warnings, "warning");
        tone = detail.empty() ? Tone::Good : Tone::Doubtful;
    }
}

std::string windowText(const SlackWindow& decision)
{
    return fmt::format("{}{} {}", decision.window, decision.open ? "+" : "", nameOf(decision.unit));
}

} // namespace weaver
