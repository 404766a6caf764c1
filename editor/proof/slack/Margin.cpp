#include "editor/proof/slack/Margin.h"

#include "editor/proof/Slack.h"
#include "shared/sim/Echoes.h"

#include <algorithm>

namespace weaver::proof {
namespace {

bool ridesAGhost(const World& world, const State& state)
{
    const Box body = world.body(state, state.active);
    return std::ranges::any_of(state.ghosts, [&](const Ghost& ghost) {
        return world.body(ghost).top == body.bottom && world.body(ghost).sharesColumns(body);
    });
}

} // namespace

bool leavesTimeToSpare(const Run& from, const Move& move, const Player& played)
{
    const World& world = played.problem->world();
    const bool travels = move.aim.x != Move::kNoAim || move.runUp != 0;
    if (from.state.ghosts.empty() || !travels || played.run.hurts != from.hurts ||
        ridesAGhost(world, from.state))
        return true;

    Player late{played.problem, played.budget, from};
    for (Ghost& ghost : late.run.state.ghosts) {
        ghost.arrival = static_cast<std::int16_t>(expectedArrival(world, ghost, from.state.realm));
        ghost.age = static_cast<std::int16_t>(ghost.age + kSlackBarTicks);
    }
    playMove(late, move);
    if (late.status == RunStatus::Lost || late.run.hurts != from.hurts)
        return false;
    if (ridesAGhost(world, played.run.state))
        return ridesAGhost(world, late.run.state);
    const Point apart = late.actor().feet - played.actor().feet;
    return late.status == RunStatus::Won || std::abs(apart.x) + std::abs(apart.y) < kUnitsPerTile / 2;
}

} // namespace weaver::proof
