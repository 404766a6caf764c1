#include "editor/proof/LeastJump.h"

#include "editor/proof/Prover.h"
#include "editor/proof/explain/Impossibility.h"
#include "shared/level/LevelEdit.h"

#include <cmath>
#include <map>

namespace weaver {
namespace {

using namespace proof;

/// What making a World is charged, in ticks.
std::int64_t costOfAWorld(const Level& level)
{
    return 200 + 10 * std::ssize(level.entities());
}

/// A door that can be jumped over is a fault of the level, so no cause among doors and keys counts.
bool aJumpMayCure(ObstacleKind cause)
{
    using enum ObstacleKind;
    constexpr std::array kCauses{SpikeBed, LowCeiling, Wall,    Gap,       HighFloor, HighTarget,
                                 NoJump,   OutOfReach, NoWayOn, NoWayBack, NoOrder,   Unexplained};
    return std::ranges::count(kCauses, cause) > 0;
}

/// Tries the level with one figure of some actors at each tenth of its range. A step is a count of tenths.
class FigureScan {
public:
    FigureScan(const World& world, Figures base, std::vector<Actor> actors, Figure figure,
               std::int64_t ticksEach)
        : m_world(&world),
          m_base(std::move(base)),
          m_actors(std::move(actors)),
          m_figure(figure),
          m_ticksEach(ticksEach),
          m_own(specOf(figure).most)
    {
        for (const Actor actor : m_actors)
            m_own = std::min(m_own, m_base.value(actor, figure));
    }

    static double valueOf(int step) { return tidy(step / 10.0); }
    int firstStep() const { return static_cast<int>(std::ceil(tidy(specOf(m_figure).least * 10))); }
    int lastStep() const { return static_cast<int>(tidy(specOf(m_figure).most * 10)); }
    /// The first step that is more than the weakest of the actors has.
    int firstRaise() const { return static_cast<int>(tidy(m_own * 10)) + 1; }

    /// An actor who has more already keeps that, unless the step is lower than all of them have.
    Figures figuresAt(int step) const
    {
        Figures figures = m_base;
        for (const Actor actor : m_actors)
            if (valueOf(step) > m_base.value(actor, m_figure) || valueOf(step) < m_own)
                figures.set(actor, m_figure, valueOf(step));
        return figures;
    }

    const Replay& routeAt(int step) const { return m_routes.at(step); }

    /// The lowest step, from `from` up, that is not proved to lose so far. It may be past the last.
    int firstNotDisproved(int from) const
    {
        while (knowledgeOf(from) == Known::Disproved)
            ++from;
        return from;
    }

    /// Some raise that wins, as low as a few tries can find.
    std::optional<int> findWin(Budget& budget)
    {
        // The first raises that are not disproved often win only on paper, so the stride grows.
        for (int step = thresholdOfProof(budget), stride = 1; step <= lastStep() && !budget.exhausted();
             step += std::exchange(stride, 3 * stride))
            if (wins(step, budget))
                return step;
        // A narrow band of heights may win between two that lose.
        for (int step = firstRaise(); step <= lastStep() && !budget.exhausted(); ++step)
            if (wins(step, budget))
                return step;
        return std::nullopt;
    }

    /// The lowest step that is found to win, from `floor` up to `won`, which wins.
    int lowestWin(int floor, int won, Budget& budget)
    {
        for (int step = floor; step < won; ++step)
            mayWin(step, budget);
        // A failed search is dear, so each one doubles the number of open steps that are passed over.
        int skipped = 0;
        int toSkip = 0;
        for (int step = won - 1; step >= floor && !budget.exhausted(); --step) {
            if (knowledgeOf(step) != Known::Open || skipped++ < toSkip)
                continue;
            skipped = 0;
            if (wins(step, budget))
                won = step;
            toSkip = knowledgeOf(step) == Known::Searched ? 2 * toSkip + 1 : 0;
        }
        return won;
    }

