#include "editor/proof/slack/Script.h"

#include "editor/proof/moves/Player.h"
#include "editor/proof/problem/Surroundings.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// An actor that stands still this long is at a wall. A locked door opens sooner.
constexpr Tick kStallTicks = 4;
/// A shorter stop does not count as waiting for something.
constexpr Tick kShortestWait = 8;

/// A player watches a ghost's time run out from this long before.
constexpr Tick kFadeInSight = 90;

Tick ticksIntoFade(const State& state)
{
    return state.ghosts.empty() ? tuning::kGhostFadeTicks : state.ghosts[0].age - state.ghosts[0].fadeAge();
}

bool canJump(const ActorState& actor)
{
    return actor.grounded || actor.edgeGrace > 0;
}

bool isAtRest(const World& world, const State& state)
{
    return state.ghosts.empty() && state.cracks.empty() && !state.shadowThrow.inFlight() &&
           std::ranges::all_of(world.actors(), [&](Actor actor) {
               return state.actor(actor).grounded && state.actor(actor).vx == 0;
           });
}

/// The conditions that are due now, the one that a player would most likely go by first. The last is exact.
std::vector<Decision> conditionsAt(const SearchProblem& problem, const ScriptRun& now, Input taps)
{
    const ActorState& actor = now.actor();
    std::vector<Decision> conditions;
    if (now.direction != 0) {
        // For an actor that slides far in the air, as the light does, to let go before it lands is not the
        // same as to let go on landing.
        const tuning::ActorTuning& figures = problem.world().tuningOf(now.run.state.active);
        const bool slides = figures.wayToChangeSpeed(figures.slowingInAir) > kUnitsPerTile / 2;
        const bool needsGround = !slides || taps.has(Button::Jump);
        conditions.push_back(
            {Condition::Position, actor.feet.x, now.direction, needsGround && canJump(actor)});
        conditions.back().waitsAtDoors =
            !now.run.state.ghosts.empty() &&
            !isDoorAhead(problem.world(), now.run.state, now.direction, kUnitsPerTile);
    }
    if (actor.grounded && now.onGround >= kShortestWait) {
        if (const Tick fade = ticksIntoFade(now.run.state);
            fade >= -kFadeInSight && fade < tuning::kGhostFadeTicks)
            conditions.push_back({Condition::Fade, fade, 0, true});
        const Surroundings around = surroundingsOf(problem.world(), now.run.state);
        if (around.paths[0] != nullptr)
            conditions.push_back({.condition = Condition::Clock,
                                  .value = now.run.state.tick,
                                  .onGround = true,
                                  .platform = around.paths[0]});
        if (around.moves())
            conditions.push_back({Condition::Clock, now.run.state.tick, 0, true});
    }
    if (actor.grounded)
        conditions.push_back({Condition::Delay, now.onGround, 0, true});
    conditions.push_back({Condition::Delay, now.since});
    return conditions;
}

/// Whether the condition is first due after exactly `ticks` more.
bool isFirstDue(const SearchProblem& problem, ScriptRun from, const Decision& condition, Tick ticks)
{
    Events events;
    for (; ticks > 0 && !from.isDue(condition); --ticks)
        from.play(problem, nullptr, events);
    return ticks == 0 && from.isDue(condition);
}

} // namespace

std::optional<Unit> patrolPhaseOf(const LanternState& lantern, Unit from, Unit to)
{
    if (lantern.mode != LanternMode::Patrol || lantern.x < from || lantern.x > to || from == to)
        return std::nullopt;
    return lantern.facing == Facing::Right ? lantern.x - from : (to - from) + (to - lantern.x);
}

Decision Decision::shifted(int by) const
{
    Decision moved = *this;
    moved.value += condition == Condition::Position ? by * side * kUnitsPerPixel : by;
    return moved;
}

