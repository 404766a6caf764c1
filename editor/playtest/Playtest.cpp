#include "editor/playtest/Playtest.h"

#include "editor/playtest/CheeseJudge.h"
#include "editor/proof/Parallel.h"
#include "shared/core/Text.h"

#include <atomic>

namespace weaver::playtest {
namespace {

using Reason = LeftOut::Reason;

/// What is kept of one run until all have been played.
struct Played {
    std::optional<std::pair<Reason, std::string>> leftOut;
    Trace trace;
    std::vector<Breach> breaches;
};

std::pair<Reason, std::string> originOf(const World& world, const FiledRun& run)
{
    const Replay& replay = run.replay;
    // The game states the name of every level that has one. A replay may leave it out.
    const bool knowsName = !replay.levelName.empty() || (replay.levelHash && (run.id || run.fromBugReport));
    if (knowsName && replay.levelName != world.level().properties().name)
        return {Reason::OtherLevel, replay.levelName};
    return {Reason::OtherVersion, formatHash(replay.levelHash.value_or(0))};
}

Played playOne(const World& world, const FiledRun& run, CheeseJudge& judge, const std::stop_token& stop)
{
    const Replay& replay = run.replay;
    const auto origin = originOf(world, run);
    if (replay.levelHash ? replay.levelHash != world.hash() : origin.first == Reason::OtherLevel)
        return {origin};
    if (world.actors().empty())
        return {{{Reason::Unplayable, "cannot be played, as the level has no actor"}}};
    Played played{.trace = traceRun(world, run, stop)};
    const ReplayResult& result = played.trace.result;
    if (result.levelChanged)
        return {origin};
    if (result.drift || !result.misfits.empty())
        return {{{Reason::Unplayable, result.describe()}}};
    if (result.outcome == Outcome::Win && played.trace.fromTheStart)
        played.breaches = judge.judge(replay, played.trace, stop);
    for (RoomVisit& visit : played.trace.visits)
        visit.atLastTry = {};
    return played;
}

std::optional<Times> timesOf(std::vector<Tick> ticks)
{
    if (ticks.empty())
        return std::nullopt;
    std::ranges::sort(ticks);
    return Times{ticks.front(), (ticks[(ticks.size() - 1) / 2] + ticks[ticks.size() / 2]) / 2};
}

/// Adds the runs up, in their order.
class Tally {
public:
    explicit Tally(Playtest& playtest) : m_playtest(playtest)
    {
        for (const Room& room : playtest.world->level().properties().rooms)
            playtest.rooms.push_back({room.name});
        m_roomTicks.resize(playtest.rooms.size());
    }

    void add(std::size_t index, const Played& played)
    {
        if (played.leftOut) {
            m_leftOut[*played.leftOut].push_back(index);
            return;
        }
        const FiledRun& run = m_playtest.set->runs[index];
        const Trace& trace = played.trace;
        const Outcome outcome = trace.result.outcome;
        const bool gaveUp = std::ranges::count(trace.moments, MomentKind::GiveUp, &Moment::kind) > 0;
        m_playtest.runs.push_back(index);
        m_playtest.wins += outcome == Outcome::Win ? 1 : 0;
        m_playtest.lost += outcome == Outcome::GameOver ? 1 : 0;
        m_playtest.restarted += outcome == Outcome::Running && run.end == RunEnd::Restarted ? 1 : 0;
        m_playtest.gaveUp += gaveUp ? 1 : 0;
        m_playtest.unstated += run.replay.levelHash ? 0 : 1;
        m_playtest.unjudged += outcome == Outcome::Win && !trace.fromTheStart ? 1 : 0;
        if (outcome == Outcome::Win && trace.fromTheStart && run.replay.room.empty())
            m_winTicks.push_back(trace.result.ticks);
        for (const Moment& moment : trace.moments)
            m_moments.emplace_back(moment).run = static_cast<std::uint32_t>(index);
        for (const RoomVisit& visit : trace.visits)
            addVisit(visit, gaveUp);
        if (!played.breaches.empty())
            addCheese(index, played);
    }

    void finish()
    {
        m_playtest.times = timesOf(std::move(m_winTicks));
        for (std::size_t room = 0; room < m_roomTicks.size(); ++room)
            m_playtest.rooms[room].times = timesOf(std::move(m_roomTicks[room]));
        m_playtest.spots = gatherSpots(m_moments);
        for (auto& [why, runs] : m_leftOut)
            m_playtest.leftOut.push_back({why.first, why.second, std::move(runs)});
    }

private:
    void addVisit(const RoomVisit& visit, bool gaveUp)
    {
        RoomTally& room = m_playtest.rooms[visit.room];
        ++room.entered;
        room.cleared += visit.cleared ? 1 : 0;
        room.gaveUp += !visit.cleared && gaveUp ? 1 : 0;
        room.hurts += static_cast<std::size_t>(visit.hurts);
        if (visit.cleared && visit.whole)
            m_roomTicks[visit.room].push_back(*visit.cleared - visit.entered);
    }

    void addCheese(std::size_t index, const Played& played)
    {
        CheeseWin& win = m_playtest.cheese.emplace_back(CheeseWin{index});
        for (const Breach& breach : played.breaches)
            win.needs.push_back({breach.task.room, breach.broken});
        for (RoomTally& room : m_playtest.rooms)
            room.cheesed += std::ranges::count(win.needs, room.name, &CheeseWin::Need::room) > 0 ? 1 : 0;
        for (const RoomVisit& visit : played.trace.visits)
            if (m_playtest.rooms[visit.room].name == win.needs.front().room)
                win.tick = visit.lastTry;
    }

    Playtest& m_playtest;
    std::vector<Tick> m_winTicks;
    std::vector<std::vector<Tick>> m_roomTicks;
    std::vector<Moment> m_moments;
    std::map<std::pair<Reason, std::string>, std::vector<std::size_t>> m_leftOut;
};

} // namespace

Playtest studyRuns(std::shared_ptr<const World> world, std::shared_ptr<const RunSet> set,
                   const OnProgress& onProgress, const std::stop_token& stop)
{
    Playtest playtest{std::move(world), std::move(set)};
    const std::vector<FiledRun>& runs = playtest.set->runs;
    std::vector<Played> played(runs.size());
    CheeseJudge judge{*playtest.world};
    std::mutex adding;
    std::atomic<std::size_t> done = 0;
    forEachInParallel(runs.size(), stop, [&](std::size_t index) {
        played[index] = playOne(*playtest.world, runs[index], judge, stop);
        {
            const std::scoped_lock lock{adding};
            for (const Tile tile : std::exchange(played[index].trace.tiles, {}))
                ++playtest.visits[tile];
        }
        if (onProgress)
            onProgress({Progress::Stage::Playing, ++done, runs.size()});
    });

    Tally tally{playtest};
    for (std::size_t index = 0; index < runs.size(); ++index)
        tally.add(index, std::exchange(played[index], {}));
    tally.finish();
    return playtest;
}

} // namespace weaver::playtest
