#include "editor/report/Study.h"

#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Playback.h"

namespace weaver::exchange {
namespace {

bool isWholeLevel(const Room& room)
{
    return room.from == "start" && room.to == "goal";
}

/// A whole level is won only from a fresh load. A recording of a room holds the state that it begins in.
bool claimsToWin(const Replay& replay, const std::string& room)
{
    return replay.room == room && replay.expect == Expectation::Win && (!replay.start || !room.empty());
}

Slack slackOf(const World& world, const RoomStudy& study, std::int64_t budget, const StudyOptions& options)
{
    Result<Slack> kindest = findKindestRoute(world, {.room = study.room.name}, {budget}, options.stop);
    if (kindest && kindest->passes())
        return std::move(*kindest);
    // The designer may know a kinder way than the search found.
    for (const StoredReplay& stored : options.replays)
        if (claimsToWin(*stored.replay, study.room.name))
            if (Slack slack = measureSlack(world, *stored.replay, {budget}, options.stop); slack.passes())
                return slack;
    if (kindest && kindest->verdict != SlackVerdict::Undecided)
        return std::move(*kindest);
    return measureSlack(world, *study.found.proof.route, {budget}, options.stop);
}

} // namespace

FoundRoute findRoute(const World& world, const std::string& room, const StudyOptions& options)
{
    const Result<Proof> proof =
        solve(world, {.room = room}, options.budget.value_or(kDefaultSolveBudget), options.stop);
    if (!proof)
        return {{.reason = proof.error().message}};
    if (proof->verdict != Verdict::Unknown)
        return {*proof};
    for (const auto& [name, replay] : options.replays) {
        if (!claimsToWin(*replay, room) || options.stop.stop_requested())
            continue;
        if (const ReplayResult played = playToEnd(world, *replay);
            played.outcome == Outcome::Win && played.passed())
            return {{.verdict = Verdict::Solved, .reason = "a stored replay wins", .route = *replay}, name};
    }
    return {*proof};
}

Study studyLevel(const Level& written, const World& world, const StudyOptions& options)
{
    const auto paced = [&](const FoundRoute& found) {
        return found.proof.route ? measurePacing(world, *found.proof.route, options.stop) : Pacing{};
    };
    Study study{findRoute(world, {}, options)};
    study.pacing = paced(study.found);

    const std::vector<Room> rooms =
        written.properties().rooms.empty() ? std::vector<Room>(1) : written.properties().rooms;
    // The rooms of a long level share the time that a few would take.
    const std::int64_t share = std::max<std::int64_t>(std::ssize(rooms) / 4, 1);
    StudyOptions forRooms = options;
    forRooms.budget = options.budget.value_or(kDefaultSolveBudget / share);
    for (const Room& room : rooms) {
        const bool known = isWholeLevel(room) && (study.found.proof.route || room.name.empty());
        RoomStudy& one = study.rooms.emplace_back(
            RoomStudy{room, known ? study.found : findRoute(world, room.name, forRooms)});
        one.pacing = paced(one.found);
        if (one.found.proof.route)
            one.slack = slackOf(world, one, options.budget.value_or(kDefaultSlackBudget / share), options);
    }

    study.reach = analyseReach(world, options.budget.value_or(kDefaultSolveBudget), options.stop);
    study.traps = findTraps(world, options.budget.value_or(kDefaultTrapsBudget), options.stop);
    const AuditSources sources{&written, options.replays, options.stop};
    study.audit = auditLevel(world, sources);
    addSearches(study.audit, world, sources, &study.found.proof, &study.traps);
    return study;
}

std::vector<StoredReplay> loadStoredReplays(const std::filesystem::path& levelPath)
{
    std::vector<StoredReplay> replays;
    for (const std::filesystem::path& path : storedReplaysOf(levelPath))
        if (Result<Replay> replay = loadReplay(path))
            replays.push_back(
                {pathText(path.stem().stem()), std::make_shared<const Replay>(std::move(*replay))});
    return replays;
}

} // namespace weaver::exchange
