// Whatever real play comes to must lie inside the fine model too. Set WEAVER_SOUNDNESS_SEEDS for a longer
// run.

#include "editor/proof/Solver.h"
#include "editor/proof/explain/DoomedStart.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"
#include "tests/editor/proof/EditedLevel.h"
#include "tests/editor/proof/ScatteredLevel.h"
#include "tests/editor/proof/TightLevel.h"
#include "tests/editor/proof/reach/SoundnessClaims.h"
#include "tests/support/RandomInput.h"

#include <map>

using namespace weaver;
using namespace weaver::proof;
using namespace weaver::test;

namespace {

/// Plays short bursts from the states in the places that it has tried least. So, unlike one long run, it
/// keeps what it has gained, and gets to the edge of what can be reached. It knows nothing of the analysis.
class Explorer {
public:
    Explorer(const SearchProblem& problem, std::uint64_t seed)
        : m_problem(problem), m_world(problem.world()), m_random(seed), m_rider(m_world, seed)
    {
        m_kept.push_back({{problem.start()}});
    }

    bool hasWon() const { return m_hasWon; }
    bool hasRiddenAGhost() const { return m_hasRidden; }

    /// Returns the first refutation.
    std::string refute(const Claims& claims, Tick ticks)
    {
        Events events;
        while (ticks > 0) {
            Run run = choose();
            const bool rides = m_problem.allows(Action::Cast) && m_random.oneIn(3);
            const bool way = m_random.oneIn(2);
            Input input;
            for (Tick left = m_random.between(10, 260), held = 0; left > 0; --left, --held, --ticks) {
                if (held <= 0) {
                    input = anyInput(way);
                    held = input.empty() && m_random.oneIn(2) ? m_random.between(20, 190)
                                                              : m_random.between(1, 14);
                }
                const RunStatus status =
                    m_problem.advance(run, rides ? m_rider.next(run.state) : input, events);
                if (status == RunStatus::Lost)
                    break;
                if (std::string refuted = claims.refutedBy(run.state); !refuted.empty())
                    return refuted;
                m_hasWon = m_hasWon || status == RunStatus::Won;
                if (status == RunStatus::Won)
                    break;
                keep(run);
            }
            --ticks;
        }
        return {};
    }

private:
    struct Kept {
        Run run;
        int tries = 0;
    };

    /// It mostly goes the one way.
    Input anyInput(bool leftwards)
    {
        Input input;
        if (m_random.oneIn(5))
            return input;
        input.set(leftwards != m_random.oneIn(4) ? Button::Left : Button::Right)
            .set(Button::Jump, m_random.oneIn(2));
        return input.set(Button::Act, m_random.oneIn(8))
            .set(Button::Swap, m_random.oneIn(20))
            .set(Button::Mirror, m_random.oneIn(20));
    }

    Run choose()
    {
        Kept* best = &m_kept.back();
        for (int count = 0; count < 6; ++count)
            if (Kept& other = m_kept[m_random.next() % m_kept.size()]; other.tries < best->tries)
                best = &other;
        ++best->tries;
        return best->run;
    }

    /// Keeps a state on the ground, if its place is new, or that of its newest ghost.
    void keep(const Run& run)
    {
        constexpr Unit kGrain = kUnitsPerTile / 4;
        const State& state = run.state;
        const ActorState& actor = state.actor(state.active);
        if (!actor.grounded)
            return;
        Hasher hasher;
        hasher.add(actor.feet.x / kGrain);
        hasher.add(actor.feet.y / kGrain);
        hasher.add(indexOf(state.active));
        hasher.add(state.checkpoint);
        for (const Ghost& ghost : state.ghosts)
            m_hasRidden = m_hasRidden || m_world.body(ghost).top == actor.feet.y;
        if (const Ghost* newest = state.ghosts.empty() ? nullptr : state.ghosts.end() - 1;
            newest != nullptr && newest->age >= newest->arrival && newest->isSolid()) {
            hasher.add(newest->feet().x / kGrain / 2);
            hasher.add(newest->feet().y / kGrain);
        }
        if (const auto [known, isNew] = m_indices.try_emplace(hasher.value(), m_kept.size()); isNew)
            m_kept.push_back({run});
        else if (m_random.oneIn(64))
            m_kept[known->second].run = run;
    }

    const SearchProblem& m_problem;
    const World& m_world;
    Random m_random;
    RandomRider m_rider;
    std::vector<Kept> m_kept;
    std::map<Hash, std::size_t> m_indices;
    bool m_hasWon = false;
    bool m_hasRidden = false;
};

Claims fineClaimsOf(const SearchProblem& problem)
{
    return {problem, problem.start(), true, capabilityOf, Precision::Fine};
}

/// How many levels play won, and how many only the fine model ruled out.
struct Outcomes {
    int won = 0;
    int ruledOut = 0;
    int ridden = 0;

    std::string counts() const
    {
        return fmt::format("{} won, {} ruled out, {} ridden", won, ruledOut, ridden);
    }

