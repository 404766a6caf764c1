#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "editor/cli/EventOutput.h"
#include "editor/cli/Searching.h"
#include "editor/refit/ReportedRun.h"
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

JsonWriter playbackJson(const World& world, const Playback& playback, const JsonListWriter& events)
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
        .json("driftField", result.drift ? jsonText(result.drift->field) : "null")
        .json("missed", jsonTexts(playback.finished() ? result.missed : std::vector<std::string>{}))
        .json("events", events.finish());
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
        arguments.path("REPLAY", "",
                       "A replay file, or a bug report to play on LEVEL; a bug report alone needs none",
                       m_replay);
        arguments.flag("--trace", "Print the JSON object after every tick, one a line", m_trace);
        arguments.path("--out", "FILE", "Record it again as it plays now, with new hashes and tracks", m_out);
        arguments.flag("--keep", "Add the bug report's run to the replays that are stored beside LEVEL",
                       m_keep);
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
        const JsonListWriter events = play(world, playback, replay.length());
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
        else if (result.levelChanged && !m_report)
            printError(file + ": note: it was recorded on another level, or before an edit");
        std::vector<std::string> lines = playbackLines(world, playback);
        for (const ReplayNote& note : replay.notes)
            lines.push_back(fmt::format("note at tick {}: {}", note.tick, note.text));
        Report report{result.passed() ? ExitStatus::Done : ExitStatus::Failed, std::move(lines),
                      playbackJson(world, playback, events), m_trace};
        if (m_report)
            if (const Result<> added = addReported(world, result, report); !added)
                return fail(added.error());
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

    /// Says how the run compares with what the player saw, and keeps it if that was asked for.
    Result<> addReported(const World& world, const ReplayResult& now, Report& report) const
    {
        const ReplayResult then = playToEnd(World{m_report->level}, m_report->replay);
        const bool isSame =
            now.misfits.empty() && !now.drift && now.outcome == then.outcome && now.ticks == then.ticks;
        report.lines.insert(report.lines.begin() + 1, isSame ? "it plays just as the player saw it"
                                                             : "as the player saw it: " + then.describe());
        report.json.json("reported", JsonWriter{}
                                         .text("outcome", nameOf(then.outcome))
                                         .whole("ticks", then.ticks)
                                         .flag("same", isSame)
                                         .finish());
        if (!m_keep)
            return {};
        if (!now.misfits.empty())
            return fail({"it is not kept, since it " + now.describe(), pathText(m_replay)});
        const Replay test = runAsTest(world, reportedRun(*m_report));
        const std::string name = nameOfReport(pathText(m_replay.filename()));
        std::filesystem::path path;
        bool isThere = false;
        std::error_code ignored;
        for (int number = 1;
             path.empty() ||
             (!isThere && std::filesystem::exists(std::filesystem::symlink_status(path, ignored)));
             ++number) {
            path = replayFolderOf(m_level) /
                   pathFromText(fmt::format("{}{}{}", name, number == 1 ? "" : fmt::format("-{}", number),
                                            kReplayEnding));
            isThere = readTextFile(path) == formatReplay(test);
        }
        report.lines.push_back((isThere ? "it is kept already, as " : "kept as ") + pathText(path));
        report.json.text("kept", pathText(path));
        return isThere ? Result<>{} : saveReplay(test, path);
    }

    Result<BugReport> open()
    {
        const bool isReport = isBugReport(m_level);
        if (m_keep && (isReport || m_replay.empty() || !isBugReport(m_replay) || !m_set.empty()))
            return fail({"--keep adds a bug report to a level's replays, so give a LEVEL and a REPORT, and "
                         "no --set"});
        if (isReport != m_replay.empty())
            return fail(
                {isReport
                     ? "a bug report holds its replay, so give it alone, or after the level to play it on"
                     : "this is no bug report, so give both a LEVEL and a REPLAY; see --help",
                 pathText(m_level)});
        std::vector<Warning> warnings;
        Result<BugReport> both = isReport ? loadBugReport(m_level, &warnings) : openApart(warnings);
        printWarnings(warnings);
        return both;
    }

    Result<BugReport> openApart(std::vector<Warning>& warnings)
    {
        Result<Level> level = openLevel(m_level);
        if (!level)
            return fail(level.error());
        if (isBugReport(m_replay)) {
            Result<BugReport> report = loadBugReport(m_replay, &warnings);
            if (!report)
                return report;
            m_report = std::move(*report);
            return BugReport{std::move(*level), reportedRun(*m_report)};
        }
        Result<Replay> replay = loadReplay(m_replay, &warnings);
        if (!replay)
            return fail(replay.error());
        return BugReport{std::move(*level), std::move(*replay)};
    }

    /// Returns the events of the whole run.
    JsonListWriter play(const World& world, Playback& playback, Tick length) const
    {
        ProgressLine progress;
        EventLog log;
        JsonListWriter listed;
        for (Events events; !playback.finished() && !stopRequested();) {
            playback.step(events);
            JsonListWriter ofTick;
            for (const std::string& event : log.add(world, playback.state(), events, playback.ticks())) {
                listed.json(event);
                ofTick.json(event);
            }
            // The last line of a trace is what `--json` prints.
            if (m_trace && !printJson(playbackJson(world, playback, playback.finished() ? listed : ofTick)))
                break;
            if (!m_trace && playback.ticks() % kTicksBetweenProgress == 0)
                progress.show(fmt::format("tick {} of {}", playback.ticks(), length));
        }
        return listed;
    }

    std::filesystem::path m_level;
    std::filesystem::path m_replay;
    std::filesystem::path m_out;
    exchange::OutputRule m_rule;
    SetOption m_set;
    bool m_trace = false;
    bool m_keep = false;
    /// The bug report that was given after the level, if one was.
    std::optional<BugReport> m_report;
};

} // namespace

std::unique_ptr<Command> makeReplayCommand()
{
    return std::make_unique<ReplayCommand>();
}

} // namespace weaver
