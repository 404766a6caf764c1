#include "editor/proof/slack/Optimise.h"

#include "editor/proof/slack/Rewrites.h"
#include "shared/core/Random.h"
#include "shared/core/StableSort.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace weaver::proof {
namespace {

/// What reworking a script may spend, besides some multiple of what centring it took.
constexpr std::int64_t kReworkTicks = 700'000;

/// The decisions from `first` up to `end`.
struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;
};

class Optimiser {
public:
    Optimiser(EasedScript& eased, Probing probing)
        : m_tester(eased.tester), m_shortfalls(eased.shortfalls), m_probing(probing)
    {
    }

    /// With `simplifies` false, it drops no decision.
    void settle(bool simplifies)
    {
        constexpr int kRounds = 3;
        if (hangsOnItsTiming())
            waitForWhatMoves();
        for (int round = 0; round < kRounds; ++round) {
            const bool simpler = simplifies && round < 2 && simplify();
            if (round > 0 && !simpler && isKind())
                break;
            m_shortfalls = centre(m_tester, {0, m_tester.script().size()}, true);
        }
    }

    /// Reworks what is under the bar, for at most so many ticks, and tidies the script if that makes it kind.
    /// With `givesUp`, it ends at the first decision that stays under the bar.
    void improve(std::int64_t ticks, bool givesUp)
    {
        Budget& whole = m_tester.budget();
        {
            Budget share{whole, ticks};
            m_tester.chargeTo(share);
            // A rework is judged by the decisions around it, and may have narrowed others.
            for (int pass = 0; pass < 3 && reworkTight(givesUp) && isKind(); ++pass) {
                m_tester.chargeTo(whole);
                centreAll();
                m_tester.chargeTo(share);
            }
            m_tester.chargeTo(whole);
        }
        if (isKind())
            tidy();
        if (isKind())
            dropRescues();
    }

    /// Centres each decision, and measures them as they then are.
    void centreAll() { m_shortfalls = centre(m_tester, {0, m_tester.script().size()}); }

private:
    /// Returns whether it changed anything.
    bool reworkTight(bool givesUp)
    {
        constexpr int kMostGivenUp = 4;
        int reworks = 8 + static_cast<int>(m_shortfalls.size()) / 2;
        int failures = 0;
        const int before = sumOf(m_shortfalls);
        for (std::size_t at = 0; at < m_shortfalls.size() && reworks > 0 && !isSpent();) {
            if (m_shortfalls[at] == 0) {
                ++at;
                continue;
            }
            --reworks;
            const Stretch around = stretchAround(at);
            if (rework(at, around))
                at = around.first;
            else if (givesUp || ++failures == kMostGivenUp)
                break;
            else
                at = std::max(at + 1, around.end - 1);
        }
        return sumOf(m_shortfalls) < before;
    }

    bool isSpent() const { return m_tester.budget().exhausted(); }
    bool isKind() const { return sumOf(m_shortfalls) == 0; }
    static int sumOf(std::span<const int> shortfalls)
    {
        return std::reduce(shortfalls.begin(), shortfalls.end());
    }
    int sumOver(Stretch stretch) const
    {
        return sumOf(std::span{m_shortfalls}.subspan(stretch.first, stretch.end - stretch.first));
    }

    bool adoptAny(const std::vector<Rewrite>& rewrites)
    {
        return std::ranges::any_of(rewrites, [&](const Rewrite& rewrite) {
            return m_tester.adopt(rewrite.appliedTo(m_tester.script()));
        });
    }

    /// How many times the script stands and waits for something that moves.
    static int standingWaitsOf(const Script& script)
    {
        int waits = 0;
        for (std::size_t at = 0; at < script.size(); ++at)
            waits += static_cast<int>(script[at].recurs() && (at == 0 || script[at - 1].direction == 0));
        return waits;
    }

    /// It keeps each wait for what moves. Without one, every change before it would miss its moment.
    bool simplify()
    {
        const auto dropsAWait = [&](const Rewrite& rewrite) {
            const int lost =
                standingWaitsOf(m_tester.script()) - standingWaitsOf(rewrite.appliedTo(m_tester.script()));
            // Of two waits in a row, one will do.
            return lost > 0 && !(rewrite.count == 1 && m_tester.script()[rewrite.first].direction == 0 &&
                                 m_tester.script()[rewrite.first].recurs());
        };
        bool changed = false;
        for (std::size_t at = 0; at < m_tester.script().size() && !isSpent();) {
            std::vector<Rewrite> rewrites = simplerRewrites(m_tester, at);
            std::erase_if(rewrites, dropsAWait);
            const bool simpler = adoptAny(rewrites);
            changed = changed || simpler;
            at += simpler ? 0 : 1;
        }
        return changed;
    }

