#pragma once

#include "editor/proof/reach/ReachableSet.h"
#include "tests/support/RandomFigures.h"
#include "tests/support/SeedCount.h"

#include <QTest>

#include <fmt/core.h>

namespace weaver::test {

/// Each test runs with the default figures, and with random ones.
inline void addFigureRows()
{
    QTest::addColumn<bool>("setsFigures");
    QTest::newRow("default figures") << false;
    QTest::newRow("random figures") << true;
}

/// The level, with random figures if the test's row asks for them.
inline Level forThisRow(const Level& level, std::uint64_t seed)
{
    QFETCH(const bool, setsFigures);
    return setsFigures ? withFigures(level, randomFigures(seed)) : level;
}

/// The claims that the analysis makes from one state.
class Claims {
public:
    Claims(const proof::SearchProblem& problem, const State& from, bool damage = true,
           proof::CapabilityTable capabilities = capabilityOf,
           proof::Precision precision = proof::Precision::Coarse)
        : m_model(*proof::ReachModel::make(problem, m_budget, capabilities, precision)),
          m_reached(proof::expandOverKeyChoices({m_model, from, damage}, m_budget, false)),
          m_failsInOrder(proof::refuteEveryOrder({m_model, from, damage}, m_budget).has_value())
    {
    }

    const proof::ReachModel& model() const { return m_model; }
    /// False if the analysis declined to claim anything.
    bool isMade() const { return m_reached.has_value(); }
    bool rulesOutAWin() const { return m_reached && (!m_reached->mayWin() || m_failsInOrder); }

    /// Empty if the state agrees with them.
    std::string refutedBy(const State& state) const
    {
        if (!m_reached)
            return "the analysis did not finish";
        // The last heart too sends the actors back, but they never play from there.
        if (state.outcome == Outcome::GameOver)
            return {};
        const World& world = m_model.world();
        for (const Actor actor : world.actors()) {
            const Point feet = state.actor(actor).feet;
            if (m_reached->highestRowIn(actor, m_model.space(actor).cellAt(feet)) > feet.y)
                return fmt::format("tick {}: actor {} at {}, {}", state.tick, indexOf(actor), feet.x, feet.y);
        }
        std::string refuted;
        const Wiring& wiring = world.wiring();
        for (const BitRange range :
             {wiring.shards, wiring.keys, wiring.lastingTriggers, wiring.momentaryTriggers})
            state.flags.forEachSet(range, [&](std::uint32_t flag) {
                if (!m_reached->mayBeSet(flag))
                    refuted =
                        fmt::format("tick {}: {} is set", state.tick, world.entity(wiring.owners[flag]).id);
            });
        if (state.outcome == Outcome::Win && !m_model.problem().needsAll() && rulesOutAWin())
            refuted = "it was won";
        return refuted;
    }

private:
    Budget m_budget{1'000'000'000};
    proof::ReachModel m_model;
    std::optional<proof::ReachableSet> m_reached;
    bool m_failsInOrder;
};

} // namespace weaver::test

#define VERIFY_UNREFUTED(refutation)                                                                         \
    do {                                                                                                     \
        const std::string& refuted = (refutation);                                                           \
        QVERIFY2(refuted.empty(), fmt::format("seed {}: {}", seed, refuted).c_str());                        \
    } while (false)