    bool wins(int step, Budget& budget)
    {
        if (mayWin(step, budget) && knowledgeOf(step) == Known::Open) {
            const World world = worldAt(step, budget);
            const SearchProblem problem = *SearchProblem::make(world, {});
            Budget share{budget, m_ticksEach};
            Proof proof = Prover{problem, {.explains = false}}.prove(share);
            m_known[step] = proof.verdict == Verdict::Unsolvable ? Known::Disproved : Known::Searched;
            if (proof.route) {
                m_known[step] = Known::Won;
                m_routes[step] = std::move(*proof.route);
            }
        }
        return knowledgeOf(step) == Known::Won;
    }

private:
    enum class Known : std::uint8_t {
        Nothing,
        Disproved,
        Open,     ///< The reach analysis does not rule it out.
        Searched, ///< The solver has not decided it either.
        Won,
    };

    Known knowledgeOf(int step) const
    {
        const auto found = m_known.find(step);
        return found != m_known.end() ? found->second : Known::Nothing;
    }

    World worldAt(int step, Budget& budget) const
    {
        budget.spend(costOfAWorld(m_world->level()));
        Level level = m_world->level();
        LevelProperties properties = level.properties();
        properties.rules.actors = figuresAt(step);
        applyEdit(level, {.properties = std::move(properties)});
        return World{std::move(level)};
    }

    bool mayWin(int step, Budget& budget)
    {
        if (knowledgeOf(step) == Known::Nothing && !budget.exhausted()) {
            const World world = worldAt(step, budget);
            const SearchProblem problem = *SearchProblem::make(world, {});
            Budget share{budget, m_ticksEach};
            const std::optional<ReachModel> model = ReachModel::make(problem, share);
            m_known[step] =
                model && isUnwinnable(*model, problem.start(), share) ? Known::Disproved : Known::Open;
        }
        return knowledgeOf(step) != Known::Disproved;
    }

    /// The first raise that the reach analysis does not rule out, on the guess that it rules out no higher
    /// one.
    int thresholdOfProof(Budget& budget)
    {
        int lost = firstRaise() - 1;
        int open = lastStep() + 1;
        for (int stride = 4; open - lost > 1; stride = std::min(2 * stride, lastStep())) {
            const int step = std::min(lost + stride, (lost + open) / 2);
            (mayWin(step, budget) ? open : lost) = step;
        }
        return open;
    }

    const World* m_world;
    Figures m_base;
    std::vector<Actor> m_actors;
    Figure m_figure;
    std::int64_t m_ticksEach;
    /// The least that any of the actors has of the figure.
    double m_own;
    std::map<int, Known> m_known;
    std::map<int, Replay> m_routes;
};

class JumpFinder {
public:
    JumpFinder(const World& world, std::int64_t ticksEach)
        : m_world(world),
          m_own(world.rules().actors),
          m_actors(world.actors().begin(), world.actors().end()),
          m_ticksEach(ticksEach)
    {
    }

    void find(LeastJump& answer, Budget& budget)
    {
        FigureScan heights = scan(m_own, Figure::JumpHeight);
        std::optional<int> won;
        {
            Budget share{budget, budget.left() / 3 * 2};
            won = heights.findWin(share);
        }
        if (won) {
            answer.win = leastHeight(std::move(heights), *won, budget);
            return;
        }
        if (heights.firstNotDisproved(heights.firstRaise()) > heights.lastStep()) {
            // A lower jump may pass where every higher one is hurt.
            for (int step = heights.firstStep(); step < heights.firstRaise() && !won; ++step)
                if (heights.wins(step, budget))
                    won = step;
            answer.noHeightWins = heights.firstNotDisproved(heights.firstStep()) > heights.lastStep();
        }
        answer.win = won ? leastHeight(std::move(heights), *won, budget) : withRun(budget);
    }

private:
    FigureScan scan(const Figures& base, Figure figure) const
    {
        return {m_world, base, m_actors, figure, m_ticksEach};
    }