    /// Returns the first refutation.
    std::string explore(const Level& level, std::uint64_t seed, Tick ticks, const Task& task = {})
    {
        const World world{forThisRow(level, seed)};
        const SearchProblem problem = *SearchProblem::make(world, task);
        const Claims claims = fineClaimsOf(problem);
        if (!claims.isMade())
            return {};
        Explorer explorer{problem, seed};
        std::string refuted = explorer.refute(claims, ticks);
        won += static_cast<int>(explorer.hasWon());
        ridden += static_cast<int>(explorer.hasRiddenAGhost());
        ruledOut +=
            static_cast<int>(claims.rulesOutAWin() && !Claims{problem, problem.start()}.rulesOutAWin());
        return refuted;
    }
};

} // namespace

class SoundnessOfFineModelTest : public QObject {
    Q_OBJECT

private slots:
    void playInCrawlwaysStaysInside_data() { addFigureRows(); }

    void playInCrawlwaysStaysInside()
    {
        Outcomes seen;
        for (std::uint64_t seed = 0; seed < seedCount(24); ++seed)
            VERIFY_UNREFUTED(seen.explore(crawlwayLevel(seed), seed, 30'000));
        QVERIFY2(seen.won >= 3 && seen.ruledOut >= 3 && seen.ridden >= 10, seen.counts().c_str());
    }

    void playWithFewCastsStaysInside_data() { addFigureRows(); }

    void playWithFewCastsStaysInside()
    {
        Outcomes seen;
        for (std::uint64_t seed = 0; seed < seedCount(18); ++seed) {
            Task task;
            task.most[Action::Cast] = 1 + seed % 2;
            const Level level = seed % 3 == 0 ? crawlwayLevel(seed) : scatteredEchoLevel(seed);
            VERIFY_UNREFUTED(seen.explore(level, seed, 10'000, task));
        }
        QVERIFY2(seen.ridden >= 10, seen.counts().c_str());
    }

    void playAmongLanternsStaysInside_data() { addFigureRows(); }

    void playAmongLanternsStaysInside()
    {
        Outcomes seen;
        for (std::uint64_t seed = 0; seed < seedCount(40); ++seed)
            VERIFY_UNREFUTED(seen.explore(lanternLevel(seed), seed, 12'000));
        QVERIFY2(seen.won >= 3 && seen.ruledOut >= 3, seen.counts().c_str());
    }

    void playOnMovingPlatformsStaysInside_data() { addFigureRows(); }

    void playOnMovingPlatformsStaysInside()
    {
        Outcomes seen;
        for (std::uint64_t seed = 0; seed < seedCount(40); ++seed)
            VERIFY_UNREFUTED(seen.explore(rideLevel(seed), seed, 12'000));
        QVERIFY2(seen.won >= 3 && seen.ruledOut >= 3, seen.counts().c_str());
    }

    void noPlayGetsPastADoomedStart_data() { addFigureRows(); }

    void noPlayGetsPastADoomedStart()
    {
        int doomed = 0;
        for (std::uint64_t seed = 0; seed < seedCount(80); ++seed) {
            const World world{forThisRow(brinkLevel(seed), seed)};
            const SearchProblem problem = *SearchProblem::make(world, {});
            if (!disproveByDoomedStart(problem))
                continue;
            ++doomed;
            RandomInput player{seed};
            Events events;
            for (int life = 0; life < 40; ++life) {
                // The first four hold one direction, as Aria or as Shadow.
                const Input held = Input{}.set(life % 2 == 0 ? Button::Right : Button::Left);
                for (State state = problem.start(); state.outcome != Outcome::GameOver;) {
                    step(world, state, life < 4 ? Input{held}.set(Button::Swap, life >= 2) : player.next(),
                         events);
                    QVERIFY2(!state.actor(Actor::Aria).grounded && state.checkpoint == kNoPiece &&
                                 state.outcome != Outcome::Win,
                             std::to_string(seed).c_str());
                }
            }
        }
        QVERIFY2(doomed >= 10 && std::cmp_less(doomed + 10, seedCount(80)), std::to_string(doomed).c_str());
    }

    void playInScatteredLevelsStaysInside_data() { addFigureRows(); }

    void playInScatteredLevelsStaysInside()
    {
        constexpr std::array kFamilies{scatteredLevel, scatteredEchoLevel, chamberedLevel, corridorLevel};
        Outcomes seen;
        for (std::uint64_t seed = 0; seed < seedCount(32); ++seed)
            VERIFY_UNREFUTED(seen.explore(kFamilies[seed % kFamilies.size()](seed), seed, 6000));
        QVERIFY2(seen.won >= 3 && seen.ridden >= 10, seen.counts().c_str());
    }

    /// The solver's wins use ghosts and platforms to a purpose, as random play seldom does.
    void everyTickOfAWinStaysInside()
    {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < seedCount(24); ++seed) {
            const World world{seed % 3 == 0   ? crawlwayLevel(seed)
                              : seed % 3 == 1 ? rideLevel(seed)
                                              : editedLevel(LevelFamily::Echoes, seed).level};
            const std::optional<Replay> route = solve(world, 300'000).route;
            if (!route)
                continue;
            ++wins;
            const SearchProblem problem = *SearchProblem::make(world, {});
            const Claims claims = fineClaimsOf(problem);
            Playback playback{world, *route};
            for (Events events; !playback.finished();) {
                playback.step(events);
                VERIFY_UNREFUTED(claims.refutedBy(playback.state()));
            }
        }
        QVERIFY(wins >= 6);
    }
};

QTEST_APPLESS_MAIN(SoundnessOfFineModelTest)
#include "SoundnessOfFineModelTest.moc"
