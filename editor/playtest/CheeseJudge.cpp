#include "editor/playtest/CheeseJudge.h"

#include "shared/level/LevelEdit.h"
#include "shared/sim/Step.h"

namespace weaver::playtest {
namespace {

/// How much later than the player the try may arrive.
constexpr Tick kLateTicks = 10 * kTicksPerSecond;

} // namespace

std::vector<Breach> CheeseJudge::judge(const Replay& replay, const Trace& trace, const std::stop_token& stop)
{
    const auto isSuspected = [&](const Room& room, const Breach& breach) {
        const auto visit = std::ranges::find_if(trace.visits, [&](const RoomVisit& one) {
            return &m_world.level().properties().rooms[one.room] == &room;
        });
        if (visit == trace.visits.end() || !visit->cleared)
            return true;
        if (!breach.task.without.empty())
            return lastTryWinsWithout(breach.task.without.front(), replay, *visit);
        return std::ranges::any_of(
            kAllActions, [&](Action action) { return visit->taken[action] <= breach.task.most[action]; });
    };
    return needsBrokenBy(m_world, replay, {}, stop, isSuspected);
}

const World& CheeseJudge::worldWithout(const std::string& id)
{
    const std::scoped_lock lock{m_mutex};
    std::unique_ptr<const World>& world = m_without[id];
    if (!world) {
        Level level = m_world.level();
        applyEdit(level, {.remove = {id}});
        world = std::make_unique<const World>(std::move(level));
    }
    return *world;
}

bool CheeseJudge::lastTryWinsWithout(const std::string& id, const Replay& replay, const RoomVisit& visit)
{
    const World& world = worldWithout(id);
    const RoomEnd end = roomEndOf(world, world.level().properties().rooms[visit.room]);
    State state = restore(world, takeSnapshot(m_world, visit.atLastTry)).state;
    Events events;
    Tick begins = 0;
    for (const auto& [ticks, input] : replay.inputs) {
        const Tick ends = std::min(begins + ticks, *visit.cleared + kLateTicks);
        for (Tick tick = std::max(begins, visit.lastTry); tick < ends; ++tick) {
            step(world, state, input, events);
            if (const Outcome outcome = outcomeInRoom(world, state, end); outcome != Outcome::Running)
                return outcome == Outcome::Win;
        }
        begins += ticks;
    }
    return false;
}

} // namespace weaver::playtest
