#include "shared/format/BugReport.h"

#include "shared/core/Text.h"
#include "shared/format/EntityJson.h"
#include "shared/format/JsonOutline.h"
#include "shared/format/LevelJson.h"
#include "shared/format/LevelText.h"
#include "shared/format/ReplayJson.h"
#include "shared/level/Limits.h"

namespace weaver {
namespace {

constexpr JsonFormat kReportFormat{"weaver-bug-report", "bug report", kLevelFormatVersion};
constexpr std::string_view kReplayKey = "replay";

} // namespace

bool isBugReportText(std::string_view text)
{
    const JsonOutline outline = outlineJson(text);
    const JsonOutline::Member* format = outline.find("format");
    return format != nullptr && equalsIgnoringCase(format->value, kReportFormat.name);
}

Result<BugReport> parseBugReport(std::string_view text, std::string_view fileName,
                                 std::vector<Warning>* warnings)
{
    // Its inputs are too deep to be read as they are parsed, so a hopeless number of them is refused first.
    for (const JsonOutline::Member& inputs : listsNamed(text, "inputs"))
        if (std::cmp_greater(inputs.items, kMostReplayTicks))
            return fail(errorAt(text, inputs.offset, fileName, "the inputs go " + pastTheReplayLimit()));

    BugReport report;
    EntityCollector collector{text};
    const auto readRoot = [&](JsonObject& root) {
        report.replay = readReplay(root.get(kReplayKey));
        report.level = readLevel(root, collector, text);
    };
    if (const Result<> read = readJson(text, fileName, kReportFormat, readRoot, warnings, collector.stream());
        !read)
        return fail(read.error());
    return report;
}

std::string formatBugReport(const BugReport& report)
{
    LevelProperties properties = report.level.properties();
    std::erase_if(properties.unknown,
                  [](const UnknownField& field) { return equalsIgnoringCase(field.name, kReplayKey); });
    JsonWriter root{JsonLayout::Lines};
    writeProperties(root.header(kReportFormat.name,
                                std::max(formatVersionOf(report.level), formatVersionOf(report.replay))),
                    properties);
    root.json(kReplayKey, replayJson(report.replay, JsonLayout::Lines));
    return finishLevel(root, report.level);
}

} // namespace weaver