    /// Leaves each actor who need not change out of `m_actors` and of the scan, in which `step` wins.
    void spareActors(FigureScan& found, const Figures& base, Figure figure, int step, Budget& budget)
    {
        for (std::size_t index = m_actors.size(); index-- > 0 && m_actors.size() > 1;) {
            std::vector<Actor> fewer = m_actors;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
            if (FigureScan without{m_world, base, fewer, figure, m_ticksEach}; without.wins(step, budget)) {
                found = std::move(without);
                m_actors = std::move(fewer);
            }
        }
    }

    WinningJump leastHeight(FigureScan heights, int won, Budget& budget)
    {
        spareActors(heights, m_own, Figure::JumpHeight, won, budget);
        won = heights.lowestWin(heights.firstStep(), won, budget);
        WinningJump win = winAt(heights, won);
        win.disprovedBelow = FigureScan::valueOf(heights.firstNotDisproved(heights.firstStep()));
        return win;
    }

    /// A faster run alone; or else the least height that wins at the fastest run, and the least run for that.
    std::optional<WinningJump> withRun(Budget& budget)
    {
        FigureScan runs = scan(m_own, Figure::Run);
        std::optional<int> won;
        {
            Budget share{budget, budget.left() / 2};
            won = runs.findWin(share);
        }
        if (won) {
            spareActors(runs, m_own, Figure::Run, *won, budget);
            return winAt(runs, runs.lowestWin(runs.firstRaise(), *won, budget));
        }

        FigureScan heights = scan(runs.figuresAt(runs.lastStep()), Figure::JumpHeight);
        const std::optional<int> high = heights.findWin(budget);
        if (!high)
            return std::nullopt;
        runs = scan(scan(m_own, Figure::JumpHeight).figuresAt(*high), Figure::Run);
        won = runs.findWin(budget);
        return won ? winAt(runs, runs.lowestWin(runs.firstRaise(), *won, budget)) : winAt(heights, *high);
    }

    WinningJump winAt(const FigureScan& found, int step) const
    {
        WinningJump win{.figures = found.figuresAt(step), .route = found.routeAt(step)};
        for (const Actor actor : m_actors) {
            for (const Figure figure : {Figure::JumpHeight, Figure::Run})
                if (const double value = win.figures.value(actor, figure);
                    value != m_own.value(actor, figure))
                    (figure == Figure::Run ? win.run : win.jumpHeight) = value;
            if (win.figures.byActor[indexOf(actor)] != m_own.byActor[indexOf(actor)])
                win.actors.push_back(actor);
        }
        return win;
    }

    const World& m_world;
    const Figures& m_own;
    /// Those whose figures are varied.
    std::vector<Actor> m_actors;
    std::int64_t m_ticksEach;
};

/// The answer so far: the obstacle, if a jump may cure it.
JumpSearch obstacleForAJump(const World& world, Budget& budget)
{
    const SearchProblem problem = *SearchProblem::make(world, {});
    Prover prover{problem};
    const std::optional<Proof> proof = prover.disprove(budget);
    if (proof && aJumpMayCure(prover.cause()))
        return {LeastJump{.obstacle = proof->reason}};
    return {.gaveUp = !proof && prover.wasAnalysisCutShort()};
}

} // namespace

JumpSearch findLeastJump(const Level& level, std::int64_t budget, const std::stop_token& stop)
{
    // The search makes dozens of Worlds, so a level of which one is dear is given up at once. Its patterns
    // may make it so.
    const std::int64_t ticksToTest = budget / 12;
    if (costOfAWorld(level) > ticksToTest)
        return {.gaveUp = true};
    const World world{level};
    if (costOfAWorld(world.level()) > ticksToTest)
        return {.gaveUp = true};

    Budget work{budget, stop};
    JumpSearch search;
    {
        Budget share{work, ticksToTest};
        search = obstacleForAJump(world, share);
    }
    if (search.found) {
        JumpFinder{world, budget / 10}.find(*search.found, work);
        search.gaveUp = !search.found->win && work.exhausted();
    }
    search.simulated = work.spent();
    return search;
}

} // namespace weaver