Hash Decision::hash() const
{
    Hasher hasher;
    hasher.add(static_cast<int>(condition)).add(value).add(side).add(direction).add(taps.bits());
    hasher.add(onGround).add(letsGo).add(waitsAtDoors).add(lantern);
    return hasher.add(platform != nullptr ? platform->piece : kNoPiece).value();
}

bool ScriptRun::isDue(const Decision& decision) const
{
    if (decision.onGround && !canJump(actor()))
        return false;
    switch (decision.condition) {
    case Condition::Position:
        return (stalled >= kStallTicks && !(atADoor && decision.waitsAtDoors)) ||
               (decision.side * (actor().feet.x - decision.value) >= 0 && decision.side * actor().vx >= 0);
    case Condition::Delay:
        return (decision.onGround ? onGround : since) >= decision.value;
    case Condition::Fade:
        return ticksIntoFade(run.state) >= decision.value;
    case Condition::Patrol: {
        const auto phase =
            patrolPhaseOf(run.state.lanterns[decision.lantern], decision.patrolFrom, decision.patrolTo);
        const Unit round = 2 * (decision.patrolTo - decision.patrolFrom);
        return phase && ((*phase - decision.value * tuning::kLanternPatrolSpeed) % round + round) % round <
                            tuning::kLanternPatrolSpeed;
    }
    case Condition::Clock:
        if (const Path* path = decision.platform)
            return (path->phaseAt(run.state.tick - decision.value) + 2 * path->leg) % (2 * path->leg) <
                   path->pace;
        return run.state.tick >= decision.value;
    }
    return false;
}

Input ScriptRun::play(const SearchProblem& problem, const Decision* decision, Events& events)
{
    Input input;
    if (decision != nullptr) {
        input = decision->taps;
        direction = decision->direction;
        since = onGround = stalled = atRest = 0;
        ++next;
    }
    if (isJumpHeldUp(problem.world(), run.state) && (decision == nullptr || !decision->letsGo))
        input.set(Button::Jump);
    input.set(Button::Left, direction < 0).set(Button::Right, direction > 0);
    status = problem.advance(run, input, events);
    ++ticks;
    ++since;
    onGround = actor().grounded ? onGround + 1 : 0;
    stalled = actor().grounded && direction != 0 && actor().vx == 0 ? stalled + 1 : 0;
    atRest = isAtRest(problem.world(), run.state) ? atRest + 1 : 0;
    if (stalled == 1)
        atADoor = isDoorAhead(problem.world(), run.state, direction, 1);
    return input;
}

Script scriptOf(const SearchProblem& problem, std::span<const InputRun> inputs)
{
    Script script;
    ScriptRun now{{problem.start()}};
    ScriptRun last = now;
    Events events;
    Input held = problem.start().held;
    for (const InputRun& run : inputs) {
        for (Tick tick = 0; tick < run.ticks && now.status == RunStatus::Playing; ++tick) {
            const Input taps = run.input.without(held).without({Button::Left, Button::Right});
            held = run.input;
            const bool letsGo = !held.has(Button::Jump) && isJumpHeldUp(problem.world(), now.run.state);
            if (taps.empty() && held.direction() == now.direction && !letsGo) {
                now.play(problem, nullptr, events);
                continue;
            }
            // How long a jump is held is judged by the clock.
            const bool onlyLetsGo = taps.empty() && held.direction() == now.direction;
            const std::vector<Decision> conditions =
                onlyLetsGo ? std::vector<Decision>{{Condition::Delay, now.since}}
                           : conditionsAt(problem, now, taps);
            Decision decision =
                *std::find_if(conditions.begin(), conditions.end() - 1, [&](const Decision& condition) {
                    return isFirstDue(problem, last, condition, now.ticks - last.ticks);
                });
            decision.direction = held.direction();
            decision.taps = taps;
            decision.letsGo = letsGo;
            script.push_back(decision);
            now.play(problem, &decision, events);
            last = now;
        }
    }
    return script;
}

} // namespace weaver::proof
