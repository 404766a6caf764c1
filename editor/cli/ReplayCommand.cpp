#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "shared/core/Text.h"
#include "shared/io/Files.h"
#include "shared/io/ReplayFile.h"
#include "shared/sim/Doors.h"
#include "shared/sim/Names.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Playback.h"
#include "shared/sim/StateHash.h"

#include <fmt/format.h>

namespace weaver {
namespace {

constexpr Tick kTicksBetweenProgress = 4096;

JsonWriter playbackJson(const World& world, const Playback& playback)
{
    const State& state = playback.state();
    const ReplayResult result = playback.result();
    JsonWriter actors;
    for (const Actor actor : world.actors()) {
        const Point feet = state.actor(actor).feet;
        actors.json(nameOf(actor),
                    JsonWriter{}.number("x", toTiles(feet.x)).number("y", toTiles(feet.y)).finish());
    }
    return JsonWriter{}
        .text("outcome", nameOf(result.outcome))
        .whole("ticks", result.ticks)
        .json("hearts", world.rules().hearts ? std::to_string(state.hearts) : "null")
        .whole("keys", keysHeld(world, state))
        .whole("shards", shardsTaken(world, state))
        .text("world", nameOf(state.realm))
        .text("active", nameOf(state.active))
        .json("actors", actors.finish())
        .json("ghosts", "[]")
        .json("open", jsonTexts(openChannels(world, state)))
        .text("hash", formatHash(stateHash(world, state)))
        .flag("levelChanged", result.levelChanged)
        .json("firstDrift", result.firstDrift ? std::to_string(*result.firstDrift) : "null");
}

std::vector<std::string> playbackLines(const World& world, const Playback& playback)
{
    const State& state = playback.state();
    std::vector<std::string> lines{
        playback.result().describe(),
        fmt::format("hearts {}, keys {}, shards {}, {} world",
                    world.rules().hearts ? std::to_string(state.hearts) : "not counted",
                    keysHeld(world, state), shardsTaken(world, state), nameOf(state.realm))};
    for (const Actor actor : world.actors()) {
        const Point feet = state.actor(actor).feet;
        lines.push_back(fmt::format("{} at {}, {}{}", nameOf(actor), formatNumber(toTiles(feet.x)),
                                    formatNumber(toTiles(feet.y)), actor == state.active ? " (active)" : ""));
    }
    if (const std::vector<std::string> open = openChannels(world, state); !open.empty())
        lines.push_back(fmt::format("open: {}", fmt::join(open, ", ")));
    lines.push_back("hash " + formatHash(stateHash(world, state)));
    return lines;
}

class ReplayCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.level(m_level);
        arguments.path("REPLAY", "", "A replay file", m_replay, Arguments::Need::Required);
        arguments.flag("--trace", "Print the JSON object after every tick, one a line", m_trace);
    }

    Result<Report> run() override
    {
        Result<Level> level = openLevel(m_level);
        if (!level)
            return fail(level.error());
        std::vector<Warning> warnings;
        const Result<Replay> replay = loadReplay(m_replay, &warnings);
        if (!replay)
            return fail(replay.error());
        printWarnings(warnings);
        const World world{std::move(*level)};
        if (world.actors().empty())
            return fail({"the level has no actor to play the replay; add Aria or Shadow", pathText(m_level)});

        Playback playback{world, *replay};
        play(world, playback, replay->length());
        if (stopRequested())
            return fail(stoppedError());

        const ReplayResult result = playback.result();
        if (!result.passed())
            printError(fmt::format("{}: fails: {}", pathText(m_replay), result.describe()));
        else if (result.levelChanged)
            printError(pathText(m_replay) + ": note: it was recorded on another level, or before an edit");
        return Report{result.passed() ? ExitStatus::Done : ExitStatus::Failed, playbackLines(world, playback),
                      playbackJson(world, playback), m_trace};
    }

private:
    void play(const World& world, Playback& playback, Tick length) const
    {
        Progress progress;
        Events events;
        while (!playback.finished() && !stopRequested()) {
            playback.step(events);
            if (m_trace && !printOut(playbackJson(world, playback).finish() + '\n'))
                return;
            if (!m_trace && playback.ticks() % kTicksBetweenProgress == 0)
                progress.show(fmt::format("tick {} of {}", playback.ticks(), length));
        }
    }

    std::filesystem::path m_level;
    std::filesystem::path m_replay;
    bool m_trace = false;
};

} // namespace

std::unique_ptr<Command> makeReplayCommand()
{
    return std::make_unique<ReplayCommand>();
}

} // namespace weaver
