#include "editor/refit/ReportedRun.h"

#include "editor/refit/OldRun.h"
#include "shared/core/Text.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"

namespace weaver {

Replay reportedRun(const BugReport& report)
{
    if (refit::knowledgeOf(report.replay) == refit::Knowledge::Contacts)
        return report.replay;
    // A run that differs from its recording even there is evidence, and stays as it is.
    const World then{report.level};
    const ReplayResult result = playToEnd(then, report.replay);
    return result.misfits.empty() && !result.drift && result.ticks == report.replay.length()
               ? rerecord(then, report.replay)
               : report.replay;
}

Replay runAsTest(const World& world, Replay run)
{
    const ReplayResult result = playToEnd(world, run);
    if (!result.passed())
        return run;
    if (result.outcome == Outcome::Win)
        run.expect = Expectation::Win;
    Replay recorded = rerecord(world, run);
    for (ReplayNote& note : recorded.notes)
        note.tick = std::min(note.tick, recorded.length());
    return recorded;
}

std::string nameOfReport(std::string_view fileName)
{
    for (const std::string_view ending : {kBugReportEnding, std::string_view{".json"}})
        if (lowercase(fileName).ends_with(ending))
            fileName.remove_suffix(ending.size());
    fileName.remove_prefix(std::min(fileName.find_first_not_of(". "), fileName.size()));
    return fileName.empty() ? "bug-report" : std::string{fileName};
}

} // namespace weaver