    /// Whether something moves by itself, and a start from a stand is tight.
    bool hangsOnItsTiming() const
    {
        const World& world = m_tester.problem().world();
        if (world.paths().empty() && world.lanterns().empty())
            return false;
        for (std::size_t at = 0; at < m_tester.script().size() && !isSpent(); ++at) {
            const Decision& own = m_tester.script()[at];
            if (own.condition != Condition::Position && own.onGround && own.direction != 0 &&
                shortfallAt(m_tester, at) > 0)
                return true;
        }
        return false;
    }

    /// A route that happens to meet a platform, or to miss a lantern, leaves no room in any decision before
    /// it.
    void waitForWhatMoves()
    {
        // A wait until a fixed time would be over at once after a new wait before it.
        for (std::size_t at = 0; at < m_tester.script().size() && !isSpent(); ++at) {
            if (Decision own = m_tester.script()[at]; own.condition == Condition::Clock && !own.recurs()) {
                own.condition = Condition::Delay;
                own.value = m_tester.at(at).onGround;
                adoptAny({{at, 1, {own}}});
            }
        }
        std::vector<std::vector<Rewrite>> waits = waitsForLanterns(m_tester);
        for (std::size_t at = 0; at < m_tester.script().size() && !m_tester.problem().world().paths().empty();
             ++at)
            if (std::vector<Rewrite> ways = waitsForPlatform(m_tester, at); !ways.empty())
                waits.push_back(std::move(ways));
        // The last first, since a new wait changes when the route comes to all that follows it.
        stableSort(waits, {}, [](const std::vector<Rewrite>& ways) { return ways.front().first; });
        for (const std::vector<Rewrite>& ways : waits | std::views::reverse)
            if (ways.front().first + ways.front().count <= m_tester.script().size())
                adoptAny(ways);
    }

    /// Drops the decisions that a kind script stays kind without.
    void tidy()
    {
        const EasedScript before{m_tester, m_shortfalls};
        for (std::size_t at = 0; at < m_tester.script().size() && !isSpent();) {
            const Stretch around = stretchAround(at);
            const bool simpler =
                std::ranges::any_of(simplerRewrites(m_tester, at), [&](const Rewrite& rewrite) {
                    std::optional<ScriptTester> trial = trialOf(rewrite);
                    if (!trial)
                        return false;
                    for (std::size_t near = around.first; near < std::min(around.end, trial->script().size());
                         ++near)
                        if (shortfallAt(*trial, near) > 0)
                            return false;
                    m_tester = std::move(*trial);
                    return true;
                });
            at += simpler ? 0 : 1;
        }
        if (m_tester.script() != before.tester.script())
            centreAll();
        if (!isKind() || isSpent()) {
            m_tester = before.tester;
            m_shortfalls = before.shortfalls;
        }
    }

    /// A jump or a pause that the script can do without has a wide window for that alone. It may still widen
    /// the window of another decision, by saving those who take that one badly. So it is dropped unless it
    /// meets the bar for them.
    void dropRescues()
    {
        for (std::size_t at = 0; at < m_tester.script().size() && !isSpent(); ++at) {
            // Several in a row may each do a part of the saving.
            constexpr std::size_t kMostInARow = 4;
            std::vector<Rewrite> omissions;
            for (std::size_t count = 1; count <= std::min(kMostInARow, m_tester.script().size() - at);
                 ++count)
                omissions.push_back({at, count});
            if (Decision walk = m_tester.script()[at]; walk.taps.has(Button::Jump)) {
                walk.taps.set(Button::Jump, false);
                omissions.push_back({at, 1, {walk}});
            }
            for (const Rewrite& omission : omissions) {
                std::optional<ScriptTester> without = trialOf(omission);
                if (!without || !isTightRescue(omission, *without) || isSpent())
                    continue;
                m_tester = std::move(*without);
                simplify();
                centreAll();
                return;
            }
        }
    }

    bool isTightRescue(const Rewrite& rescue, const ScriptTester& without) const
    {
        for (std::size_t helped = stretchAround(rescue.first).first;
             helped < std::min(rescue.first, without.script().size()); ++helped) {
            const int bar = m_tester.barOf(helped);
            const Tolerance alone = Window{without, helped, bar}.tolerance(bar, m_probing);
            if (alone.window >= bar)
                continue;
            // It is taken as badly as the bar allows.
            const Tolerance saved = Window{m_tester, helped, bar}.tolerance(bar, m_probing);
            const int lack = bar - alone.window;
            const int by = saved.later - alone.later > saved.earlier - alone.earlier
                               ? std::min(alone.later + lack, saved.later)
                               : -std::min(alone.earlier + lack, saved.earlier);
            const std::optional<ScriptTester> off =
                trialOf({helped, 1, {m_tester.script()[helped].shifted(by)}});
            for (std::size_t at = rescue.first;
                 off && at < std::min(rescue.first + rescue.count, off->script().size()); ++at)
                if (shortfallAt(*off, at) > 0)
                    return true;
        }
        return false;
    }

