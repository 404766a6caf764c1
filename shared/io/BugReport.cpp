#include "shared/io/BugReport.h"

#include "shared/core/Text.h"
#include "shared/io/Encoding.h"
#include "shared/io/EntityJson.h"
#include "shared/io/Files.h"
#include "shared/io/JsonOutline.h"
#include "shared/io/LevelJson.h"
#include "shared/io/ReplayFile.h"
#include "shared/level/Limits.h"

namespace weaver {
namespace {

constexpr JsonFormat kReportFormat{"weaver-bug-report", "bug report"};
constexpr std::string_view kReplayKey = "replay";

} // namespace

bool isBugReport(const std::filesystem::path& path)
{
    if (hasEnding(path, kBugReportEnding))
        return true;
    // A level may be large, and is not worth reading twice.
    if (hasEnding(path, ".level.json") || hasEnding(path, ".txt"))
        return false;
    const Result<std::string> text = readTextFile(path);
    const JsonOutline outline = text ? outlineJson(withoutByteOrderMark(*text)) : JsonOutline{};
    const JsonOutline::Member* format = outline.find("format");
    return format != nullptr && equalsIgnoringCase(format->value, kReportFormat.name);
}

Result<BugReport> loadBugReport(const std::filesystem::path& path, std::vector<Warning>* warnings)
{
    const Result<std::string> text = readTextFile(path);
    if (!text)
        return fail(text.error());
    return parseBugReport(*text, pathText(path), warnings);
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
        std::vector<Entity> entities = collector.take(root);
        LevelProperties properties = readProperties(root, entities);
        report.level = {std::move(properties), std::move(entities)};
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
    writeProperties(root.header(kReportFormat.name, kReportFormat.version), properties);
    root.json(kReplayKey, replayJson(report.replay, JsonLayout::Lines));
    return root.json("entities", entitiesJson(report.level.entities())).finish() + '\n';
}

Result<> saveBugReport(const BugReport& report, const std::filesystem::path& path)
{
    return writeFileAtomically(path, formatBugReport(report));
}

} // namespace weaver
