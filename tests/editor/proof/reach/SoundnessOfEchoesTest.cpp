// Whatever real play comes to must lie inside the reach analysis, with ghosts as steps, lifts and ferries
// too. Set WEAVER_SOUNDNESS_SEEDS for a longer run.

#include "editor/proof/Reach.h"
#include "editor/proof/Solver.h"
#include "editor/proof/Traps.h"
#include "editor/proof/search/GreedySearch.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Solids.h"
#include "shared/sim/Step.h"
#include "tests/editor/proof/ScatteredLevel.h"
#include "tests/editor/proof/reach/SoundnessClaims.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <map>

using namespace weaver;
using namespace weaver::proof;
using namespace weaver::test;

namespace {

template <class Unwanted>
Level without(const Level& level, Unwanted unwanted)
{
    std::vector<Entity> entities{level.entities().begin(), level.entities().end()};
    std::erase_if(entities, [&](const Entity& entity) { return unwanted(entity.type); });
    return {level.properties(), std::move(entities)};
}

World worldOf(std::uint64_t seed)
{
    constexpr std::array kFamilies{randomEchoLevel, chamberedLevel, scatteredEchoLevel, chamberedLevel,
                                   corridorLevel};
    const Level level = forThisRow(kFamilies[seed % kFamilies.size()](seed), seed);
    // With such a piece there would be no claims to test.
    return World{without(level, [](EntityType type) { return capabilityOf(type) == Capability::Unknown; })};
}

SearchProblem problemOf(const World& world, std::optional<int> casts,
                        const std::optional<Snapshot>& start = {})
{
    Task task;
    task.most[Action::Cast] = casts;
    return *SearchProblem::make(world, task, start);
}

/// Counts what the plays did, so that a test can show that it met each hard case.
struct Tally {
    std::map<std::string_view, int> seen;

    void note(const World& world, const State& before, const State& state, const Events& events)
    {
        if (events.has(EventKind::Hurt))
            return;
        count("win", events.has(EventKind::Won));
        count("crumble broke", events.has(EventKind::CrumbleBroke));
        count("third cast", events.has(EventKind::GhostDropped));
        count("jump cut short", state.active == Actor::Light && !state.held.has(Button::Jump) &&
                                    before.actor(Actor::Light).vy < -world.tuningOf(Actor::Light).cutJump);
        for (const Ghost& ghost : state.ghosts) {
            if (!ghost.isSolid() || ghost.age == 0)
                continue;
            for (const Actor actor : world.actors())
                noteRide(world, before, state, ghost, actor);
            count("stopped by a veil", ghost.age == ghost.arrival && ghost.arrival < ghost.path.size());
            world.forEachNear(
                world.body(ghost), trait::kWired, state.realm, [&](const Piece& piece, PieceIndex) {
                    if (piece.type == EntityType::Plate && piece.box.overlaps(world.body(ghost)) &&
                        !piece.box.overlaps(world.bodyAt(ghost, ghost.age - 1)))
                        count(ghost.reflected ? "reflected press" : "ghost's press", true);
                });
        }
    }

    void noteRide(const World& world, const State& before, const State& state, const Ghost& ghost,
                  Actor actor)
    {
        const Box now = world.body(ghost);
        if (!state.actor(actor).grounded || world.body(state, actor).bottom != now.top ||
            !world.body(state, actor).sharesColumns(now))
            return;
        const Box was = world.bodyAt(ghost, ghost.age - 1);
        const Unit feetBefore = before.actor(actor).feet.y;
        const bool rode = feetBefore == was.top && before.actor(actor).grounded;
        count("ferried", rode && now.left != was.left);
        count("raised", rode && now.top < was.top);
        count("picked up", !rode && now.top < was.top && feetBefore > now.top);
        count("stepped up", now.top == was.top && feetBefore > now.top);
        count("boarded a reflection", !rode && ghost.reflected);
        count(actor == Actor::Aria     ? "Aria boarded"
              : actor == Actor::Shadow ? "Shadow boarded"
                                       : "boarded",
              !rode);
        count("rode while idle", rode && actor != state.active && now != was);
    }

