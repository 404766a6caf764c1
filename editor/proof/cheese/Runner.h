#pragma once

#include "editor/proof/moves/Player.h"
#include "editor/proof/problem/Scale.h"

#include <limits>

namespace weaver::proof {

/// One try of a shallow strategy. It runs to one side, and gives up once it gets no further.
class Runner {
public:
    /// One that `casts` follows the light. It gives up sooner, but never while it has a ghost to wait for.
    Runner(const SearchProblem& problem, Budget& budget, int side, bool casts)
        : m_player{&problem, &budget, {problem.start()}, Replay{}}, m_side(side), m_casts(casts)
    {
    }

    const World& world() const { return m_player.problem->world(); }
    const State& state() const { return m_player.run.state; }
    const ActorState& actor() const { return m_casts ? state().actor(Actor::Light) : m_player.actor(); }
    const std::vector<InputRun>& inputs() const { return m_player.recording->inputs; }
    int side() const { return m_side; }
    int hurts() const { return m_player.run.hurts; }
    Tick ticks() const { return m_ticks; }
    bool hasWon() const { return m_player.status == RunStatus::Won; }

    bool isAlive(int mostHurts = 0) const
    {
        return m_player.status == RunStatus::Playing && hurts() <= mostHurts && !m_player.budget->exhausted();
    }

    /// Whether it is alive and has not given up.
    bool goesOn(int mostHurts = 0) const
    {
        const Scale scale{world(), state().active};
        const Tick usual = m_casts ? kTicksPerSecond : 3 * kTicksPerSecond / 2;
        const Tick patience = std::max(usual, scale.flying(usual));
        const Tick longest = (m_casts ? 60 : 90) * kTicksPerSecond;
        return m_stuck < (state().ghosts.empty() ? patience : 4 * patience) &&
               m_ticks < std::max(longest, scale.running(longest)) && isAlive(mostHurts);
    }

    void resetPatience() { m_stuck = 0; }

    /// Plays one tick with these taps, running or standing.
    void run(Input taps = {}) { stand(taps.with(towards(m_side))); }
    void stand(Input taps = {})
    {
        m_player.tick(taps, true);
        ++m_ticks;
        const Unit x = m_side * actor().feet.x;
        const Events& events = m_player.events;
        if (!m_casts && (events.has(EventKind::Hurt) || events.has(EventKind::Swapped)))
            m_furthest = kNowhere;
        m_stuck = x > m_furthest || (m_casts && !state().ghosts.empty()) ? 0 : m_stuck + 1;
        m_furthest = std::max(m_furthest, x);
    }

private:
    static constexpr Unit kNowhere = std::numeric_limits<Unit>::min();

    Player m_player;
    int m_side;
    bool m_casts;
    Tick m_ticks = 0;
    /// For how long it has got no further.
    Tick m_stuck = 0;
    Unit m_furthest = kNowhere;
};

} // namespace weaver::proof
