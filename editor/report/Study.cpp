#include "editor/report/Study.h"

#include "editor/proof/Needs.h"
#include "editor/proof/Parallel.h"
#include "shared/sim/RoomStart.h"

namespace weaver::exchange {
namespace {

bool claimsToWin(const KeptReplay& kept, const std::string& room)
{
    return kept.replay && kept.replay->room == room && kept.replay->expect == Expectation::Win;
}

/// The replay, played from its room's `start` if the room states one.
Replay fromStatedStart(const World& world, Replay replay)
{
    if (const Room* room = roomNamed(world.level().properties(), replay.room); room != nullptr && room->start)
        replay.start = startOf(*room);
    return replay;
}

Slack slackOf(const World& world, const RoomStudy& study, std::int64_t budget, const StudyOptions& options)
{
    // The designer may know a kinder way than the search finds.
    std::vector<const Replay*> known;
    for (const KeptReplay& stored : options.sources.replays)
        if (claimsToWin(stored, study.room.name) || (isWholeLevel(study.room) && claimsToWin(stored, {})))
            known.push_back(stored.replay.get());
    known.push_back(&*study.found.proof.route);
    const Result<Slack> kindest = findEasiestRoute(world, {.room = study.room.name},
                                                   {.budget = budget, .known = known}, options.sources.stop);
    return kindest && kindest->routes > 0
               ? *kindest
               : measureSlack(world, *known.back(), {budget}, options.sources.stop);
}

} // namespace

FoundRoute findRoute(const World& world, const std::string& room, const StudyOptions& options)
{
    const Result<Proof> proof =
        solve(world, {.room = room}, options.budget.value_or(kDefaultSolveBudget), options.sources.stop);
    if (!proof)
        return {{.reason = proof.error().message}};
    if (proof->verdict != Verdict::Unknown)
        return {*proof};
    if (std::optional<Proof> stored = room.empty() ? proveByStoredWin(world, options.sources) : std::nullopt)
        return {std::move(*stored), true};
    for (const KeptReplay& kept : options.sources.replays)
        if (claimsToWin(kept, room) && !room.empty() &&
            !roomsWonBy(world, *kept.replay, options.sources.stop).empty())
            return {{.verdict = Verdict::Solved,
                     .reason = "a stored replay wins",
                     .route = fromStatedStart(world, *kept.replay)},
                    true};
    return {*proof};
}

Study studyLevel(const Level& written, const World& world, const StudyOptions& options)
{
    const auto paced = [&](const FoundRoute& found) {
        return found.proof.route ? measurePacing(world, *found.proof.route, options.sources.stop) : Pacing{};
    };
    const std::vector<Room> rooms =
        written.properties().rooms.empty() ? std::vector<Room>(1) : written.properties().rooms;
    // The rooms of a long level share the time that a few would take.
    const std::int64_t share = std::max<std::int64_t>(std::ssize(rooms) / 4, 1);
    StudyOptions forRooms = options;
    forRooms.budget = options.budget.value_or(kDefaultSolveBudget / share);
    CheckSources sources = options.sources;
    sources.written = &written;

    Study study{.rooms = std::vector<RoomStudy>(rooms.size())};
    const auto studyRoom = [&](std::size_t index) {
        const Room& room = rooms[index];
        const bool known = isWholeLevel(room) && (study.found.proof.route || room.name.empty());
        RoomStudy& one =
            study.rooms[index] = {room, known ? study.found : findRoute(world, room.name, forRooms)};
        one.pacing = paced(one.found);
        if (one.found.proof.route)
            one.slack = slackOf(world, one, options.budget.value_or(kDefaultSlackBudget / share), options);
    };
    const auto studyRooms = [&](bool whole) {
        forEachInParallel(rooms.size(), sources.stop, [&](std::size_t index) {
            if (isWholeLevel(rooms[index]) == whole)
                studyRoom(index);
        });
    };
    // The longest come first.
    const std::array<std::function<void()>, 4> parts{
        [&] { study.check = checkLevel(world, sources, effortOf(options.budget)); },
        [&] {
            study.found = findRoute(world, {}, options);
            study.pacing = paced(study.found);
            studyRooms(true);
        },
        [&] { studyRooms(false); },
        [&] {
            study.reach = analyseReach(world, options.budget.value_or(kDefaultSolveBudget), sources.stop);
        }};
    forEachInParallel(parts.size(), sources.stop, [&](std::size_t part) { parts[part](); });
    return study;
}

} // namespace weaver::exchange
