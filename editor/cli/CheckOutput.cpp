#include "editor/cli/CheckOutput.h"

#include "editor/cli/Console.h"
#include "editor/cli/ImpactOutput.h"
#include "editor/cli/ProofJson.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <array>

namespace weaver {
namespace {

JsonWriter findingJson(const CheckedFile& file, const Finding& finding)
{
    JsonWriter json;
    json.text("rule", finding.rule)
        .text("severity", nameOf(finding.severity))
        .text("message", finding.message)
        .json("entities", jsonTexts(finding.entities))
        .text("file", file.fileOf(finding));
    if (finding.line > 0)
        json.whole("line", finding.line).whole("column", finding.column);
    if (!finding.room.empty())
        json.text("room", finding.room);
    if (finding.tick)
        json.whole("tick", *finding.tick);
    if (const auto& box = finding.place)
        json.json("place", JsonWriter{}
                               .number("x", toTiles(box->left))
                               .number("y", toTiles(box->top))
                               .number("w", toTiles(box->width()))
                               .number("h", toTiles(box->height()))
                               .finish());
    if (finding.fix)
        json.text("fix", finding.fix->label);
    if (finding.proof && finding.proof->blocker)
        json.json("blocker", blockerJson(*finding.proof->blocker));
    if (finding.proof && finding.proof->furthest)
        json.json("furthest", furthestJson(*finding.proof->furthest).finish());
    return json;
}

} // namespace

Report reportOfChecks(std::span<const CheckedFile> checked, std::size_t levelCount)
{
    Report report;
    JsonListWriter findings;
    JsonListWriter waived;
    JsonListWriter cutShort;
    CheckReport all;
    std::size_t replays = 0;
    std::vector<std::string> unreadable;
    for (const CheckedFile& file : checked) {
        replays += file.replays.size();
        for (const Finding& finding : file.report.findings) {
            all.findings.push_back({finding.rule, finding.severity});
            findings.json(findingJson(file, finding).finish());
            if (gradeOf(finding) == Grade::Unreadable)
                unreadable.push_back(
                    Error{finding.message, file.fileOf(finding), finding.line, finding.column}.describe());
            else if (!isToldByImpact(file, finding))
                report.lines.push_back(describe(finding, file.fileOf(finding)));
        }
        for (const WaivedFinding& one : file.report.waived) {
            all.waived.emplace_back();
            waived.json(findingJson(file, one.finding).text("reason", one.reason).finish());
            report.lines.push_back(describe(one, file.fileOf(one.finding)));
        }
        for (const auto& [search, message] : file.report.cutShort) {
            cutShort.json(JsonWriter{}
                              .text("file", file.path)
                              .text("search", search)
                              .text("message", message)
                              .finish());
            // Traps are searched for until the budget ends in nearly every level, so that is no news.
            if (search != "traps")
                report.lines.push_back(Error{message, file.path}.describe());
        }
    }

    constexpr std::array kStatusByGrade{ExitStatus::Done, ExitStatus::Undecided, ExitStatus::Failed,
                                        ExitStatus::Unusable};
    report.status = kStatusByGrade[static_cast<std::size_t>(all.grade())];
    report.lines.push_back(
        fmt::format("{}, {}: {}", countOf(levelCount, "level"), countOf(replays, "replay"), all.tally()));
    std::ranges::for_each(unreadable, printError);
    if (!unreadable.empty())
        report.json.text("error", unreadable.front());
    report.json.whole("levels", static_cast<std::int64_t>(levelCount))
        .whole("replays", static_cast<std::int64_t>(replays))
        .json("findings", findings.finish())
        .json("waived", waived.finish())
        .json("cutShort", cutShort.finish());
    return report;
}

} // namespace weaver