    void count(std::string_view name, bool happened)
    {
        if (happened)
            ++seen[name];
    }
};

struct Play {
    Tick ticks = 0;
    std::optional<int> casts;
    Input forbidden;
    bool damage = true;
};

/// Plays at random from that state. Returns the first refutation.
std::string playAtRandom(const World& world, const Claims& claims, State& state, std::uint64_t seed,
                         Play play, Tally& tally)
{
    RandomRider player{world, seed};
    // Where casts are few, they are saved for a while.
    Random patience{seed};
    Events events;
    for (; play.ticks > 0 && state.outcome == Outcome::Running; --play.ticks) {
        Input input = player.next(state).without(play.forbidden);
        if (play.casts && state.active == Actor::Light && (*play.casts == 0 || !patience.oneIn(6)))
            input = input.without({Button::Act});
        if (play.casts == 0 && input.has(Button::Swap))
            input = input.without({Button::Act});
        const State before = state;
        step(world, state, input, events);
        tally.note(world, before, state, events);
        if (play.casts && events.has(EventKind::Cast))
            --*play.casts;
        if (!play.damage && events.has(EventKind::Hurt))
            break;
        if (std::string refuted = claims.refutedBy(state); !refuted.empty())
            return refuted;
    }
    return {};
}

/// A ghost or a moving platform may hold an actor level with a top that would not bear it.
bool standsOnAFixedPiece(const World& world, const State& state)
{
    const Box body = world.body(state, state.active);
    bool found = false;
    forEachSolidNear(world, state, body.swept({0, 1}), solidityFor(state.active) | trait::kLedge,
                     [&](const Box& solid, const Piece& piece, PieceIndex) {
                         found = found || (!piece.has(trait::kMoves) && solid.top == body.bottom &&
                                           solid.sharesColumns(body));
                     });
    return found && state.actor(state.active).grounded;
}

/// In how many levels play refutes the claims that `claimsOf(world)` makes.
template <class ClaimsOf>
int countRefuted(ClaimsOf claimsOf)
{
    Tally tally;
    int refuted = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const World world{chamberedLevel(seed)};
        claimsOf(world, [&](const Claims& claims) {
            State state = initialState(world);
            refuted += static_cast<int>(!playAtRandom(world, claims, state, seed, {3000}, tally).empty());
        });
    }
    return refuted;
}

} // namespace

class SoundnessOfEchoesTest : public QObject {
    Q_OBJECT

private slots:
    void randomPlayStaysInside_data() { addFigureRows(); }

    void randomPlayStaysInside()
    {
        Tally tally;
        for (std::uint64_t seed = 0; seed < seedCount(140); ++seed) {
            const World world = worldOf(seed);
            const SearchProblem problem = problemOf(world, {});
            const Claims claims{problem, problem.start()};
            tally.count("proved unsolvable", claims.rulesOutAWin());
            tally.count("three actors", world.actors().size() == kActorCount);
            for (std::uint64_t play = 0; play < 2; ++play) {
                State state = problem.start();
                VERIFY_UNREFUTED(playAtRandom(world, claims, state, 2 * seed + play, {3000}, tally));
            }
        }
        for (const char* name : {"proved unsolvable", "three actors", "win", "crumble broke", "third cast",
                                 "jump cut short", "stopped by a veil", "ghost's press", "reflected press",
                                 "ferried", "raised", "picked up", "stepped up", "boarded",
                                 "boarded a reflection", "Aria boarded", "Shadow boarded", "rode while idle"})
            QVERIFY2(tally.seen[name] >= 10, name);
    }

    void playWithFewCastsStaysInsideItsAnalysis_data() { addFigureRows(); }

