#pragma once

#include "editor/proof/reach/Flood.h"
#include "tests/support/SeedCount.h"

#include <QTest>

#include <fmt/core.h>

namespace weaver::test {

/// The claims that the analysis makes from one state.
class Claims {
public:
    Claims(const proof::SearchProblem& problem, const State& from, bool damage = true,
           proof::Effects effects = effectOf)
        : m_terrain(*proof::Terrain::make(problem, m_budget, effects)),
          m_flood(proof::floodEveryWay({m_terrain, from, damage}, m_budget, false)),
          m_failsInOrder(proof::failEveryOrder({m_terrain, from, damage}, m_budget).has_value())
    {
    }

    const proof::Terrain& terrain() const { return m_terrain; }
    bool rulesOutAWin() const { return m_flood && (!m_flood->mayWin() || m_failsInOrder); }

    /// Empty if the state agrees with them.
    std::string refutedBy(const State& state) const
    {
        if (!m_flood)
            return "the analysis did not finish";
        // The last heart too sends the actors back, but they never play from there.
        if (state.outcome == Outcome::GameOver)
            return {};
        const World& world = m_terrain.world();
        for (const Actor actor : world.actors()) {
            const Point feet = state.actor(actor).feet;
            if (m_flood->highestRowIn(actor, m_terrain.space(actor).cellAt(feet)) > feet.y)
                return fmt::format("tick {}: actor {} at {}, {}", state.tick, indexOf(actor), feet.x, feet.y);
        }
        std::string refuted;
        const Wiring& wiring = world.wiring();
        for (const BitRange range :
             {wiring.shards, wiring.keys, wiring.lastingTriggers, wiring.momentaryTriggers})
            state.flags.forEachSet(range, [&](std::uint32_t flag) {
                if (!m_flood->mayBeSet(flag))
                    refuted =
                        fmt::format("tick {}: {} is set", state.tick, world.entity(wiring.owners[flag]).id);
            });
        if (state.outcome == Outcome::Win && rulesOutAWin())
            refuted = "it was won";
        return refuted;
    }

private:
    Budget m_budget{1'000'000'000};
    proof::Terrain m_terrain;
    std::optional<proof::Flood> m_flood;
    bool m_failsInOrder;
};

} // namespace weaver::test

#define VERIFY_UNREFUTED(refutation)                                                                         \
    do {                                                                                                     \
        const std::string& refuted = (refutation);                                                           \
        QVERIFY2(refuted.empty(), fmt::format("seed {}: {}", seed, refuted).c_str());                        \
    } while (false)
