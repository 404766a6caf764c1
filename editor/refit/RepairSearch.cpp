#include "editor/refit/RepairSearch.h"

#include "editor/proof/Slack.h"
#include "shared/core/StableSort.h"

#include <set>

namespace weaver::refit {
namespace {

/// What a plan's rank loses, in ticks of progress: for each round of repairs that it has had, for each repair
/// that brought it only nearer and no further, and for going by ticks alone.
constexpr int kRoundPenalty = 45;
constexpr int kSidestepPenalty = 160;
constexpr int kOpenLoopPenalty = 200;
/// What it gains for each decision made.
constexpr int kDecisionBonus = 30;

/// How many plans of a round are kept: of those that get further, and of those that only get nearer.
constexpr std::size_t kKeptFurther = 3;
constexpr std::size_t kKeptNearer = 2;
/// After so many plans that seem to fit and do not, the fault is not one of timing.
constexpr int kMostRejections = 24;

int progressOf(const Cursor& end)
{
    return end.reached + kDecisionBonus * static_cast<int>(end.madeOnTrail);
}

bool isBetter(const Cursor& one, const Cursor& other)
{
    return std::pair{progressOf(one), -one.miss} > std::pair{progressOf(other), -other.miss};
}

class RepairSearch {
public:
    RepairSearch(Trial& trial, const Acceptance& accepts, Budget& budget)
        : m_trial(trial), m_accepts(accepts), m_budget(budget)
    {
    }

    Attempt run()
    {
        if (std::optional<Attempt> found = tryAsItIs())
            return std::move(*found);
        while (!m_open.empty() && !m_budget.exhausted() && m_rejections < kMostRejections)
            if (std::optional<Attempt> found = expand(takeBest()))
                return std::move(*found);
        return std::move(m_best);
    }

private:
    struct Node {
        Plan plan;
        int progress = 0;
        int penalty = 0;
        std::size_t round = 0;

        int rank() const { return progress - penalty - kRoundPenalty * static_cast<int>(round); }
    };

    /// The best open node. It stays open for its next round, if it has one.
    Node takeBest()
    {
        const auto top = std::ranges::max_element(m_open, {}, &Node::rank);
        Node node = *top;
        if (++top->round == kRepairRounds)
            m_open.erase(top);
        return node;
    }

    Attempt play(Plan plan, const Cursor& from)
    {
        Cursor end = m_trial.play(plan, from);
        m_budget.spend(end.ticks - from.ticks + std::ssize(plan) / 16);
        return {std::move(plan), std::move(end)};
    }

    bool fits(Attempt& attempt)
    {
        if (attempt.end.fault == Fault::None && !m_accepts(attempt.plan)) {
            attempt.end.fault = Fault::Rejected;
            ++m_rejections;
        }
        return attempt.end.fault == Fault::None;
    }

    /// Returns false for a plan that ends just as an earlier one did.
    bool keep(const Attempt& attempt, int penalty)
    {
        const Cursor& end = attempt.end;
        const Point feet = end.state.actor(end.state.active).feet;
        if (!m_seen.insert({progressOf(end), end.miss, end.ticks, feet.x}).second)
            return false;
        m_open.push_back({attempt.plan, progressOf(end), penalty});
        if (m_best.plan.empty() || isBetter(end, m_best.end))
            m_best = attempt;
        return true;
    }

    std::optional<Attempt> tryAsItIs()
    {
        const OldRun& old = m_trial.old();
        std::vector<Plan> plans{planOf(m_trial.world(), old, Timing::Ticks)};
        // The warp is a guess, so the old places are tried too.
        for (const Warp& warp : {old.warp, Warp{}})
            for (const Timing timing : {Timing::PlacesAndClocks, Timing::Places}) {
                Plan plan = planOf(m_trial.world(), old, timing);
                for (Leg& leg : plan)
                    leg.x = warp({leg.x, 0}).x;
                if (std::ranges::count(plans, plan) == 0)
                    plans.push_back(std::move(plan));
            }

        std::vector<Attempt> failed;
        for (Plan& plan : plans) {
            Attempt attempt = play(std::move(plan), m_trial.start());
            if (fits(attempt))
                return attempt;
            failed.push_back(std::move(attempt));
        }
        if (Attempt& likeliest = failed[std::min<std::size_t>(1, failed.size() - 1)];
            likeliest.end.fault == Fault::Escapes)
            return undoTrick(std::move(likeliest));
        std::ranges::rotate(failed, failed.begin() + 1);
        for (const Attempt& attempt : failed)
            keep(attempt, &attempt == &failed.back() ? kOpenLoopPenalty : 0);
        return std::nullopt;
    }

    PlayedPlan playThrough(const Plan& plan)
    {
        PlayedPlan played{plan, {}, m_trial.start()};
        for (Cursor& now = played.end; !now.fault; m_trial.step(plan, now))
            while (played.starts.size() <= now.leg)
                played.starts.push_back(now);
        // Harm may have cut the last legs short.
        played.end.leg = std::min(played.end.leg, played.starts.size() - 1);
        m_budget.spend(played.end.ticks);
        return played;
    }

