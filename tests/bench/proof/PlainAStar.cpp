#include "tests/bench/proof/PlainAStar.h"

#include "shared/sim/Step.h"

#include <queue>

#include <deque>
#include <unordered_set>

namespace weaver::test {
namespace {

constexpr Tick kActionTicks = 8;

Hash coarseHash(const World& world, const State& state)
{
    constexpr Unit kGrain = 6 * kUnitsPerPixel;
    constexpr int kSpeedGrain = 400;
    Hasher hasher;
    hasher.add(indexOf(state.active)).add(state.realm == Realm::Mirror);
    for (const Actor actor : world.actors()) {
        const ActorState& body = state.actor(actor);
        hasher.add(body.feet.x / kGrain)
            .add(body.feet.y / kGrain)
            .add(sign(body.vx))
            .add(body.vy / kSpeedGrain);
    }
    state.flags.forEachSet({world.wiring().shards.end, world.wiring().gates.end},
                           [&](std::uint32_t flag) { hasher.add(flag); });
    for (const Path& path : world.paths())
        if (world.piece(path.piece)
                .box.swept(path.travel)
                .grown(8 * kUnitsPerTile)
                .overlaps(world.body(state, state.active)))
            hasher.add(path.phaseAt(state.tick) / (path.pace * kActionTicks + 1));
    return hasher.add(state.shadowThrow.ticksLeft).value();
}

} // namespace

bool winsByPlainAStar(const World& world, std::int64_t budget)
{
    using enum Button;
    const std::array<Input, 9> actions{
        {{Right}, {Left}, {Right, Jump}, {Left, Jump}, {Jump}, {}, {Swap}, {Act}, {Mirror}}};
    const Point goal = std::ranges::find(world.pieces(), EntityType::Goal, &Piece::type)->box.feet();

    std::deque<State> states{initialState(world)};
    using Entry = std::pair<int, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::unordered_set<Hash> seen;
    Events events;
    for (open.emplace(0, 0); !open.empty() && budget > 0;) {
        const State& from = states[open.top().second];
        open.pop();
        for (const Input action : actions) {
            State state = from;
            for (Tick tick = 0; tick < kActionTicks; ++tick, --budget)
                step(world, state, tick == 0 ? action : action.without({Jump, Swap, Act, Mirror}), events);
            if (state.outcome == Outcome::Win)
                return true;
            if (state.hearts < from.hearts || !seen.insert(coarseHash(world, state)).second)
                continue;
            const Unit distance = length(goal - state.actor(state.active).feet);
            open.emplace(state.tick + distance / world.tuningOf(Actor::Shadow).run, states.size());
            states.push_back(std::move(state));
        }
    }
    return false;
}

} // namespace weaver::test
