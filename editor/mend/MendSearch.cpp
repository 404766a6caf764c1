#include "editor/mend/MendSearch.h"

#include "editor/proof/Parallel.h"
#include "shared/core/StableSort.h"

namespace weaver::mend {
namespace {

constexpr std::size_t kBatch = 8;
constexpr int kMostRivals = 5;
constexpr int kMostRounds = 3;
/// How much later an undecided candidate is tried again.
constexpr Score kRoundDelay = 220;
/// A mend that ranks this far behind the best is not shown.
constexpr Score kMostBehind = 450;

bool isWorthShowingBeside(const Contender& best, const Contender& other)
{
    return other.rank <= best.rank + kMostBehind && std::ranges::includes(best.losses, other.losses);
}

/// Whether both put a key at about one place, so that it takes the same way to get there.
bool sharesAFloor(const Candidate& one, const Candidate& other)
{
    const Box here = one.put.front().rect.box();
    const Box there = other.put.front().rect.box();
    return one.put.front().type == EntityType::Key && here.bottom == there.bottom && isWithin(3, here, there);
}

/// Keeps the contenders that pass the test, which is run on all at once.
template <class Test>
void keepThoseThatPass(std::vector<Contender>& contenders, const std::stop_token& stop, std::int64_t& spent,
                       Test test)
{
    std::vector<std::pair<bool, std::int64_t>> results(contenders.size());
    forEachInParallel(contenders.size(), stop,
                      [&](std::size_t at) { results[at].first = test(contenders[at], results[at].second); });
    std::vector<Contender> passed;
    for (std::size_t at = 0; at < contenders.size(); ++at) {
        spent += results[at].second;
        if (results[at].first)
            passed.push_back(std::move(contenders[at]));
    }
    contenders = std::move(passed);
}

} // namespace

void MendSearch::run(Cure& cure, std::vector<Candidate> candidates, std::int64_t budget)
{
    const std::int64_t limit = m_spent + budget;
    const std::int64_t patience = m_subject.holds(Actor::Light) ? 1'500'000 : 300'000;
    m_queue.clear();
    for (Candidate& candidate : candidates)
        m_queue.emplace(candidate.priority, std::move(candidate));
    const auto goesOn = [&] {
        return !m_queue.empty() && m_spent < limit && !m_subject.stop().stop_requested();
    };
    while (goesOn() && !hasMends()) {
        while (goesOn() && m_contenders.empty())
            screenBatch(cure);
        // The first that works is seldom the best, so the search goes on for a while.
        for (const std::int64_t until = m_screened + std::max(patience, m_screened / 3);
             goesOn() && m_screened < until;)
            screenBatch(cure);
        confirmTheBest(limit);
    }
    m_isCutShort = m_isCutShort || (!m_queue.empty() && !hasMends());
}

bool MendSearch::isOutdone(const Candidate& candidate) const
{
    const std::string own = family(candidate);
    int rivals = 0;
    for (const Contender& other : m_contenders) {
        if (family(other.candidate) != own)
            continue;
        // One that evidence put far ahead of its size may bring back a stored win.
        const bool isPromoted =
            candidate.priority < std::min(other.candidate.priority, candidate.demerit - 300);
        const Score avoidable = sharesAFloor(candidate, other.candidate) ? 0 : other.avoidable;
        if (!isPromoted &&
            (++rivals >= kMostRivals || candidate.demerit >= other.candidate.demerit + avoidable))
            return true;
    }
    return false;
}

void MendSearch::screenBatch(Cure& cure)
{
    std::vector<Candidate> batch;
    while (batch.size() < kBatch && !m_queue.empty())
        if (Candidate next = std::move(m_queue.extract(m_queue.begin()).mapped()); !isOutdone(next))
            batch.push_back(std::move(next));
    std::vector<Screening> trials(batch.size());
    forEachInParallel(batch.size(), m_subject.stop(), [&](std::size_t at) {
        const Variant variant{m_subject.written(), batch[at].edit()};
        trials[at] = cure.screen(batch[at], variant.world());
        trials[at].spent += variant.ticks();
    });

    std::vector<Contender> passed;
    for (std::size_t at = 0; at < batch.size(); ++at) {
        Screening& trial = trials[at];
        Candidate& candidate = batch[at];
        m_spent += trial.spent;
        m_screened += trial.spent;
        if (trial.counterexample)
            cure.learn(*trial.counterexample);
        if (trial.route) {
            passed.push_back({.candidate = std::move(candidate),
                              .route = std::move(*trial.route),
                              .rank = trial.demerit,
                              .avoidable = trial.demerit});
        } else if (trial.isUndecided && ++candidate.round < kMostRounds) {
            const Score later = candidate.priority += kRoundDelay;
            m_queue.emplace(later, std::move(candidate));
        }
    }
    examine(std::move(passed));
}

void MendSearch::examine(std::vector<Contender> passed)
{
    // One of each family at a time, since it may outdo the rest.
    while (!passed.empty() && !m_subject.stop().stop_requested()) {
        std::vector<Contender> now;
        std::vector<Contender> later;
        std::set<std::string> families;
        for (Contender& one : passed)
            if (!isOutdone(one.candidate))
                (families.insert(family(one.candidate)).second ? now : later).push_back(std::move(one));
        keepThoseThatPass(now, m_subject.stop(), m_spent,
                          [&](Contender& one, std::int64_t& spent) { return m_judge.examine(one, spent); });
        std::ranges::move(now, std::back_inserter(m_contenders));
        passed = std::move(later);
    }
}

void MendSearch::confirmTheBest(std::int64_t limit)
{
    stableSort(m_contenders, {}, &Contender::rank);
    // Each round after the first mend is only for alternatives, which are worth less.
    for (int spareRounds = 2; !m_contenders.empty() && m_accepted.size() < m_request.most &&
                              spareRounds > 0 && !m_subject.stop().stop_requested();) {
        spareRounds -= static_cast<int>(hasMends());
        std::set<std::string> families;
        for (const Contender& accepted : m_accepted)
            families.insert(family(accepted.candidate));
        std::vector<Contender> finalists;
        std::vector<Contender> rest;
        for (Contender& one : m_contenders) {
            const Contender* best = hasMends()          ? &m_accepted.front()
                                    : finalists.empty() ? &one
                                                        : &finalists.front();
            const bool hasRoom =
                finalists.size() < std::min<std::size_t>(2, m_request.most - m_accepted.size());
            (hasRoom && isWorthShowingBeside(*best, one) && families.insert(family(one.candidate)).second
                 ? finalists
                 : rest)
                .push_back(std::move(one));
        }
        m_contenders = std::move(rest);
        keepThoseThatPass(finalists, m_subject.stop(), m_spent,
                          [&](Contender& one, std::int64_t& spent) { return m_judge.confirm(one, spent); });
        if (!finalists.empty()) {
            std::ranges::move(finalists, std::back_inserter(m_accepted));
            stableSort(m_accepted, {}, &Contender::rank);
            std::erase_if(m_accepted, [best = m_accepted.front()](const Contender& one) {
                return !isWorthShowingBeside(best, one);
            });
            if (m_found)
                m_found(mends());
        } else if (m_spent > limit + solveBudgetOf(m_request)) {
            m_isCutShort = !hasMends();
            break;
        }
    }
    m_contenders.clear();
}

std::vector<Mend> MendSearch::mends() const
{
    std::vector<Mend> all;
    all.reserve(m_accepted.size());
    for (const Contender& accepted : m_accepted)
        all.push_back(accepted.mend);
    return all;
}

} // namespace weaver::mend
