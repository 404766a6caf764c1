#include "editor/check/Inspection.h"

#include "editor/audit/Ledger.h"
#include "editor/proof/Needs.h"
#include "editor/proof/Parallel.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Plays a replay that could be read, and adds what is wrong with it to `findings`.
ReplayResult inspectReplay(const World& world, const KeptReplay& kept, const std::stop_token& stop,
                           std::vector<Finding>& findings)
{
    Playback playback{world, *kept.replay};
    for (Events events; !playback.finished() && !stop.stop_requested();)
        playback.step(events);
    ReplayResult result = playback.result();

    const auto add = [&](std::string_view rule, const std::string& what) -> Finding& {
        Finding& finding =
            findings.emplace_back(makeFinding(rule, fmt::format("replay {} {}", mention(kept.name()), what)));
        finding.replay = kept.replay;
        finding.file = kept.path;
        return finding;
    };
    if (!result.passed())
        add("failing-replay", result.describe());
    else if (result.drift)
        add("drifted-replay", fmt::format("passes, but since an edit it differs {}; watch it, and refit it "
                                          "or record it again if it still shows what it should",
                                          result.drift->describe()));
    if (result.drift)
        findings.back().tick = result.drift->tick;

    if (kept.replay->expect == Expectation::Win && result.outcome == Outcome::Win) {
        for (const auto& [task, broken] : needsBrokenBy(world, *kept.replay, {}, stop)) {
            Finding& finding = add("win-breaks-needs", fmt::format("wins room `{}` {}", task.room, broken));
            finding.entities = task.without;
            finding.room = task.room;
        }
    }
    return result;
}

} // namespace

Inspection inspectLevel(const World& world, const CheckSources& sources)
{
    const std::vector<KeptReplay>& replays = sources.replays;
    Inspection inspection{.results = std::vector<std::optional<ReplayResult>>(replays.size())};
    std::vector<std::vector<Finding>> found(replays.size());
    forEachInParallel(replays.size(), sources.stop, [&](std::size_t index) {
        if (replays[index].replay)
            inspection.results[index] = inspectReplay(world, replays[index], sources.stop, found[index]);
    });

    AuditSources forAudit{.written = sources.written, .stop = sources.stop};
    for (const KeptReplay& kept : replays)
        if (kept.replay && kept.replay->expect != Expectation::None)
            forAudit.replays.push_back({kept.name(), kept.replay});
    CheckReport& report = inspection.report;
    report = {auditLevel(world, forAudit)};

    Ledger ledger{sources.written != nullptr ? *sources.written : world.level(), report};
    for (std::size_t index = 0; index < replays.size(); ++index) {
        const KeptReplay& kept = replays[index];
        if (!kept.replay)
            report.addUnreadable(kept.error, kept.path);
        for (Finding& finding : found[index]) {
            // The ledger would fold the thousandth of a rule into one, but each replay must fail by its name.
            if (canBeWaived(finding))
                ledger.add(std::move(finding));
            else
                report.findings.push_back(std::move(finding));
        }
        report.addWarnings(kept.warnings, kept.path);
    }
    ledger.close(Stage::Other);
    return inspection;
}

} // namespace weaver
