// Whatever real play comes to must lie inside the reach analysis. Set WEAVER_SOUNDNESS_SEEDS for a longer
// run.

#include "editor/proof/Reach.h"
#include "editor/proof/Solver.h"
#include "editor/proof/Traps.h"
#include "editor/proof/explain/Impossibility.h"
#include "editor/proof/search/GreedySearch.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/editor/proof/ScatteredLevel.h"
#include "tests/editor/proof/reach/SoundnessClaims.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

#include <fmt/core.h>

#include <map>

using namespace weaver;
using namespace weaver::proof;
using test::Claims;
using test::seedCount;

namespace {

World worldOf(std::uint64_t seed)
{
    return World{
        test::forThisRow(seed % 3 == 0 ? test::randomLevel(seed) : test::scatteredLevel(seed), seed)};
}

/// Counts what the plays did, so that a test can show that it met each hard case.
struct Tally {
    std::map<std::string, int> seen;

    void note(const World& world, const State& before, const State& state, const Events& events)
    {
        const ActorState& was = before.actor(state.active);
        const auto count = [&](const char* name, bool happened) {
            if (happened)
                ++seen[name];
        };
        count("respawn at a checkpoint", events.has(EventKind::Hurt) && state.checkpoint != kNoPiece);
        count("jump in the grace", events.has(EventKind::Jumped) && !was.grounded);
        count("flip in the air", events.has(EventKind::Flipped) && !was.grounded);
        count("swap in the air", events.has(EventKind::Swapped) && !before.actor(before.active).grounded);
        count("door opened", events.has(EventKind::DoorsOpened));
        count("win", events.has(EventKind::Won));
        if (world.paths().empty() || events.has(EventKind::Hurt) || was.vx != 0 ||
            state.held.direction() != 0 || was.feet.x == state.actor(state.active).feet.x)
            return;
        count(was.grounded ? "carried" : "pushed in the air", true);
    }
};

/// Plays at random from that state. Returns the first refutation.
std::string playAtRandom(const Claims& claims, State& state, std::uint64_t seed, Tick ticks, Tally& tally,
                         Input forbidden = {}, bool damage = true)
{
    const World& world = claims.model().world();
    test::RandomInput player{seed};
    Events events;
    for (; ticks > 0 && state.outcome == Outcome::Running; --ticks) {
        const State before = state;
        step(world, state, player.next().without(forbidden), events);
        tally.note(world, before, state, events);
        if (!damage && events.has(EventKind::Hurt))
            break;
        if (std::string refuted = claims.refutedBy(state); !refuted.empty())
            return refuted;
    }
    return {};
}

} // namespace

class SoundnessTest : public QObject {
    Q_OBJECT

private slots:
    void randomPlayStaysInside_data() { test::addFigureRows(); }

    void randomPlayStaysInside()
    {
        Tally tally;
        for (std::uint64_t seed = 0; seed < seedCount(150); ++seed) {
            const World world = worldOf(seed);
            const SearchProblem problem = *SearchProblem::make(world, {});
            const Claims claims{problem, problem.start()};
            for (std::uint64_t play = 0; play < 4; ++play) {
                State state = problem.start();
                VERIFY_UNREFUTED(playAtRandom(claims, state, 4 * seed + play, 1500, tally));
            }
        }
        for (const char* name : {"respawn at a checkpoint", "jump in the grace", "flip in the air",
                                 "swap in the air", "door opened", "win", "carried", "pushed in the air"})
            QVERIFY2(tally.seen[name] >= 10, name);
    }

    void playFromAnyStateStaysInsideWhatFollowsFromIt_data() { test::addFigureRows(); }

    void playFromAnyStateStaysInsideWhatFollowsFromIt()
    {
        Tally tally;
        for (std::uint64_t seed = 0; seed < seedCount(90); ++seed) {
            const World world = worldOf(seed);
            const SearchProblem problem = *SearchProblem::make(world, {});
            State state = problem.start();
            for (int leg = 0; leg < 5 && state.outcome == Outcome::Running; ++leg) {
                const bool damage = leg % 2 == 0;
                const Claims claims{problem, state, damage};
                VERIFY_UNREFUTED(playAtRandom(claims, state, seed + leg, 137 * (leg + 1), tally, {}, damage));
            }
        }
    }

