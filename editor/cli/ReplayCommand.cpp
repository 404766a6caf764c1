#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "editor/cli/Searching.h"
#include "shared/core/Text.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Doors.h"
#include "shared/sim/Names.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/StateHash.h"

#include <fmt/format.h>

namespace weaver {
namespace {

constexpr Tick kTicksBetweenProgress = 4096;

std::string placeJson(Point feet)
{
    return JsonWriter{}.number("x", toTiles(feet.x)).number("y", toTiles(feet.y)).finish();
}

std::string placeText(Point feet)
{
    return formatNumber(toTiles(feet.x)) + ", " + formatNumber(toTiles(feet.y));
}

JsonWriter playbackJson(const World& world, const Playback& playback)
{
    const State& state = playback.state();
    const ReplayResult result = playback.result();
    JsonWriter actors;
    for (const Actor actor : world.actors())
        actors.json(nameOf(actor), placeJson(state.actor(actor).feet));
    JsonListWriter ghosts;
    for (const Ghost& ghost : state.ghosts)
        ghosts.json(placeJson(ghost.feet()));
    return JsonWriter{}
        .text("outcome", nameOf(result.outcome))
        .whole("ticks", result.ticks)
        .json("hearts", world.rules().hearts ? std::to_string(state.hearts) : "null")
        .whole("keys", keysHeld(world, state))
        .whole("shards", shardsTaken(world, state))
        .text("world", nameOf(state.realm))
        .text("active", nameOf(state.active))
        .json("actors", actors.finish())
        .json("ghosts", ghosts.finish())
        .json("open", jsonTexts(openChannels(world, state)))
        .text("hash", formatHash(stateHash(world, state)))
        .flag("levelChanged", result.levelChanged)
        .json("firstDrift", result.drift ? std::to_string(result.drift->tick) : "null")
        .json("driftField", result.drift ? jsonText(result.drift->field) : "null");
}

std::vector<std::string> playbackLines(const World& world, const Playback& playback)
{
    const State& state = playback.state();
    std::vector<std::string> lines{
        playback.result().describe(),
        fmt::format("hearts {}, keys {}, shards {}, {} world",
                    world.rules().hearts ? std::to_string(state.hearts) : "not counted",
                    keysHeld(world, state), shardsTaken(world, state), nameOf(state.realm))};
    for (const Actor actor : world.actors())
        lines.push_back(fmt::format("{} at {}{}", nameOf(actor), placeText(state.actor(actor).feet),
                                    actor == state.active ? " (active)" : ""));
    for (const Ghost& ghost : state.ghosts)
        lines.push_back(
            fmt::format("ghost at {}{}", placeText(ghost.feet()), ghost.isSolid() ? "" : " (fading)"));
    if (const std::vector<std::string> open = openChannels(world, state); !open.empty())
        lines.push_back(fmt::format("open: {}", fmt::join(open, ", ")));
    lines.push_back("hash " + formatHash(stateHash(world, state)));
    return lines;
}

class ReplayCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.path("LEVEL", "", "A level file, a diagram or a bug report", m_level,
                       Arguments::Need::Required);
        arguments.path("REPLAY", "", "A replay file; a bug report needs none", m_replay);
        arguments.flag("--trace", "Print the JSON object after every tick, one a line", m_trace);
        arguments.path("--out", "FILE", "Record it again as it plays now, with new hashes and tracks", m_out);
        arguments.force(m_rule);
        m_set.declare(arguments);
    }

    Result<Report> run() override
    {
        if (const Result<> parsed = m_set.parse(); !parsed)
            return fail(parsed.error());
        Result<BugReport> both = open();
        if (!both)
            return fail(both.error());
        const World world{m_set.applyTo(std::move(both->level))};
        const Replay replay = m_set.stored(std::move(both->replay));
        if (world.actors().empty())
            return fail({"the level has no actor to play the replay; add Aria, Shadow or the light",
                         pathText(m_level)});
        if (const Result<> allowed = m_out.empty() ? Result<>{} : allowsOut(world, replay); !allowed)
            return fail(allowed.error());

        Playback playback{world, replay};
        play(world, playback, replay.length());
        if (stopRequested())
            return fail(stoppedError());
        if (const Result<> saved =
                m_out.empty() ? Result<>{} : saveReplay(m_set.recorded(rerecord(world, replay)), m_out);
            !saved)
            return fail(saved.error());

        const ReplayResult result = playback.result();
        const std::string file = pathText(m_replay.empty() ? m_level : m_replay);
        if (!result.passed())
            printError(fmt::format("{}: fails: {}", file, result.describe()));
        else if (result.levelChanged)
            printError(file + ": note: it was recorded on another level, or before an edit");
        std::vector<std::string> lines = playbackLines(world, playback);
        for (const ReplayNote& note : replay.notes)
            lines.push_back(fmt::format("note at tick {}: {}", note.tick, note.text));
        Report report{result.passed() ? ExitStatus::Done : ExitStatus::Failed, std::move(lines),
                      playbackJson(world, playback), m_trace};
        m_set.addTo(report);
        return report;
    }

private:
    Result<> allowsOut(const World& world, const Replay& replay)
    {
        m_rule.inputs = {m_level, m_replay};
        Result<> allowed = m_rule.allows(m_out, exchange::FileKind::Replay);
        if (allowed)
            allowed = m_set.allowsReplay(m_out, m_level, m_rule);
        return allowed ? keepsEvidence(world, replay, m_replay, m_out, m_rule) : allowed;
    }

    Result<BugReport> open() const
    {
        const bool isReport = isBugReport(m_level);
        if (isReport != m_replay.empty())
            return fail({isReport ? "a bug report holds its replay, so give it alone"
                                  : "this is no bug report, so give both a LEVEL and a REPLAY; see --help",
                         pathText(m_level)});
        std::vector<Warning> warnings;
        Result<BugReport> both = isReport ? loadBugReport(m_level, &warnings) : openApart(warnings);
        printWarnings(warnings);
        return both;
    }

    Result<BugReport> openApart(std::vector<Warning>& warnings) const
    {
        Result<Level> level = openLevel(m_level);
        if (!level)
            return fail(level.error());
        Result<Replay> replay = loadReplay(m_replay, &warnings);
        if (!replay)
            return fail(replay.error());
        return BugReport{std::move(*level), std::move(*replay)};
    }

    void play(const World& world, Playback& playback, Tick length) const
    {
        Progress progress;
        Events events;
        while (!playback.finished() && !stopRequested()) {
            playback.step(events);
            if (m_trace && !printJson(playbackJson(world, playback)))
                return;
            if (!m_trace && playback.ticks() % kTicksBetweenProgress == 0)
                progress.show(fmt::format("tick {} of {}", playback.ticks(), length));
        }
    }

    std::filesystem::path m_level;
    std::filesystem::path m_replay;
    std::filesystem::path m_out;
    exchange::OutputRule m_rule;
    SetOption m_set;
    bool m_trace = false;
};

} // namespace

std::unique_ptr<Command> makeReplayCommand()
{
    return std::make_unique<ReplayCommand>();
}

} // namespace weaver
