#include "editor/proof/Needs.h"

#include "editor/proof/problem/SearchProblem.h"
#include "shared/level/PieceNames.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// A route's way through one room that it wins.
struct RoomPassage {
    /// False if it went round the checkpoint at which the room begins.
    bool entered = false;
    PerAction<int> taken;
};

/// A route, played once, with a count of its actions at each checkpoint.
class RouteLog {
public:
    RouteLog(const World& world, const Replay& route, const std::vector<std::string>& without,
             const std::stop_token& stop)
        : m_world(world), m_room(route.room)
    {
        const auto problem = proof::SearchProblem::make(world, {.room = route.room, .without = without});
        if (!problem)
            return;
        proof::Run run{problem->start()};
        proof::RunStatus status = problem->judge(run);
        Events events;
        for (const InputRun& held : route.inputs) {
            for (Tick tick = 0;
                 tick < held.ticks && status == proof::RunStatus::Playing && !stop.stop_requested(); ++tick) {
                const PieceIndex before = run.state.checkpoint;
                status = problem->advance(run, held.input, events);
                noteArrivals(problem->world(), run, before);
            }
        }
        if (status == proof::RunStatus::Won)
            m_atWin = run.taken;
        m_allAtWin =
            outcomeInRoom(problem->world(), run.state, {problem->roomEnd(), Arrive::All}) == Outcome::Win;
    }

    bool wins() const { return m_atWin.has_value(); }

    /// None unless the route wins that room. As for the solver, a goal wins any room.
    std::optional<RoomPassage> through(const Room& room) const
    {
        if (!m_room.empty() && (room.name != m_room || !isKnownByName(m_world, room)))
            return std::nullopt;
        const bool beginsHere = !m_room.empty() || room.from == "start";
        const auto from =
            beginsHere ? m_arrivals.end() : std::ranges::find(m_arrivals, room.from, &Arrival::id);
        const bool arrives = from != m_arrivals.end();
        const auto to =
            std::find_if(arrives ? from : m_arrivals.begin(), m_arrivals.end(),
                         [&](const Arrival& one) { return one.id == room.to && one.who == room.arrive; });
        if (to == m_arrivals.end() && (!m_atWin || (room.arrive == Arrive::All && !m_allAtWin)))
            return std::nullopt;
        RoomPassage passage{beginsHere || arrives, to != m_arrivals.end() ? to->taken : *m_atWin};
        for (const Action action : kAllActions)
            passage.taken[action] -= arrives ? from->taken[action] : 0;
        return passage;
    }

private:
    struct Arrival {
        std::string id;
        Arrive who = Arrive::Any;
        PerAction<int> taken;
    };

    void noteArrivals(const World& world, const proof::Run& run, PieceIndex checkpointBefore)
    {
        const State& state = run.state;
        if (state.checkpoint == kNoPiece)
            return;
        const std::string& id = world.entity(state.checkpoint).id;
        if (state.checkpoint != checkpointBefore)
            m_arrivals.push_back({id, Arrive::Any, run.taken});
        if ((m_arrivals.empty() || m_arrivals.back().who == Arrive::Any) &&
            state.outcome == Outcome::Running &&
            outcomeInRoom(world, state, {state.checkpoint, Arrive::All}) == Outcome::Win)
            m_arrivals.push_back({id, Arrive::All, run.taken});
    }

    const World& m_world;
    std::string m_room;
    std::vector<Arrival> m_arrivals;
    std::optional<PerAction<int>> m_atWin;
    bool m_allAtWin = false;
};

} // namespace

bool isKnownByName(const World& world, const Room& room)
{
    const std::vector<Room>& rooms = world.level().properties().rooms;
    return &*std::ranges::find(rooms, room.name, &Room::name) == &room;
}

std::vector<Breach> breachesOf(const Level& level, const Room& room)
{
    std::vector<Breach> breaches;
    const PerAction<int> needs{{room.needs.swaps, room.needs.throws, room.needs.mirrors, room.needs.casts}};
    for (const Action action : kAllActions) {
        if (needs[action] <= 0)
            continue;
        breaches.push_back({{room.name},
                            needs[action] == 1 ? fmt::format("with no {}", nameOf(action))
                                               : fmt::format("with fewer than the {} {}s that it needs",
                                                             needs[action], nameOf(action))});
        breaches.back().task.most[action] = needs[action] - 1;
    }
    for (const std::string& id : room.needs.uses)
        if (id != room.from && id != room.to)
            breaches.push_back({{.room = room.name, .without = {id}}, "without " + mentionId(level, id)});
    return breaches;
}

std::vector<const Room*> roomsWonBy(const World& world, const Replay& route, const std::stop_token& stop)
{
    const RouteLog played{world, route, {}, stop};
    std::vector<const Room*> won;
    for (const Room& room : world.level().properties().rooms)
        if (const auto passage = played.through(room); passage && passage->entered)
            won.push_back(&room);
    return won;
}

std::vector<Breach> needsBrokenBy(const World& world, const Replay& route,
                                  const std::vector<std::string>& without, const std::stop_token& stop,
                                  const std::function<bool(const Room&, const Breach&)>& isSuspected)
{
    std::vector<Breach> broken;
    std::optional<RouteLog> played;
    for (const Room& room : world.level().properties().rooms) {
        for (Breach& breach : breachesOf(world.level(), room)) {
            if (isSuspected && !isSuspected(room, breach))
                continue;
            if (!played)
                played.emplace(world, route, without, stop);
            const std::optional<RoomPassage> passage = played->through(room);
            if (!played->wins() || !passage || stop.stop_requested())
                break;
            const auto tooFew = [&](Action action) {
                return passage->taken[action] <= breach.task.most[action];
            };
            std::vector<std::string> gone = breach.task.without;
            gone.insert(gone.end(), without.begin(), without.end());
            if (breach.task.without.empty() ? std::ranges::any_of(kAllActions, tooFew)
                                            : RouteLog{world, route, gone, stop}.through(room).has_value())
                broken.push_back(std::move(breach));
        }
    }
    return broken;
}

} // namespace weaver
