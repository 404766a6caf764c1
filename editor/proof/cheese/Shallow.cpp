#include "editor/proof/cheese/Shallow.h"

#include "editor/proof/cheese/EchoShallows.h"
#include "editor/proof/moves/Buttons.h"

#include <algorithm>

namespace weaver::proof {
namespace {

constexpr Tick kLongestTry = 90 * kTicksPerSecond;
/// A try that gets no further for this long is over.
constexpr Tick kStuckTicks = 3 * kTicksPerSecond / 2;

/// One try, as far as it has got.
struct Try {
    Run run;
    Replay played;
    Standing standing = Standing::Playing;
    Tick ticks = 0;
    Unit furthest = std::numeric_limits<Unit>::min();
    Tick stuck = 0;
};

class Sweeper {
public:
    Sweeper(const SearchProblem& problem, Budget& budget) : m_problem(problem), m_budget(budget) {}

    std::vector<ShallowWin> run()
    {
        std::vector<ShallowWin> wins;
        using Strategy = std::optional<Try> (Sweeper::*)(const Try&);
        const std::array<std::pair<std::string_view, Strategy>, 4> strategies{
            {{"hold a direction", &Sweeper::hold},
             {"one jump", &Sweeper::jumpOnce},
             {"mashing", &Sweeper::mash},
             {"taking damage", &Sweeper::getCarried}}};
        for (const auto& [name, strategy] : strategies)
            if (auto won = sweep(strategy))
                wins.push_back({name, std::move(won->played.inputs)});
        if (m_problem.allows(Action::Cast))
            std::ranges::move(sweepEchoShallows(m_problem, m_budget), std::back_inserter(wins));
        return wins;
    }

private:
    template <class Strategy>
    std::optional<Try> sweep(Strategy strategy)
    {
        for (const Input opening :
             {Input{}, Input{Button::Swap}, Input{Button::Mirror}, Input{Button::Swap, Button::Mirror}}) {
            if ((opening.has(Button::Swap) && !m_problem.allows(Action::Swap)) ||
                (opening.has(Button::Mirror) && !m_problem.allows(Action::Mirror)))
                continue;
            for (const int side : {1, -1}) {
                m_side = side;
                Try begun{{m_problem.start()}};
                advance(begun, opening);
                if (auto won = (this->*strategy)(begun))
                    return won;
            }
        }
        return std::nullopt;
    }

    bool goesOn(const Try& attempt, int mostHurts = 0) const
    {
        return attempt.standing == Standing::Playing && attempt.run.hurts <= mostHurts &&
               (attempt.stuck < kStuckTicks ||
                (!attempt.run.state.ghosts.empty() && attempt.stuck < 4 * kStuckTicks)) &&
               attempt.ticks < kLongestTry && !m_budget.exhausted();
    }

    /// One tick towards the side, with these taps.
    void advance(Try& attempt, Input taps, bool runs = true)
    {
        if (isJumpHeldUp(attempt.run.state))
            taps.set(Button::Jump);
        const Input input = taps.set(m_side < 0 ? Button::Left : Button::Right, runs);
        attempt.standing = m_problem.advance(attempt.run, input, m_events);
        attempt.played.append(input);
        m_budget.spend(m_problem.tickCost());
        ++attempt.ticks;
        const Unit x = m_side * attempt.run.state.actor(attempt.run.state.active).feet.x;
        const bool afresh = m_events.has(EventKind::Hurt) || m_events.has(EventKind::Swapped);
        attempt.stuck = x > attempt.furthest || afresh ? 0 : attempt.stuck + 1;
        attempt.furthest = afresh ? x : std::max(x, attempt.furthest);
    }

    static std::optional<Try> ifWon(Try attempt)
    {
        return attempt.standing == Standing::Won ? std::optional{std::move(attempt)} : std::nullopt;
    }

    std::optional<Try> hold(const Try& begun)
    {
        Try attempt = begun;
        for (const int hurts = attempt.run.hurts; goesOn(attempt, hurts);)
            advance(attempt, {});
        return ifWon(std::move(attempt));
    }

    /// The middle of the longest run of ticks at which a jump wins.
    std::optional<Try> jumpOnce(const Try& begun)
    {
        Try path = begun;
        std::vector<Try> wins;
        std::vector<Try> longest;
        for (const int hurts = path.run.hurts; goesOn(path, hurts) && longest.size() < kTicksPerSecond;
             advance(path, {})) {
            Try attempt = path;
            attempt.stuck = 0;
            advance(attempt, {Button::Jump});
            if (auto won = attempt.run.hurts == hurts ? hold(attempt) : std::nullopt)
                wins.push_back(std::move(*won));
            else
                wins.clear();
            if (wins.size() > longest.size())
                longest = wins;
        }
        return longest.empty() ? std::nullopt : std::optional{longest[longest.size() / 2]};
    }

    std::optional<Try> mash(const Try& begun)
    {
        for (const Input keys : {Input{Button::Jump}, Input{Button::Jump, Button::Act},
                                 Input{Button::Jump, Button::Act, Button::Mirror},
                                 Input{Button::Jump, Button::Act, Button::Swap}}) {
            for (const Tick period : {6, 9, 14, 23}) {
                Try attempt = begun;
                while (goesOn(attempt) && attempt.ticks < kLongestTry / 2)
                    advance(attempt, attempt.ticks % period == 0 ? keys : Input{});
                if (attempt.standing == Standing::Won)
                    return attempt;
            }
        }
        return std::nullopt;
    }

    /// Runs on, hopping or not, until it is hurt at or past a checkpoint; then goes on as either actor.
    std::optional<Try> getCarried(const Try& begun)
    {
        for (const Tick period : {kLongestTry, 9}) {
            Try attempt = begun;
            while (goesOn(attempt))
                advance(attempt, Input{}.set(Button::Jump, attempt.ticks % period == 0));
            if (attempt.run.hurts == 0 || attempt.run.state.checkpoint == begun.run.state.checkpoint)
                continue;
            for (const Input taps : {Input{}, Input{Button::Swap}}) {
                Try carried = attempt;
                advance(carried, taps, false);
                if (auto won = hold(carried))
                    return won;
                if (auto won = jumpOnce(carried))
                    return won;
            }
        }
        return std::nullopt;
    }

    const SearchProblem& m_problem;
    Budget& m_budget;
    Events m_events;
    int m_side = 1;
};

} // namespace

std::vector<ShallowWin> sweepShallow(const SearchProblem& problem, Budget& budget)
{
    return problem.world().actors().empty() ? std::vector<ShallowWin>{} : Sweeper{problem, budget}.run();
}

} // namespace weaver::proof