    Attempt play(const PlayedPlan& played, const Repair& repair)
    {
        Cursor from = played.starts[repair.leg];
        from.leg = repair.leg;
        return play(repaired(m_trial, played, repair), from);
    }

    std::optional<Attempt> expand(const Node& node)
    {
        const PlayedPlan played = playThrough(node.plan);
        std::vector<Attempt> better;
        for (const Repair& repair : repairsOf(m_trial, played, node.round)) {
            if (m_budget.exhausted() || m_rejections >= kMostRejections)
                break;
            Attempt attempt = play(played, repair);
            if (fits(attempt))
                return settle(played, repair, std::move(attempt));
            if (attempt.end.fault == Fault::Escapes && !m_trial.hasOnlyItsEndLeft(attempt.end))
                continue;
            if (attempt.end.fault == Fault::Escapes && !m_trial.hasOnlyItsEndLeft(played.end))
                return undoTrick(std::move(attempt));
            if (attempt.end.fault == Fault::Escapes && isFairEscape(played, repair))
                return attempt;
            if (isBetter(attempt.end, played.end) && attempt.end.fault != Fault::Escapes)
                better.push_back(std::move(attempt));
        }

        stableSort(better, isBetter, &Attempt::end);
        std::size_t further = 0;
        std::size_t nearer = 0;
        for (const Attempt& attempt : better) {
            const bool isFurther =
                progressOf(attempt.end) > node.progress || attempt.end.fault == Fault::TooSlow;
            if (isFurther && further < kKeptFurther)
                further +=
                    keep(attempt, node.penalty / 2 + kRoundPenalty * static_cast<int>(further)) ? 1 : 0;
            else if (!isFurther && nearer < kKeptNearer)
                nearer +=
                    keep(attempt, node.penalty + kSidestepPenalty + kRoundPenalty * static_cast<int>(nearer))
                        ? 1
                        : 0;
        }
        return std::nullopt;
    }

    /// An attempt can escape because it has chanced on a trick of ghosts and doors, which the old level may
    /// have had too. It has, if it loses again with a wait that is changed by half the slack bar.
    Attempt undoTrick(Attempt escape)
    {
        if (!m_trial.old().ghostPlates.empty()) {
            const PlayedPlan played = playThrough(escape.plan);
            for (int ticks = 3; ticks <= kSlackBarTicks / 2; ticks += 3)
                for (std::size_t leg = 0; leg < played.starts.size(); ++leg)
                    for (const int change : {ticks, -ticks})
                        if (played.plan[leg].isWait() && played.starts[leg].lastCast > 0 &&
                            played.ticksOf(leg) > 2 * ticks)
                            if (Attempt attempt = play(played, {Repair::Kind::Shift, leg, change});
                                fits(attempt))
                                return attempt;
        }
        return escape;
    }

    /// The same repair, larger by so many ticks.
    Repair enlarged(const PlayedPlan& played, Repair repair, int ticks) const
    {
        repair.amount += (repair.amount < 0 ? -ticks : ticks) * amountOfATick(m_trial, played, repair.leg);
        return repair;
    }

    static bool isAShift(const Repair& repair)
    {
        return repair.kind == Repair::Kind::Shift || repair.kind == Repair::Kind::Onward;
    }

    /// An escape that is narrower than the slack bar is a trick, which the old level may have had too.
    bool isFairEscape(const PlayedPlan& played, const Repair& repair)
    {
        const int bar = played.plan[repair.leg].until == Until::Place
                            ? kSlackBarPixels * kUnitsPerPixel / amountOfATick(m_trial, played, repair.leg)
                            : kSlackBarTicks;
        return isAShift(repair) && std::ranges::all_of(std::array{bar / 2, bar}, [&](int ticks) {
                   return play(played, enlarged(played, repair, ticks)).end.fault == Fault::Escapes;
               });
    }

    /// The smallest repair that fits is at the very edge of what works, so this moves it a little further in.
    /// It also finds the escape of an attempt that loses only because the repair was so small.
    Attempt settle(const PlayedPlan& played, const Repair& repair, Attempt fit)
    {
        if (!isAShift(repair))
            return fit;
        if (!m_trial.old().wins)
            for (const int ticks : {4, 8, 12})
                if (Attempt more = play(played, enlarged(played, repair, ticks));
                    more.end.fault == Fault::Escapes && isFairEscape(played, enlarged(played, repair, ticks)))
                    return more;
        const auto isSmall = [&](int ticks) {
            return play(played, enlarged(played, repair, -ticks)).end.fault != Fault::None;
        };
        if (std::abs(repair.amount) <= 3 * amountOfATick(m_trial, played, repair.leg) || isSmall(3))
            if (Attempt inner = play(played, enlarged(played, repair, 3));
                inner.end.extras == fit.end.extras && fits(inner))
                return inner;
        return fit;
    }

    Trial& m_trial;
    const Acceptance& m_accepts;
    Budget& m_budget;
    std::vector<Node> m_open;
    std::set<std::array<int, 4>> m_seen;
    Attempt m_best;
    int m_rejections = 0;
};

} // namespace

Attempt searchRepairs(Trial& trial, const Acceptance& accepts, Budget& budget)
{
    return RepairSearch{trial, accepts, budget}.run();
}

} // namespace weaver::refit
