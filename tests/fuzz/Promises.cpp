#include "tests/fuzz/Promises.h"

#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Playback.h"

#include <algorithm>

namespace weaver::fuzz {
namespace {

/// A few bytes can ask for a million pieces. Those levels are sound, but would starve the search of runs.
bool isQuickToPlay(const Level& level)
{
    constexpr int kMany = 300;
    const auto isSmall = [](const Pattern& pattern) {
        return pattern.count < kMany && std::int64_t{pattern.columns} * pattern.rows < kMany;
    };
    return level.entities().size() < kMany && std::ranges::all_of(level.properties().patterns, isSmall);
}

void playTheStartOf(const Level& level, const Replay& replay)
{
    if (!isQuickToPlay(level))
        return;
    const World world{level};
    Playback playback{world, replay};
    Events events;
    while (!playback.finished() && playback.ticks() < 2 * kTicksPerSecond)
        playback.step(events);
    require(!playback.result().describe().empty(), "a run has an outcome");

    const Replay onward{.inputs = {{1, {}}}, .start = takeSnapshot(world, playback.state())};
    require(reopened(parseReplay(formatReplay(onward), "saved.json")) == onward,
            "a played state can be saved");
}

} // namespace

void require(bool holds, std::string_view promise)
{
    if (!holds)
        throw BrokenPromise{"it does not hold that " + std::string{promise}};
}

void requireClear(const Error& error)
{
    require(!error.file.empty() && !error.message.empty(), "an error names its file and its cause");
    require(decodeText(error.describe(), "error") == error.describe(), "an error is UTF-8 text");
}

void requireSound(const Level& level)
{
    const std::string saved = formatLevel(level);
    const Level again = reopened(parseLevel(saved, "saved.json")).level;
    require(formatLevel(again) == saved, "a saved level saves to the same bytes");
    require(withoutComments(again) == withoutComments(level), "a saved level opens as the same level");

    using enum Button;
    playTheStartOf(level, {.inputs = {{8, {Right}},
                                      {8, {Right, Jump}},
                                      {1, {Act}},
                                      {1, {Swap}},
                                      {4, {Left, Act}},
                                      {4, {Mirror}},
                                      {2, {Respawn}}}});
}

void requireSound(const Level& level, const Replay& replay)
{
    const std::string saved = formatReplay(replay);
    Replay again = reopened(parseReplay(saved, "saved.json"));
    require(formatReplay(again) == saved, "a saved replay saves to the same bytes");
    // A comment whose key is not written moves to the enclosing value.
    again.comments = replay.comments;
    require(again == replay, "a saved replay opens as the same replay");
    playTheStartOf(level, replay);
}

} // namespace weaver::fuzz