    void playWithFewCastsStaysInsideItsAnalysis()
    {
        Tally tally;
        for (std::uint64_t seed = 0; seed < seedCount(120); ++seed) {
            const World world = worldOf(seed);
            for (const int casts : {0, 1, 2}) {
                const SearchProblem problem = problemOf(world, casts);
                const Claims claims{problem, problem.start()};
                for (std::uint64_t play = 0; play < 2; ++play) {
                    State state = problem.start();
                    VERIFY_UNREFUTED(
                        playAtRandom(world, claims, state, 2 * seed + play, {1500, casts}, tally));
                }
            }
        }
        for (const char* name : {"jump cut short", "ghost's press", "reflected press", "ferried", "boarded"})
            QVERIFY2(tally.seen[name] >= 10, name);
    }

    void playFromAnyStateStaysInsideWhatFollowsFromIt_data() { addFigureRows(); }

    /// With few casts left or none, the ghosts and the memory that the state already has are what counts.
    void playFromAnyStateStaysInsideWhatFollowsFromIt()
    {
        Tally tally;
        for (std::uint64_t seed = 0; seed < seedCount(120); ++seed) {
            const World world = worldOf(seed);
            State state = initialState(world);
            RandomRider player{world, seed};
            Events events;
            for (int leg = 0; leg < 6; ++leg) {
                for (int tick = 0; tick < 211; ++tick)
                    step(world, state, player.next(state), events);
                if (state.outcome != Outcome::Running)
                    break;
                const Play play{.ticks = 500,
                                .casts = leg == 5 ? std::nullopt : std::optional{leg % 3 / 2},
                                .forbidden = leg == 4 ? Input{Button::Swap} : Input{},
                                .damage = leg % 2 == 0};
                Task task;
                task.most[Action::Cast] = play.casts;
                if (play.forbidden.has(Button::Swap))
                    task.most[Action::Swap] = 0;
                const SearchProblem problem = *SearchProblem::make(world, task, takeSnapshot(world, state));
                State ahead = problem.start();
                tally.count("began with a ghost", !ahead.ghosts.empty());
                VERIFY_UNREFUTED(
                    playAtRandom(world, {problem, ahead, play.damage}, ahead, seed + leg, play, tally));
            }
        }
        for (const char* name :
             {"began with a ghost", "ghost's press", "reflected press", "ferried", "boarded"})
            QVERIFY2(tally.seen[name] >= 10, name);
    }

    void everyTickOfASearchWithNoCastStaysInside_data() { addFigureRows(); }

