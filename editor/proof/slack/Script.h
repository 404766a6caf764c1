#pragma once

#include "editor/proof/problem/SearchProblem.h"

namespace weaver::proof {

/// What a player waits for before taking a decision.
enum class Condition : std::uint8_t {
    Position, ///< The actor has come to the x `value`, going towards `side`, or a wall has stopped it.
    Delay,  ///< `value` ticks have passed since the last decision; if `onGround`, all of them on the ground.
    Clock,  ///< The level's clock is at `value`: a wait for something that moves by itself.
    Fade,   ///< The oldest ghost is `value` ticks past the start of its fading, or there is no ghost.
    Patrol, ///< The `lantern` is `value` steps along the round of its patrol.
};

/// One change of the keys, and the condition on which it is made.
struct Decision {
    Condition condition = Condition::Delay;
    int value = 0;
    int side = 0;
    /// It waits until the actor could jump.
    bool onGround = false;
    /// What is held from then on, and what is tapped.
    int direction = 0;
    Input taps;
    /// For Clock: it is taken whenever this platform is where it is at `value`, so one who is late waits for
    /// the next round. With none, one who is late goes at once.
    const Path* platform = nullptr;
    /// It lets go of the jump key, which is otherwise held for as long as that lifts the actor.
    bool letsGo = false;
    /// For Position: at a shut door it pushes until the door opens. Otherwise that is a wall like any other.
    bool waitsAtDoors = false;
    /// For Patrol: its row in World::lanterns().
    std::uint32_t lantern = 0;
    /// For Patrol: where the lantern turns.
    Unit patrolFrom = 0;
    Unit patrolTo = 0;

    /// Whether one who misses it waits for its next round.
    bool recurs() const { return platform != nullptr || condition == Condition::Patrol; }
    /// The decision moved later by that many px or ticks.
    Decision shifted(int by) const;
    Hash hash() const;

    bool operator==(const Decision&) const = default;
};

/// How far along the round from `from` to `to` and back the lantern is, in units. None unless it is on that.
std::optional<Unit> patrolPhaseOf(const LanternState& lantern, Unit from, Unit to);

/// A route as a list of decisions. Each reacts to the state, so moving one leaves the rest valid.
using Script = std::vector<Decision>;

/// A script that gives exactly the same play as these inputs, up to their win.
Script scriptOf(const SearchProblem& problem, std::span<const InputRun> inputs);

/// A script being played, between two ticks. It can be copied, to keep a place.
struct ScriptRun {
    Run run;
    RunStatus status = RunStatus::Playing;
    /// The decision that is awaited.
    std::size_t next = 0;
    int direction = 0;
    Tick ticks = 0;
    /// The ticks that were spent waiting for a platform or a lantern.
    Tick waited = 0;
    /// Since the last decision: all ticks, and the latest ones on the ground and against a wall.
    Tick since = 0;
    Tick onGround = 0;
    Tick stalled = 0;
    /// And the latest ones in which no actor moved, with no ghost, crack or throw to change anything.
    Tick atRest = 0;
    /// What has stopped it is a door.
    bool atADoor = false;

    const ActorState& actor() const { return run.state.actor(run.state.active); }
    bool isDue(const Decision& decision) const;
    /// The decision that is awaited, if it is due. Otherwise null.
    const Decision* dueIn(const Script& script) const
    {
        return next < script.size() && isDue(script[next]) ? &script[next] : nullptr;
    }
    /// Plays one tick, taking the decision if one is given. Returns its input.
    Input play(const SearchProblem& problem, const Decision* decision, Events& events);
};

} // namespace weaver::proof
