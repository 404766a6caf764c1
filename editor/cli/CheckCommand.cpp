#include "editor/cli/Command.h"
#include "editor/cli/InterruptRelay.h"
#include "editor/cli/JUnit.h"
#include "editor/cli/LevelList.h"
#include "editor/cli/Parallel.h"
#include "shared/disk/Files.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <thread>

namespace weaver {
namespace {

/// The `index`th of `count` shares of the levels, from 1.
struct Part {
    std::size_t index = 1;
    std::size_t count = 1;
};

Result<Part> parsePart(const std::string& text)
{
    Part part{0, 0};
    const char* const end = text.data() + text.size();
    const char* const slash = std::from_chars(text.data(), end, part.index).ptr;
    if (*slash != '/' || std::from_chars(slash + 1, end, part.count).ptr != end || part.index < 1 ||
        part.index > part.count)
        return fail({fmt::format("--part takes I/N with I from 1 to N, such as 2/4, not {}", mention(text))});
    return part;
}

std::string counted(std::size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

JsonWriter findingJson(const CheckedFile& file, const FileFinding& found)
{
    const Finding& finding = found.finding;
    JsonWriter json;
    json.text("rule", finding.rule)
        .text("severity", nameOf(finding.severity))
        .text("message", finding.message)
        .json("entities", jsonTexts(finding.entities))
        .text("file", file.path);
    if (found.line > 0)
        json.whole("line", found.line).whole("column", found.column);
    if (const auto& box = finding.place)
        json.json("place", JsonWriter{}
                               .number("x", toTiles(box->left))
                               .number("y", toTiles(box->top))
                               .number("w", toTiles(box->width()))
                               .number("h", toTiles(box->height()))
                               .finish());
    if (finding.fix)
        json.text("fix", finding.fix->label);
    return json;
}

/// `levelCount` leaves out the packs and folders that are among `checked`.
Report summarise(std::span<const CheckedLevel> checked, std::size_t levelCount)
{
    Report report;
    JsonListWriter findings;
    JsonListWriter waived;
    std::size_t waivedCount = 0;
    std::array<std::size_t, 3> bySeverity{};
    std::vector<Error> unreadable;
    const auto addFile = [&](const CheckedFile& file) {
        for (const FileFinding& found : file.findings) {
            ++bySeverity[static_cast<std::size_t>(found.finding.severity)];
            findings.json(findingJson(file, found).finish());
            if (found.finding.rule == kUnreadableRule)
                unreadable.push_back({found.finding.message, file.path, found.line, found.column});
            else
                report.lines.push_back(file.describe(found));
        }
        for (const WaivedFinding& found : file.waived) {
            ++waivedCount;
            waived.json(findingJson(file, {found.finding}).text("reason", found.reason).finish());
            report.lines.push_back(file.describe(found));
        }
    };
    std::size_t replays = 0;
    for (const CheckedLevel& level : checked) {
        addFile(level.level);
        std::ranges::for_each(level.replays, addFile);
        replays += level.replays.size();
    }

    const auto [errors, warnings, notes] = bySeverity;
    report.status = !unreadable.empty() ? ExitStatus::Unusable
                    : errors > 0        ? ExitStatus::Failed
                                        : ExitStatus::Done;
    report.lines.push_back(fmt::format("{}, {}: {}, {}", counted(levelCount, "level"),
                                       counted(replays, "replay"), counted(errors, "error"),
                                       counted(warnings, "warning")));
    if (waivedCount > 0)
        report.lines.back() += fmt::format(", {} waived", waivedCount);
    for (const Error& error : unreadable)
        printError(error.describe());
    if (!unreadable.empty())
        report.json.text("error", unreadable.front().describe());
    report.json.whole("levels", static_cast<std::int64_t>(levelCount))
        .whole("replays", static_cast<std::int64_t>(replays))
        .json("findings", findings.finish())
        .json("waived", waived.finish());
    return report;
}

class CheckCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.texts("PATH", "", "Levels, packs or folders", m_paths);
        arguments.count("--jobs", "N", "Threads to use; the output is the same for any number", m_jobs, 1,
                        1024);
        arguments.text("--part", "I/N", "Check only the Ith of N shares of the levels, counting from 1",
                       m_part);
        arguments.count("--budget", "TICKS",
                        "How many ticks each level's searches for a win and for traps may simulate; 0 leaves "
                        "them out",
                        m_budget, 0, std::numeric_limits<std::int64_t>::max() / 1024);
        arguments.path("--junit", "FILE", "Also write the results as JUnit XML", m_junit);
        arguments.force(m_rule);
    }

    Result<Report> run() override
    {
        const Result<Part> part = parsePart(m_part);
        if (!part)
            return fail(part.error());

        LevelList list = listLevels(m_paths);
        if (const Result<> allowed = m_junit.empty() ? Result<>{} : allowsJUnit(list.levels); !allowed)
            return fail(allowed.error());
        std::vector<std::filesystem::path> levels;
        for (std::size_t index = 0; index < list.levels.size(); ++index)
            if (index % part->count == part->index - 1)
                levels.push_back(list.levels[index]);
        std::vector<CheckedLevel> checked = checkAll(levels);
        if (stopRequested())
            return fail(stoppedError());
        // The parts together report each finding once. But no part may pass on a list that could not be made.
        for (CheckedFile& other : list.others)
            if (part->index == 1 || other.findings.front().finding.rule == kUnreadableRule)
                checked.push_back({std::move(other)});

        if (!m_junit.empty())
            if (const Result<> written = writeFileAtomically(m_junit, formatJUnit(checked)); !written)
                return fail(written.error());
        return summarise(checked, levels.size());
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
        const Result<> allowed = m_rule.allows(m_junit, exchange::FileKind::JUnit);
        if (allowed && !m_rule.force && (hasEnding(m_junit, ".json") || hasEnding(m_junit, ".txt")))
            return fail({"the next check could take this for a level; give --junit a name that ends in .xml, "
                         "or add --force",
                         pathText(m_junit)});
        return allowed;
    }

    std::vector<CheckedLevel> checkAll(const std::vector<std::filesystem::path>& levels) const
    {
        Progress progress;
        std::atomic<std::size_t> done = 0;
        const auto working = [&] {
            progress.show(fmt::format("checked {} of {}", done.load(), counted(levels.size(), "level")));
        };

        // With fewer levels than threads, the spare ones share each level's replays.
        const auto jobs = static_cast<std::size_t>(m_jobs);
        const std::size_t jobsEach = (jobs + levels.size() - 1) / std::max<std::size_t>(levels.size(), 1);
        const InterruptRelay interrupt;
        const CheckOptions options{jobsEach, m_budget >= 0 ? std::optional{m_budget} : std::nullopt,
                                   interrupt.token(), working};
        std::vector<CheckedLevel> checked(levels.size());
        forEachInParallel(levels.size(), jobs, [&](std::size_t index) {
            checked[index] = checkLevel(levels[index], options);
            ++done;
            working();
        });
        return checked;
    }

    std::vector<std::string> m_paths;
    std::int64_t m_jobs = std::clamp(std::thread::hardware_concurrency(), 1U, 1024U);
    /// Below 0, it suits each level's size.
    std::int64_t m_budget = -1;
    std::string m_part = "1/1";
    std::filesystem::path m_junit;
    exchange::OutputRule m_rule;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace weaver
