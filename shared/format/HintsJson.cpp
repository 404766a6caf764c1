#include "shared/format/HintsJson.h"

#include "shared/core/Text.h"
#include "shared/format/PathText.h"
#include "shared/format/ReplayJson.h"
#include "shared/level/Limits.h"
#include "shared/sim/Playback.h"

namespace weaver {
namespace {

constexpr JsonFormat kHintsFormat{"weaver-hints", "file of hints"};

} // namespace

std::optional<Tick> winTimeOf(const World& world, const LevelHints& hints)
{
    if (hints.levelHash && *hints.levelHash != world.hash())
        return std::nullopt;
    if (hints.levelHash)
        return hints.winTime;
    for (const Replay& route : hints.routes) {
        if (startOf(world, route))
            continue;
        Playback playback{world, route};
        for (Events events; !playback.finished();)
            playback.step(events);
        if (playback.state().outcome == Outcome::Win)
            return playback.ticks() - route.leadIn();
    }
    return std::nullopt;
}

std::filesystem::path hintsFileOf(const std::filesystem::path& levelPath)
{
    return levelStemOf(levelPath) += kHintsEnding;
}

Result<LevelHints> parseHints(std::string_view text, std::string_view fileName)
{
    LevelHints hints;
    const auto readRoot = [&](JsonObject& root) {
        const JsonValue hash = root.get("levelHash");
        hints.levelHash = readHash(hash.text(), hash);
        if (const auto time = root.find("winTime"))
            hints.winTime = time->whole(0, kMostReplayTicks);
        if (const auto routes = root.find("routes"))
            for (const JsonValue& route : routes->items())
                hints.routes.push_back(readReplay(route));
    };
    if (const Result<> read = readJson(text, fileName, kHintsFormat, readRoot); !read)
        return fail(read.error());
    return hints;
}

std::string formatHints(const LevelHints& hints)
{
    JsonWriter root{JsonLayout::Lines};
    root.header(kHintsFormat.name, kHintsFormat.version)
        .text("levelHash", formatHash(hints.levelHash.value_or(0)));
    if (hints.winTime)
        root.whole("winTime", *hints.winTime);
    JsonListWriter routes{JsonLayout::Lines};
    for (const Replay& route : hints.routes)
        routes.json(replayJson(route));
    if (!hints.routes.empty())
        root.json("routes", routes.finish());
    return root.finish() + '\n';
}

bool readHintsSwitch(JsonObject& root)
{
    // A copy is asked first, so that a designer's own field of this name stays an unknown one.
    const auto found = JsonObject{root}.find("hints");
    return !found || found->kind() != JsonKind::Flag || root.get("hints").flag();
}

void writeHintsSwitch(JsonWriter& root, bool hints, std::vector<UnknownField>& unknown)
{
    if (hints)
        return;
    root.flag("hints", false);
    for (UnknownField& field : unknown)
        if (equalsIgnoringCase(field.name, "hints"))
            field.name += " (unknown)";
}

} // namespace weaver
