#include "editor/check/CheckReport.h"
#include "editor/cli/EditedFiles.h"
#include "editor/cli/Searching.h"
#include "editor/mend/Mend.h"
#include "shared/core/Text.h"
#include "shared/format/LevelText.h"
#include "shared/format/ReplayJson.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// The level as plain JSON on one line: the text of its file, less its comments and its indentation.
std::string oneLineJsonOf(const Level& level)
{
    std::string line;
    bool isIndent = false;
    for (const char letter : formatLevel(withoutComments(level))) {
        isIndent = letter == '\n' || (isIndent && letter == ' ');
        if (!isIndent)
            line += letter;
    }
    return line;
}

class MendCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.level(m_level);
        arguments.text("--for", "FINDING", "Cure this, and not the worst: win, slack, traps or cheese",
                       m_for);
        arguments.text("--room", "NAME", "Mend this room alone", m_request.room);
        arguments.texts("--keep", "ID", "Leave this entity or pattern alone", m_request.keep);
        arguments.path("--out", "FILE",
                       "Write the level with the best mend as NAME.level.json, with the replays beside it",
                       m_out);
        arguments.force(m_rule);
        arguments.count("--budget", "TICKS", "How many ticks it may simulate", m_request.budget, 0,
                        1'000'000'000'000'000);
        arguments.jobs();
    }

    Result<Report> run() override
    {
        m_request.flaw = flawNamed(m_for);
        if (constexpr std::array<std::string_view, 4> kNames{"win", "slack", "traps", "cheese"};
            !m_for.empty() && !m_request.flaw)
            return fail(
                {fmt::format("--for: no finding {}{}", mention(m_for), suggestChoice(m_for, kNames))});
        Result<EditedFiles> files = EditedFiles::read(m_level);
        if (!files)
            return fail(files.error());
        m_rule.addLevel(m_level);
        if (const Result<> allowed = m_out.empty() ? Result<>{} : files->allows(m_out, m_rule); !allowed)
            return fail(allowed.error());
        for (const EditedFiles::StoredRun& run : files->replays)
            m_request.replays.push_back({pathText(run.path), std::make_shared<const Replay>(run.replay)});
        for (const Error& error : files->unreadable)
            printError("warning: this replay is left out, as it cannot be read: " + error.describe());

        const Result<MendReport> found = search(files->level);
        if (stopRequested())
            return fail(stoppedError());
        if (!found)
            return fail({found.error().message, pathText(m_level)});
        Report report = reportOn(files->level, *found);
        if (const Result<> written = m_out.empty() ? Result<>{} : write(*files, *found, report); !written)
            return fail(written.error());
        return report;
    }

private:
    Result<MendReport> search(const Level& level)
    {
        const SearchWatch watch{"searching for mends"};
        m_request.stop = watch.token();
        return findMends(level, m_request);
    }

    static Report reportOn(const Level& level, const MendReport& found)
    {
        Report report{found.flaw && found.mends.empty() ? ExitStatus::Undecided : ExitStatus::Done,
                      {found.flaw ? found.finding : "nothing to mend: " + found.finding}};
        JsonListWriter mends;
        for (int number = 1; const Mend& mend : found.mends) {
            report.lines.push_back(
                fmt::format("{}. {} (cost {})", number++, mend.summary, formatNumber(mend.cost)));
            JsonListWriter remaining;
            for (const Finding& finding : mend.remaining) {
                report.lines.push_back("   still: " + describe(finding, {}));
                remaining.json(JsonWriter{}
                                   .text("rule", finding.rule)
                                   .text("severity", nameOf(finding.severity))
                                   .text("message", finding.message)
                                   .finish());
            }
            Level mended = level;
            applyEdit(mended, mend.edit);
            std::vector<std::string> entities;
            std::ranges::transform(mend.edit.put, std::back_inserter(entities), &Entity::id);
            mends.json(JsonWriter{}
                           .text("summary", mend.summary)
                           .number("cost", mend.cost)
                           .json("entities", jsonTexts(entities))
                           .json("remaining", remaining.finish())
                           .json("level", oneLineJsonOf(mended))
                           .json("replay", replayJson(mend.route))
                           .finish());
        }
        if (report.status == ExitStatus::Undecided)
            report.lines.emplace_back(
                found.cutShort ? "no edit that cures it and keeps the puzzle was found within the budget"
                               : "no edit that cures it and keeps the puzzle was found");
        report.json.json("for", found.flaw ? jsonText(nameOf(*found.flaw)) : "null")
            .text("reason", found.finding)
            .flag("complete", !found.cutShort)
            .whole("simulated", found.simulated)
            .json("mends", mends.finish());
        return report;
    }

    Result<> write(EditedFiles& files, const MendReport& found, Report& report) const
    {
        if (found.mends.empty()) {
            report.lines.push_back(pathText(m_out) + " is not written");
            return {};
        }
        applyEdit(files.level, found.mends.front().edit);
        const auto written = files.write(m_out, m_rule);
        if (!written)
            return fail(written.error());
        for (const std::filesystem::path& stranger : files.strangersAt(m_out))
            report.lines.push_back(pathText(stranger) +
                                   " was there already, and now counts among the level's replays");
        report.lines.push_back(fmt::format("wrote the level with mend 1 to {}{}", pathText(m_out),
                                           written->size() > 1 ? ", with its replays beside it" : ""));
        report.json.text("out", pathText(m_out));
        return {};
    }

    std::filesystem::path m_level;
    std::filesystem::path m_out;
    std::string m_for;
    MendRequest m_request{.measuresSlack = false};
    exchange::OutputRule m_rule;
};

} // namespace

std::unique_ptr<Command> makeMendCommand()
{
    return std::make_unique<MendCommand>();
}

} // namespace weaver
