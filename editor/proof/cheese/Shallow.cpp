#include "editor/proof/cheese/Shallow.h"

#include "editor/proof/cheese/Runner.h"
#include "editor/proof/problem/Surroundings.h"

#include <array>

namespace weaver::proof {
namespace {

/// The inputs of a strategy's winning tries, in the order of their timing. The middle one is reported.
using Wins = std::vector<std::vector<InputRun>>;

Wins holdDirection(Runner runner)
{
    for (const int hurts = runner.hurts(); runner.goesOn(hurts);)
        runner.run();
    return runner.hasWon() ? Wins{runner.inputs()} : Wins{};
}

/// Gives the longest run of ticks at which a jump wins.
Wins jumpOnce(Runner path)
{
    Wins wins;
    Wins longest;
    for (const int hurts = path.hurts(); path.goesOn(hurts) && longest.size() < kTicksPerSecond; path.run()) {
        Runner runner = path;
        runner.resetPatience();
        runner.run({Button::Jump});
        if (Wins won = runner.hurts() == hurts ? holdDirection(std::move(runner)) : Wins{}; !won.empty())
            wins.push_back(std::move(won.front()));
        else
            wins.clear();
        if (wins.size() > longest.size())
            longest = wins;
    }
    return longest;
}

Wins mash(const Runner& start)
{
    using enum Button;
    for (const Input keys :
         {Input{Jump}, Input{Jump, Act}, Input{Jump, Act, Mirror}, Input{Jump, Act, Swap}}) {
        for (const Tick period : {6, 9, 14, 23}) {
            Runner runner = start;
            while (runner.goesOn() && runner.ticks() < 45 * kTicksPerSecond)
                runner.run(runner.ticks() % period == 0 ? keys : Input{});
            if (runner.hasWon())
                return {runner.inputs()};
        }
    }
    return {};
}

/// Runs on, hopping or not, until it is hurt at or past a checkpoint. Then it goes on as either actor.
Wins takeDamage(const Runner& start)
{
    for (const bool hops : {false, true}) {
        Runner runner = start;
        while (runner.goesOn())
            runner.run(Input{}.set(Button::Jump, hops && runner.ticks() % 9 == 0));
        if (runner.hurts() == 0 || runner.state().checkpoint == start.state().checkpoint)
            continue;
        for (const Input taps : {Input{}, Input{Button::Swap}}) {
            Runner respawned = runner;
            respawned.stand(taps);
            for (const auto strategy : {holdDirection, jumpOnce})
                if (Wins wins = strategy(respawned); !wins.empty())
                    return wins;
        }
    }
    return {};
}

// The strategies that cast follow the natural path: the light runs, and jumps at walls.

bool isAtDoor(const Runner& runner, Unit distance = 1)
{
    return isDoorAhead(runner.world(), runner.state(), runner.side(), distance);
}

const Ghost& newestGhost(const Runner& runner)
{
    return runner.state().ghosts[runner.state().ghosts.size() - 1];
}

void push(Runner& runner, Input taps = {})
{
    if (runner.isAlive())
        runner.run(taps);
}

void followPath(Runner& runner, Input taps = {})
{
    const bool isStopped = runner.ticks() > 0 && runner.actor().grounded && runner.actor().vx == 0 &&
                           runner.state().held.direction() != 0;
    push(runner, taps.set(Button::Jump, isStopped && !isAtDoor(runner)));
}

/// Returns whether it wins.
bool followPathToEnd(Runner& runner)
{
    while (runner.goesOn())
        followPath(runner);
    return runner.hasWon();
}

void standFor(Runner& runner, Tick ticks)
{
    for (; ticks > 0 && runner.isAlive(); --ticks)
        runner.stand();
    runner.resetPatience();
}

void land(Runner& runner)
{
    while (runner.isAlive() && !runner.actor().grounded)
        runner.run();
}

/// Calls `visit` with a runner that has just cast, for places all along the natural path.
template <class Visit>
void forEachCast(Runner path, Visit visit)
{
    constexpr Tick kStride = 4;
    while (path.goesOn()) {
        Runner runner = path;
        followPath(runner, {Button::Act});
        visit(runner);
        for (Tick ticks = 0; ticks < kStride; ++ticks)
            followPath(path);
    }
}

Wins castOnce(const Runner& start)
{
    Wins wins;
    forEachCast(start, [&](Runner& runner) {
        if (followPathToEnd(runner))
            wins.push_back(runner.inputs());
    });
    return wins;
}

/// Casts that many ticks into a jump, or standing for 0, waits for the ghost, and jumps onto it.
Runner climbGhost(Runner runner, Tick castTick)
{
    castTick = Scale{runner.world(), Actor::Light}.rising(castTick);
    for (Tick ticks = 0; ticks < castTick; ++ticks)
        push(runner, Input{}.set(Button::Jump, ticks == 0));
    push(runner, {Button::Act});
    while (runner.isAlive() && !runner.state().ghosts.empty() &&
           newestGhost(runner).age < newestGhost(runner).arrival)
        runner.run();
    push(runner, {Button::Jump});
    land(runner);
    return runner;
}

/// Climbs the first wall that a jump does not clear, on one ghost or two.
Wins climbWall(Runner path, std::initializer_list<Tick> castTicks)
{
    Wins wins;
    followPathToEnd(path);
    land(path);
    if (!path.isAlive() || isAtDoor(path))
        return wins;
    for (const Tick first : castTicks) {
        const Runner up = climbGhost(path, first);
        if (Runner runner = up; followPathToEnd(runner))
            wins.push_back(runner.inputs());
        if (wins.empty())
            for (const Tick second : castTicks)
                if (Runner runner = climbGhost(up, second); followPathToEnd(runner))
                    return {runner.inputs()};
    }
    return wins;
}

/// Casts once, and runs through the first door as that ghost fades.
Wins waitForFade(const Runner& start)
{
    constexpr Tick kStride = 8;
    Wins wins;
    Runner scout = start;
    followPathToEnd(scout);
    if (!scout.isAlive() || !isAtDoor(scout, kUnitsPerTile))
        return wins;
    forEachCast(start, [&](Runner& runner) {
        while (runner.goesOn() && std::abs(runner.actor().feet.x - scout.actor().feet.x) > kUnitsPerTile)
            followPath(runner);
        for (Tick early = kStride;
             early < kTicksPerSecond && runner.isAlive() && !runner.state().ghosts.empty();
             early += kStride) {
            Runner timed = runner;
            standFor(timed, newestGhost(timed).fadeAge() - newestGhost(timed).age - early);
            if (followPathToEnd(timed))
                wins.push_back(timed.inputs());
        }
    });
    return wins;
}

struct Strategy {
    std::string_view name;
    bool casts;
    Wins (*play)(const Runner& start);
};

/// The simplest first.
constexpr std::array<Strategy, 8> kStrategies{{
    {"hold a direction", false, [](const Runner& start) { return holdDirection(start); }},
    {"one jump", false, [](const Runner& start) { return jumpOnce(start); }},
    {"mashing", false, mash},
    {"taking damage", false, takeDamage},
    {"one cast", true, castOnce},
    {"stacked ghosts", true, [](const Runner& start) { return climbWall(start, {0}); }},
    {"a ladder of casts", true,
     [](const Runner& start) { return climbWall(start, {4, 6, 8, 10, 12, 16, 20}); }},
    {"waiting for a fade", true, waitForFade},
}};

/// Tries a strategy with each actor, in each world and to each side, until it wins.
Wins sweepOpenings(const SearchProblem& problem, Budget& budget, const Strategy& strategy)
{
    using enum Button;
    for (const Input opening : {Input{}, Input{Swap}, Input{Mirror}, Input{Swap, Mirror}}) {
        if ((opening.has(Swap) && !problem.allows(Action::Swap)) ||
            (opening.has(Mirror) && !problem.allows(Action::Mirror)))
            continue;
        for (const int side : {1, -1}) {
            Runner start{problem, budget, side, false};
            start.run(opening);
            if (Wins wins = strategy.play(start); !wins.empty())
                return wins;
        }
    }
    return {};
}

/// Tries a strategy with the light, to each side, at once and with a full memory, until it wins.
Wins sweepWithLight(const SearchProblem& problem, Budget& budget, const Strategy& strategy)
{
    for (const int side : {1, -1}) {
        for (const Tick rest : {0, tuning::kMemoryTicks}) {
            Runner start{problem, budget, side, true};
            while (start.state().active != Actor::Light && start.goesOn())
                start.stand(Input{}.set(Button::Swap, !start.state().held.has(Button::Swap)));
            standFor(start, rest);
            followPath(start);
            if (Wins wins = strategy.play(start); !wins.empty())
                return wins;
        }
    }
    return {};
}

} // namespace

std::vector<ShallowWin> sweepShallow(const SearchProblem& problem, Budget& budget)
{
    std::vector<ShallowWin> found;
    for (const Strategy& strategy : kStrategies) {
        if (problem.world().actors().empty() || (strategy.casts && !problem.allows(Action::Cast)))
            continue;
        Wins wins = (strategy.casts ? sweepWithLight : sweepOpenings)(problem, budget, strategy);
        if (!wins.empty())
            found.push_back({strategy.name, std::move(wins[wins.size() / 2])});
    }
    return found;
}

} // namespace weaver::proof