    /// The tester with that rewrite made, if it wins.
    std::optional<ScriptTester> trialOf(const Rewrite& rewrite) const
    {
        const Script script = rewrite.appliedTo(m_tester.script());
        if (!m_tester.winsOnCourse(script))
            return std::nullopt;
        std::optional trial = m_tester;
        return trial->adopt(script) ? std::move(trial) : std::nullopt;
    }

    int shortfallAt(const ScriptTester& tester, std::size_t at) const
    {
        const int bar = tester.barOf(at);
        return shortfallOf(Window{tester, at, bar}.tolerance(bar, m_probing), bar);
    }

    static int shortfallOf(const Tolerance& tolerance, int bar)
    {
        return std::max(0, 100 * (bar - tolerance.window) / bar);
    }

    /// Moves the decision away from where it loses. Returns its shortfall, and whether it moved.
    std::pair<int, bool> centre(ScriptTester& tester, std::size_t at) const
    {
        const int bar = tester.barOf(at);
        Window window{tester, at, 2 * bar};
        Tolerance tolerance = window.tolerance(bar, m_probing);
        const bool loses = tolerance.losesEarlier || tolerance.losesLater;
        if (loses && std::max(tolerance.earlier, tolerance.later) == bar)
            tolerance = window.tolerance(2 * bar - std::min(tolerance.earlier, tolerance.later), m_probing);
        const int by = loses ? (tolerance.later - tolerance.earlier) / 2 : 0;
        // A wait that can be no shorter is not made longer for that.
        const bool moves = by < 0 || (by > 0 && tolerance.losesEarlier);
        return {shortfallOf(tolerance, bar),
                moves && tester.adopt(
                             Rewrite{at, 1, {tester.script()[at].shifted(by)}}.appliedTo(tester.script()))};
    }

    /// Centres the decisions in turn, and returns the shortfalls that they end with. With `trusts`, if each
    /// met the bar at its turn, none is measured again.
    std::vector<int> centre(ScriptTester& tester, Stretch stretch, bool trusts = false) const
    {
        std::vector<int> shortfalls;
        std::size_t lastMoved = stretch.first;
        for (std::size_t at = stretch.first; at < std::min(stretch.end, tester.script().size()); ++at) {
            const auto [shortfall, moved] = isSpent() ? std::pair{100, false} : centre(tester, at);
            shortfalls.push_back(shortfall);
            lastMoved = moved ? at : lastMoved;
        }
        shortfalls.resize(std::min(shortfalls.size(),
                                   tester.script().size() - std::min(stretch.first, tester.script().size())));
        if (trusts && sumOf(shortfalls) == 0)
            return shortfalls;
        for (std::size_t at = stretch.first; at < lastMoved && !isSpent(); ++at)
            shortfalls[at - stretch.first] = shortfallAt(tester, at);
        return shortfalls;
    }

    /// The decisions that may be to blame for that one: its neighbours, and all that made or use its ghosts.
    Stretch stretchAround(std::size_t at) const
    {
        constexpr std::size_t kMostEachWay = 10;
        const std::size_t count = m_tester.script().size();
        const auto castsBefore = [&](std::size_t index) {
            return m_tester.at(index).run.taken[Action::Cast];
        };
        const auto isEchoed = [&](std::size_t index) {
            std::size_t later = index + 1;
            while (later < count &&
                   m_tester.at(later).ticks - m_tester.at(index).ticks < 2 * tuning::kMemoryTicks)
                ++later;
            return !m_tester.at(index).run.state.ghosts.empty() || castsBefore(later) > castsBefore(index);
        };
        Stretch around{at > 2 ? at - 2 : 0, std::min(at + 3, count)};
        if (!isEchoed(at))
            return around;
        while (around.first > 0 && at - around.first < kMostEachWay && isEchoed(around.first - 1))
            --around.first;
        while (around.end < count && around.end - at < kMostEachWay && isEchoed(around.end))
            ++around.end;
        return around;
    }

