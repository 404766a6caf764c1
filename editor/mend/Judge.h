#pragma once

#include "editor/mend/Essentials.h"

namespace weaver::mend {

/// A candidate that has passed its trial, with what has been learnt of it since.
struct Contender {
    Candidate candidate;
    /// Of the diagnosis's scope.
    Replay route;
    /// The lowest is the best.
    Score rank = 0;
    /// The part of the rank that a larger edit of the same kind may do away with.
    Score avoidable = 0;
    /// Names for what it leaves idle, and for the findings that come to light with it.
    std::set<std::string> losses;
    /// Is filled by `examine`, and completed by `confirm`.
    Mend mend;
};

/// Holds candidates to the promises of a mend. Threads may use one at once.
class Judge {
public:
    /// All three must outlive it.
    Judge(const Subject& subject, const Diagnosis& diagnosis, const MendRequest& request)
        : m_subject(subject), m_diagnosis(diagnosis), m_request(request)
    {
    }

    /// From now on a mend must keep these too. They must outlive it.
    void require(const Essentials& essentials) { m_essentials.push_back(&essentials); }

    /// The promises that are quick to test: patterns, the audit, the stored replays and the essentials.
    bool examine(Contender& contender, std::int64_t& spent) const;
    /// The rest: the whole win, and the searches of a check.
    bool confirm(Contender& contender, std::int64_t& spent) const;

private:
    /// Whether the findings of the mended level are old, or only come to light now that it has a win.
    bool weigh(Contender& contender, std::span<const Finding> before, std::vector<Finding> now) const;
    bool isCausedBy(const Finding& finding, const Candidate& candidate) const;
    Score tightnessOf(const Contender& contender, const World& mended, std::int64_t& spent) const;
    bool curesSlack(Contender& contender) const;
    const std::vector<Finding>& searchedBefore() const;

    const Subject& m_subject;
    const Diagnosis& m_diagnosis;
    const MendRequest& m_request;
    std::vector<const Essentials*> m_essentials;
    mutable std::once_flag m_isSearched;
    mutable std::vector<Finding> m_searched;
};

} // namespace weaver::mend
