#include "shared/format/Runs.h"

#include "shared/core/Text.h"
#include "shared/format/ReplayJson.h"

#include <algorithm>
#include <array>

namespace weaver {
namespace {

constexpr JsonFormat kRunsFormat{kRunsFormatName, "file of runs"};
/// By RunEnd.
constexpr std::array<std::string_view, 5> kRunEnds{"left", "restarted", "cut", "lost", "won"};

PlayedRun readPlayedRun(const JsonValue& value)
{
    JsonObject fields = value.object();
    PlayedRun run{.replay = readReplay(fields.get("replay"))};
    if (const auto id = fields.find("id"))
        run.id = readHash(id->text(), *id);
    if (const auto end = fields.find("end"))
        run.end = static_cast<RunEnd>(end->choice(kRunEnds));
    fields.keepRest();
    run.replay.inputs.shrink_to_fit();
    return run;
}

} // namespace

bool beginsWith(const Replay& whole, const Replay& part)
{
    // The same ticks may be split into entries in different ways.
    auto entry = whole.inputs.begin();
    Tick spent = 0;
    for (auto [ticks, input] : part.inputs) {
        while (ticks > 0) {
            if (entry == whole.inputs.end() || entry->input != input)
                return false;
            const Tick shared = std::min(ticks, entry->ticks - spent);
            ticks -= shared;
            spent += shared;
            if (spent == entry->ticks) {
                ++entry;
                spent = 0;
            }
        }
    }
    return whole.levelHash == part.levelHash && whole.room == part.room && whole.start == part.start;
}

bool supersedes(const PlayedRun& later, const PlayedRun& earlier)
{
    return later.id == earlier.id && beginsWith(later.replay, earlier.replay) &&
           (later.end >= earlier.end || later.replay.length() > earlier.replay.length());
}

Result<std::vector<PlayedRun>> parseRuns(std::string_view text, std::string_view fileName,
                                         std::vector<Warning>* warnings)
{
    std::vector<PlayedRun> runs;
    const auto add = [&](const JsonValue& value) { runs.push_back(readPlayedRun(value)); };
    const auto readRoot = [&](JsonObject& root) {
        root.get("runs").forEachItem(add);
        root.keepRest();
    };
    if (const Result<> read =
            readJson(text, fileName, kRunsFormat, readRoot, warnings, {"runs", "run", kMostRunsInAFile, add});
        !read)
        return fail(read.error());
    return runs;
}

std::string formatRuns(std::span<const PlayedRun> runs)
{
    JsonListWriter list{JsonLayout::Lines};
    for (const PlayedRun& run : runs) {
        JsonWriter fields;
        if (run.id)
            fields.text("id", formatHash(*run.id));
        fields.text("end", kRunEnds[static_cast<std::size_t>(run.end)])
            .json("replay", replayJson(run.replay));
        list.json(fields.finish());
    }
    JsonWriter root{JsonLayout::Lines};
    return root.header(kRunsFormat.name, kRunsFormat.version).json("runs", list.finish()).finish() + '\n';
}

} // namespace weaver
