#include "editor/cli/CheckOutput.h"
#include "editor/cli/Console.h"
#include "editor/cli/ImpactOutput.h"
#include "editor/cli/JUnit.h"
#include "editor/cli/LevelList.h"
#include "editor/cli/SetOption.h"
#include "editor/proof/Parallel.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"

#include <fmt/core.h>

#include <charconv>

namespace weaver {
namespace {

/// The `index`th of `count` shares of the levels, from 1.
struct LevelShare {
    std::size_t index = 1;
    std::size_t count = 1;
};

Result<LevelShare> parsePart(const std::string& text)
{
    LevelShare part{0, 0};
    const char* const end = text.data() + text.size();
    const char* const slash = std::from_chars(text.data(), end, part.index).ptr;
    if (*slash != '/' || std::from_chars(slash + 1, end, part.count).ptr != end || part.index < 1 ||
        part.index > part.count)
        return fail({fmt::format("--part takes I/N with I from 1 to N, such as 2/4, not {}", mention(text))});
    return part;
}

class CheckCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.texts("PATH", "", "Levels, packs or folders", m_paths);
        arguments.jobs();
        arguments.text("--part", "I/N", "Check only the Ith of N shares of the levels, counting from 1",
                       m_part);
        arguments.count("--budget", "TICKS",
                        "How many ticks each search of a level may simulate: for a win, for cheese and for "
                        "traps. With 0, only stored wins prove a level",
                        m_budget, 0, std::numeric_limits<std::int64_t>::max() / 1024);
        arguments.flag("--thorough", "Search as Check Thoroughly does in the editor, and measure slack",
                       m_thorough);
        m_set.declare(arguments);
        arguments.path("--junit", "FILE", "Also write the results as JUnit XML", m_junit);
        arguments.force(m_rule);
    }

    Result<Report> run() override
    {
        const Result<LevelShare> part = parsePart(m_part);
        if (!part)
            return fail(part.error());
        if (const Result<> parsed = m_set.parse(); !parsed)
            return fail(parsed.error());

        if (m_thorough && m_budget >= 0)
            return fail({"--thorough has budgets of its own; leave it out, or leave out --budget"});

        LevelList list = listLevels(m_paths);
        if (const Result<> allowed = m_junit.empty() ? Result<>{} : allowsJUnit(list.levels); !allowed)
            return fail(allowed.error());
        std::vector<std::filesystem::path> levels;
        for (std::size_t index = 0; index < list.levels.size(); ++index)
            if (index % part->count == part->index - 1)
                levels.push_back(list.levels[index]);
        std::vector<CheckedFile> checked = checkAll(levels);
        if (stopRequested())
            return fail(stoppedError());
        // The parts together report each finding once. But no part may pass on a list that could not be made.
        for (CheckedFile& other : list.others)
            if (part->index == 1 || other.report.grade() == Grade::Unreadable)
                checked.push_back(std::move(other));

        if (!m_junit.empty())
            if (const Result<> written = writeFileAtomically(m_junit, formatJUnit(checked)); !written)
                return fail(written.error());
        Report report = reportOfChecks(checked, levels.size());
        report.json.json("skipped", jsonTexts(list.skipped));
        m_set.addTo(report);
        if (!m_set.empty())
            addImpacts(checked, report);
        return report;
    }

private:
    Result<> allowsJUnit(std::span<const std::filesystem::path> levels)
    {
        for (const std::string& path : m_paths)
            m_rule.inputs.insert(m_rule.inputs.end(), {pathFromText(path), pathFromText(path) / "pack.json"});
        for (const std::filesystem::path& level : levels) {
            m_rule.addLevel(level);
            m_rule.inputs.push_back(level.parent_path() / "pack.json");
        }
        Result<> allowed = m_rule.allows(m_junit, exchange::FileKind::JUnit);
        if (allowed && !m_rule.force && (hasEnding(m_junit, ".json") || hasEnding(m_junit, ".txt")))
            return fail({"the next check could take this for a level; give --junit a name that ends in .xml, "
                         "or add --force",
                         pathText(m_junit)});
        return allowed;
    }

    std::vector<CheckedFile> checkAll(const std::vector<std::filesystem::path>& levels) const
    {
        ProgressLine progress;
        std::atomic<std::size_t> done = 0;
        const InterruptRelay interrupt{[&] {
            progress.show(fmt::format("checked {} of {}", done.load(), countOf(levels.size(), "level")));
        }};
        const Effort effort =
            m_thorough ? kThoroughEffort : effortOf(m_budget >= 0 ? std::optional{m_budget} : std::nullopt);

        std::vector<CheckedFile> checked(levels.size());
        forEachInParallel(levels.size(), interrupt.token(), [&](std::size_t index) {
            checked[index] = m_set.empty() ? checkLevelFile(levels[index], effort, interrupt.token())
                                           : checkLevelFileWith(m_set.settings(), levels[index], effort,
                                                                interrupt.token());
            ++done;
        });
        return checked;
    }

    std::vector<std::string> m_paths;
    /// Below 0, each search has its standard budget.
    std::int64_t m_budget = -1;
    bool m_thorough = false;
    std::string m_part = "1/1";
    SetOption m_set;
    std::filesystem::path m_junit;
    exchange::OutputRule m_rule;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace weaver