    void playWithoutAnActionStaysInsideItsAnalysis_data() { test::addFigureRows(); }

    void playWithoutAnActionStaysInsideItsAnalysis()
    {
        Tally tally;
        const std::array<std::pair<Action, Button>, 3> actions{
            {{Action::Swap, Button::Swap}, {Action::Throw, Button::Act}, {Action::Mirror, Button::Mirror}}};
        for (std::uint64_t seed = 0; seed < seedCount(60); ++seed) {
            const World world = worldOf(seed);
            for (const auto& [action, button] : actions) {
                Task task;
                task.most[action] = 0;
                const SearchProblem problem = *SearchProblem::make(world, task);
                State state = problem.start();
                VERIFY_UNREFUTED(playAtRandom({problem, state}, state, seed, 2500, tally, {button}));
            }
        }
    }

    void everyTickOfASearchStaysInside_data() { test::addFigureRows(); }

    /// The search goes where random play never does: to the last tick of a jump, and through held doors.
    void everyTickOfASearchStaysInside()
    {
        for (std::uint64_t seed = 0; seed < seedCount(60); ++seed) {
            const World world = worldOf(seed);
            const SearchProblem problem = *SearchProblem::make(world, {});
            const Claims claims{problem, problem.start()};
            Budget budget{150'000};
            const auto graphs = NavGraphs::make(claims.model(), budget);
            Random random{seed};
            std::string first;
            const auto visit = [&](const Run&, const Run& run, const auto&) {
                for (const Move& move :
                     PlatformSuccessors{problem, &*graphs, run.state, true}.sampled(random, 2)) {
                    Player ahead{&problem, &budget, run, Replay{}};
                    playMove(ahead, move);
                    State state = run.state;
                    Events events;
                    for (const InputRun& held : ahead.recording->inputs) {
                        for (Tick tick = 0; tick < held.ticks && first.empty(); ++tick) {
                            step(world, state, held.input, events);
                            first = claims.refutedBy(state);
                        }
                    }
                }
                return true;
            };
            if (graphs)
                GreedySearch{problem, &*graphs, {.damage = true, .visit = visit}}.run(budget);
            VERIFY_UNREFUTED(first);
        }
    }

    void aLevelThatASearchWinsIsNeverCalledUnsolvable_data() { test::addFigureRows(); }

    void aLevelThatASearchWinsIsNeverCalledUnsolvable()
    {
        std::map<Verdict, int> verdicts;
        for (std::uint64_t seed = 0; seed < seedCount(90); ++seed) {
            const World world = worldOf(seed);
            const Proof answer = solve(world, 200'000);
            ++verdicts[answer.verdict];
            if (answer.verdict == Verdict::Solved) {
                QCOMPARE(playToEnd(World{world.level()}, {.inputs = answer.route->inputs}).outcome,
                         Outcome::Win);
            } else if (answer.verdict == Verdict::Unsolvable) {
                // With no graphs, the search knows nothing of the analysis.
                const SearchProblem problem = *SearchProblem::make(world, {});
                Budget budget{100'000};
                VERIFY_UNREFUTED(
                    (GreedySearch{problem, nullptr, {.damage = true}}.run(budget) ? answer.reason : ""));
            }
        }
        QVERIFY(verdicts[Verdict::Solved] >= 15);
        QVERIFY(verdicts[Verdict::Unsolvable] >= 15);
    }

    void noSearchGetsOutOfATrap_data() { test::addFigureRows(); }

    void noSearchGetsOutOfATrap()
    {
        int traps = 0;
        for (std::uint64_t seed = 0; seed < seedCount(40); ++seed) {
            const World world = worldOf(seed);
            for (const Trap& trap : findTraps(world, 200'000).traps) {
                Playback playback{world, trap.replay};
                for (Events events; !playback.finished();)
                    playback.step(events);
                const SearchProblem problem =
                    *SearchProblem::make(world, {}, takeSnapshot(world, playback.state()));
                Budget budget{50'000};
                VERIFY_UNREFUTED(
                    (GreedySearch{problem, nullptr, {.damage = true}}.run(budget) ? trap.message : ""));
                traps += static_cast<int>(!trap.replay.inputs.empty());
            }
        }
        QVERIFY(traps > 0);
    }

    void theOverlayHoldsEveryBodyAndEveryStand_data() { test::addFigureRows(); }

    void theOverlayHoldsEveryBodyAndEveryStand()
    {
        for (std::uint64_t seed = 1; seed < seedCount(30); seed += 3) {
            const World world = worldOf(seed);
            const Reach reach = analyseReach(world);
            QVERIFY(reach.complete);
            State state = initialState(world);
            test::RandomInput player{seed};
            for (Events events; state.tick < 1500 && state.outcome == Outcome::Running;
                 step(world, state, player.next(), events)) {
                const Box body = world.body(state, state.active);
                const auto holds = [&](const Box& box) { return box.united(body) == box; };
                QVERIFY(!body.overlaps(world.bounds()) ||
                        std::ranges::any_of(reach.regions[indexOf(state.active)], holds));
                for (const Surface& surface : reach.surfaces)
                    if (state.actor(state.active).grounded && surface.y == body.bottom &&
                        surface.left < body.centre().x && body.centre().x < surface.right)
                        QVERIFY(surface.reachedBy[indexOf(state.active)]);
            }
        }
    }

    /// Random play seldom makes the very longest jump, so these start at full speed from every part of the
    /// last stride, in every tick of the grace, cut at any time, and under a roof or none.
    void theLongestJumpsStayInside()
    {
        using enum EntityType;
        for (std::uint64_t seed = 0; seed < seedCount(150); ++seed) {
            Random random{seed};
            test::LevelBuilder level{100, 45};
            level.rules({.hearts = 1, .actors = test::randomFigures(seed)}).add(Aria, {5, 29});
            level.add(Platform, {0, 30, 10, 15});
            if (random.oneIn(2))
                level.add(Platform, {random.between(6, 14) * 1.0, random.between(40, 50) / 2.0, 3, 1});
            // Each shard cuts the air into finer cells, and so makes the claims sharper.
            for (int count = 0; count < 60; ++count)
                level.add(Shard,
                          {random.between(100, 400) / 10.0, random.between(200, 400) / 10.0, 0.01, 0.01});
            const World world{level.build()};
            const SearchProblem problem = *SearchProblem::make(world, {});
            const Claims claims{problem, problem.start()};
            const tuning::ActorTuning& figures = world.tuningOf(Actor::Aria);
            for (int play = 0; play < 40; ++play) {
                State state = problem.start();
                ActorState& aria = state.actor(Actor::Aria);
                aria.feet.x = toUnits(10) + figures.width / 2 - 1 -
                              (play % 4 == 0 ? random.between(0, figures.run) : 0);
                aria.vx = static_cast<std::int16_t>(figures.run);
                const Tick jumps =
                    play % 2 == 0 ? figures.graceTicks : random.between(0, figures.graceTicks + 1);
                const Tick letsGo = jumps + (play % 3 == 0 ? random.between(1, figures.riseTicks()) : 1000);
                for (Events events; state.outcome == Outcome::Running;) {
                    const bool holds = state.tick >= jumps && state.tick < letsGo;
                    step(world, state, Input{Button::Right}.set(Button::Jump, holds), events);
                    VERIFY_UNREFUTED(claims.refutedBy(state));
                }
            }
        }
    }

    void levelsOfKnownAnswerGetThatAnswer()
    {
        for (std::uint64_t seed = 1000; seed < 1000 + seedCount(40); ++seed) {
            for (const bool solvable : {true, false}) {
                const test::KnownLevel known = test::knownLevel(seed, solvable);
                const Proof answer = solve(World{known.level});
                VERIFY_UNREFUTED(answer.verdict == (solvable ? Verdict::Solved : Verdict::Unsolvable)
                                     ? ""
                                     : known.recipe + ": " + answer.reason);
            }
        }
    }
};

QTEST_APPLESS_MAIN(SoundnessTest)
#include "SoundnessTest.moc"
