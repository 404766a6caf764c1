#pragma once

#include "editor/proof/problem/SearchProblem.h"

namespace weaver::proof {

/// The input that holds a direction: -1, 0 or 1.
constexpr Input towards(int direction)
{
    return Input{}.set(Button::Left, direction < 0).set(Button::Right, direction > 0);
}

/// Whether the jump key is down, and letting go of it now would cut a jump short.
inline bool isJumpHeldUp(const World& world, const State& state)
{
    return state.held.has(Button::Jump) && std::ranges::any_of(world.actors(), [&](Actor actor) {
               const tuning::ActorTuning& figures = world.tuningOf(actor);
               const ActorState& now = state.actor(actor);
               return figures.cutsJumps() && (now.jumpWait > 0 || now.vy < -figures.cutJump);
           });
}

/// Plays a run onwards, and pays for each tick. Moves and shallow strategies both play through it.
/// Copy it to try something from where it is. The problem and the budget must outlive it.
struct Player {
    const SearchProblem* problem;
    Budget* budget;
    Run run;
    /// If it is set, each input is added to it.
    std::optional<Replay> recording;
    RunStatus status = RunStatus::Playing;
    /// Of the last tick.
    Events events;

    const ActorState& actor() const { return run.state.actor(run.state.active); }

    /// Plays one tick. With `holdsJump`, the jump key stays down for as long as it lifts the actor.
    void tick(Input input, bool holdsJump)
    {
        if (holdsJump && isJumpHeldUp(problem->world(), run.state))
            input.set(Button::Jump);
        status = problem->advance(run, input, events);
        budget->spend(problem->tickCost());
        if (recording)
            recording->append(input);
    }
};

} // namespace weaver::proof