    /// Takes the rewrite if it makes that decision easier, and the stretch as a whole too.
    bool tryRewrite(const Rewrite& rewrite, std::size_t tight, Stretch around)
    {
        std::optional<ScriptTester> won =
            rewrite.first + rewrite.count <= around.end ? trialOf(rewrite) : std::nullopt;
        if (!won)
            return false;
        ScriptTester& trial = *won;
        const auto moved = [&](std::size_t index) { return index + rewrite.added.size() - rewrite.count; };

        // Most fail on the new decisions and the tight one alone.
        const Stretch old{rewrite.first, rewrite.first + rewrite.count};
        int before = sumOver(old);
        int after = sumOf(centre(trial, {old.first, moved(old.end)}));
        if (const std::size_t now = tight < old.first ? tight : moved(tight);
            (tight < old.first || tight >= old.end) && now < trial.script().size()) {
            before += m_shortfalls[tight];
            after += centre(trial, now).first;
        }
        if (after >= before)
            return false;

        const Stretch changed{std::min(around.first, old.first), around.end};
        const std::vector<int> shortfalls = centre(trial, {changed.first, moved(changed.end)});
        if (sumOf(shortfalls) >= sumOver(changed) || isSpent())
            return false;
        m_tester = std::move(trial);
        const auto first = m_shortfalls.begin() + static_cast<std::ptrdiff_t>(changed.first);
        const auto end = m_shortfalls.begin() + static_cast<std::ptrdiff_t>(changed.end);
        m_shortfalls.insert(m_shortfalls.erase(first, end), shortfalls.begin(), shortfalls.end());
        // It may now win before its last decisions.
        m_shortfalls.resize(m_tester.script().size());
        return true;
    }

    /// Returns whether it made the decisions around that one easier.
    bool rework(std::size_t tight, Stretch around)
    {
        std::vector<std::size_t> nearestFirst(around.end - around.first);
        std::iota(nearestFirst.begin(), nearestFirst.end(), around.first);
        stableSort(nearestFirst, {},
                   [&](std::size_t at) { return std::max(at, tight) - std::min(at, tight); });
        for (const std::size_t at : nearestFirst)
            for (const auto list : {simplerRewrites, waitsForPlatform, easierRewrites})
                for (const Rewrite& rewrite : isSpent() ? std::vector<Rewrite>{} : list(m_tester, at))
                    if (tryRewrite(rewrite, tight, around))
                        return true;

        // Some windows widen only if several decisions move together.
        constexpr int kShakes = 24;
        const std::size_t first = std::max(around.first, tight > 2 ? tight - 2 : 0);
        for (int shake = 0; shake < kShakes && !isSpent(); ++shake) {
            Rewrite shaken{first, std::min(around.end, tight + 2) - first};
            for (std::size_t at = first; at < first + shaken.count; ++at) {
                const int most = at == tight ? 0 : m_tester.barOf(at);
                shaken.added.push_back(m_tester.script()[at].shifted(m_random.between(-most, most)));
            }
            if (tryRewrite(shaken, tight, around))
                return true;
        }
        return false;
    }

    ScriptTester& m_tester;
    std::vector<int>& m_shortfalls;
    Probing m_probing;
    Random m_random{1};
};

} // namespace

int EasedScript::shortfall() const
{
    return std::reduce(shortfalls.begin(), shortfalls.end());
}

EasedScript ease(const SearchProblem& problem, std::span<const InputRun> inputs, Easing easing,
                 Budget& budget)
{
    constexpr std::int64_t kBriefTicks = 250'000;
    const std::int64_t before = budget.spent();
    EasedScript simple{{problem, inputs, budget}};
    EasedScript whole = simple;
    Optimiser simplifier{simple, Probing::Sampled};
    simplifier.settle(true);
    const std::int64_t settling = budget.spent() - before;
    const std::int64_t ticks = easing == Easing::Brief ? kBriefTicks + settling : kReworkTicks + 3 * settling;
    if (simple.shortfall() > 0)
        simplifier.improve(ticks, true);
    if (simple.shortfall() == 0 || budget.exhausted() || simple.tester.script() == whole.tester.script())
        return simple;

    // Simpler is not always easier: a walk off a moving platform is tighter than a jump.
    Optimiser keeper{whole, Probing::Sampled};
    keeper.settle(false);
    keeper.improve(easing == Easing::Brief ? 0 : ticks, true);
    // If both are tight, the one with no idle decisions shows better where.
    if (whole.shortfall() == 0 && !budget.exhausted())
        return whole;
    return simple;
}

void easeFurther(EasedScript& eased, Probing probing)
{
    Budget& budget = eased.tester.budget();
    const std::int64_t before = budget.spent();
    Optimiser optimiser{eased, probing};
    optimiser.centreAll();
    optimiser.improve(kReworkTicks + 4 * (budget.spent() - before), false);
}

} // namespace weaver::proof