    /// The search goes where random play never does: to the last tick of a jump, and through held doors.
    void everyTickOfASearchWithNoCastStaysInside()
    {
        for (std::uint64_t seed = 0; seed < seedCount(40); ++seed) {
            const World world = worldOf(seed);
            const SearchProblem problem = problemOf(world, 0);
            const Claims claims{problem, problem.start()};
            Budget budget{100'000};
            const auto graphs = NavGraphs::make(claims.model(), budget);
            std::string first;
            const auto visit = [&](const Run&, const Run&, const auto& inputs) {
                State state = problem.start();
                Events events;
                for (const InputRun& held : inputs()) {
                    for (Tick tick = 0; tick < held.ticks && first.empty() && budget.spend(1); ++tick) {
                        step(world, state, held.input, events);
                        first = claims.refutedBy(state);
                    }
                }
                return true;
            };
            GreedySearch{problem, graphs ? &*graphs : nullptr, {.damage = true, .visit = visit}}.run(budget);
            VERIFY_UNREFUTED(first);
        }
    }

    void everyTickOfAWinStaysInside_data() { addFigureRows(); }

    /// The solver's wins use ghosts to a purpose, as random play seldom does. Each has to keep to the claims
    /// for just as many casts as it made.
    void everyTickOfAWinStaysInside()
    {
        Tally tally;
        for (std::uint64_t seed = 0; seed < seedCount(50); ++seed) {
            const World world = seed % 3 == 0 ? worldOf(seed) : World{forThisRow(corridorLevel(seed), seed)};
            const std::optional<Replay> route = solve(world, 600'000).route;
            if (!route)
                continue;
            const auto refutationWith = [&](int casts) {
                const SearchProblem problem = problemOf(world, casts);
                const Claims claims{problem, problem.start()};
                Playback playback{world, *route};
                std::string refuted;
                for (Events events; refuted.empty() && !playback.finished();
                     refuted = claims.refutedBy(playback.state()))
                    playback.step(events);
                return refuted;
            };
            Budget budget{1'000'000'000};
            const int casts = problemOf(world, {}).play(route->inputs, budget).taken[Action::Cast];
            VERIFY_UNREFUTED(refutationWith(casts));
            tally.count("the first cast mattered", casts >= 1 && !refutationWith(0).empty());
            tally.count("the second cast mattered", casts >= 2 && !refutationWith(1).empty());
        }
        QVERIFY(tally.seen["the first cast mattered"] >= 5);
        QVERIFY(tally.seen["the second cast mattered"] >= 1);
    }

    void noPlayGetsOutOfATrap_data() { addFigureRows(); }

    void noPlayGetsOutOfATrap()
    {
        int traps = 0;
        for (std::uint64_t seed = 0; seed < seedCount(40); ++seed) {
            const World world = seed % 3 == 0 ? worldOf(seed) : World{forThisRow(corridorLevel(seed), seed)};
            for (const Trap& trap : findTraps(world, 500'000).traps) {
                Playback playback{world, trap.replay};
                Events events;
                while (!playback.finished())
                    playback.step(events);
                State state = playback.state();
                RandomRider player{world, seed};
                for (int tick = 0; tick < 5000; ++tick)
                    step(world, state, player.next(state), events);
                VERIFY_UNREFUTED(state.outcome == Outcome::Win ? trap.message : "");
                traps += static_cast<int>(!trap.replay.inputs.empty());
            }
        }
        QVERIFY(traps > 0);
    }

    void theOverlayHoldsEveryBodyAndEveryStand_data() { addFigureRows(); }

    void theOverlayHoldsEveryBodyAndEveryStand()
    {
        for (std::uint64_t seed = 0; seed < seedCount(30); ++seed) {
            const World world = worldOf(seed);
            const Reach reach = analyseReach(world);
            QVERIFY(reach.complete);
            State state = initialState(world);
            RandomRider player{world, seed};
            bool hasCast = false;
            for (Events events; state.tick < 1500 && state.outcome == Outcome::Running;
                 step(world, state, player.next(state), events)) {
                hasCast = hasCast || !state.ghosts.empty();
                const Box body = world.body(state, state.active);
                const auto holds = [&](const Box& box) { return box.united(body) == box; };
                QVERIFY(!body.overlaps(world.bounds()) ||
                        std::ranges::any_of(reach.regions[indexOf(state.active)], holds));
                const bool stands = standsOnAFixedPiece(world, state);
                for (const Surface& surface : reach.surfaces)
                    if (stands && surface.y == body.bottom && surface.left < body.centre().x &&
                        body.centre().x < surface.right)
                        QVERIFY2(surface.reachedBy[indexOf(state.active)] &&
                                     (hasCast || !surface.needsCast[indexOf(state.active)]),
                                 fmt::format("seed {}, tick {}", seed, state.tick).c_str());
            }
        }
    }

    /// The plays above would be worth little if a wrong model could pass them.
    void playRefutesAModelThatLeavesSomethingOut()
    {
        const int withNoCast = countRefuted([](const World& world, auto check) {
            const SearchProblem problem = problemOf(world, 0);
            check({problem, problem.start()});
        });
        QVERIFY(withNoCast >= 10);

        // A sign takes the piece's place, so that the other pieces keep their numbers.
        const int withNoShrine = countRefuted([](const World& world, auto check) {
            std::vector<Entity> entities{world.level().entities().begin(), world.level().entities().end()};
            for (Entity& entity : entities)
                if (entity.type == EntityType::Shrine)
                    entity.type = EntityType::Sign;
            const World seen{{world.level().properties(), std::move(entities)}};
            const SearchProblem problem = problemOf(seen, {});
            check({problem, problem.start()});
        });
        QVERIFY(withNoShrine >= 5);
    }
};

QTEST_APPLESS_MAIN(SoundnessOfEchoesTest)
#include "SoundnessOfEchoesTest.moc"
