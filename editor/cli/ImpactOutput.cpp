#include "editor/cli/ImpactOutput.h"

#include <fmt/core.h>

#include <map>

namespace weaver {
namespace {

std::string_view headingOf(Effect effect)
{
    constexpr std::array kHeadings{"not affected",
                                   "can be won, with no new error",
                                   "can be won, but replays must be recorded again",
                                   "not proved to be winnable",
                                   "has new errors",
                                   "cannot be won"};
    return kHeadings[static_cast<std::size_t>(effect)];
}

/// What follows the level's path.
std::string detailOf(const CheckedFile& file)
{
    const Impact& impact = *file.impact;
    std::string detail;
    const auto add = [&](const std::string& part) { detail += (detail.empty() ? ": " : "; ") + part; };
    if (impact.effect == Effect::Unaffected)
        return detail;
    if (impact.effect == Effect::Unwinnable) {
        add(file.report.proof->reason);
        if (impact.before == Verdict::Unsolvable)
            add("it cannot be won with its own figures either");
        return detail;
    }
    if (impact.before == Verdict::Unsolvable)
        add("it cannot be won with its own figures");
    if (impact.before == Verdict::Unknown && impact.after == Verdict::Unknown)
        add("it is not proved with its own figures either");

    for (const std::string& rule : impact.newErrors)
        add(fmt::format("new error [{}]", rule));
    for (const std::string& rule : impact.newWarnings)
        add(fmt::format("new warning [{}]", rule));
    std::string lost;
    for (const std::string& path : impact.lostReplays)
        lost += (lost.empty() ? "" : ", ") + pathText(pathFromText(path).filename());
    if (!lost.empty())
        add(fmt::format("{} no longer win{}", lost, impact.lostReplays.size() == 1 ? "s" : ""));
    if (const std::size_t count = impact.driftedReplays.size(); count > 0)
        add(count == 1 ? "1 replay passes but plays differently"
                       : fmt::format("{} replays pass but play differently", count));
    return detail;
}

std::string impactJson(const CheckedFile& file)
{
    const Impact& impact = *file.impact;
    return JsonWriter{}
        .text("file", file.path)
        .text("effect", nameOf(impact.effect))
        .text("verdict", nameOf(impact.after))
        .text("verdictBefore", nameOf(impact.before))
        .text("reason", file.report.proof ? file.report.proof->reason : "")
        .json("newErrors", jsonTexts(impact.newErrors))
        .json("newWarnings", jsonTexts(impact.newWarnings))
        .json("lostReplays", jsonTexts(impact.lostReplays))
        .json("driftedReplays", jsonTexts(impact.driftedReplays))
        .finish();
}

} // namespace

bool isToldByImpact(const CheckedFile& file, const Finding& finding)
{
    if (!file.impact)
        return false;
    return (finding.rule == "failing-replay" &&
            std::ranges::count(file.impact->lostReplays, finding.file) > 0) ||
           (finding.rule == "drifted-replay" &&
            std::ranges::count(file.impact->driftedReplays, finding.file) > 0);
}

void addImpacts(std::span<const CheckedFile> checked, Report& report)
{
    JsonListWriter effects;
    std::map<Effect, std::vector<std::string>> groups;
    std::size_t replays = 0;
    for (const CheckedFile& file : checked) {
        if (!file.impact)
            continue;
        replays += file.impact->lostReplays.size() + file.impact->driftedReplays.size();
        effects.json(impactJson(file));
        groups[file.impact->effect].push_back("  " + file.path + detailOf(file));
    }
    report.json.json("effects", effects.finish());
    if (replays > 0)
        report.lines.back() +=
            fmt::format("; {} of these {} about the replays below", replays, replays == 1 ? "is" : "are");
    // The worst come last, where a terminal leaves them in view.
    for (const auto& [effect, lines] : groups) {
        report.lines.insert(report.lines.end(),
                            {"", fmt::format("{} ({}):", headingOf(effect), lines.size())});
        report.lines.insert(report.lines.end(), lines.begin(), lines.end());
    }
}

} // namespace weaver
