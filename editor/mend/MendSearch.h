#pragma once

#include "editor/mend/Judge.h"
#include "editor/mend/cures/Cure.h"

#include <map>

namespace weaver::mend {

/// Tries candidates, the likeliest first, and pays for each stage of proof only for those that passed the
/// last. The work goes in batches of a fixed size, so the answer does not depend on the number of threads.
class MendSearch {
public:
    /// All must outlive it.
    MendSearch(const Subject& subject, const Judge& judge, const MendRequest& request,
               const MendListener& found)
        : m_subject(subject), m_judge(judge), m_request(request), m_found(found)
    {
    }

    /// Searches until it has mends, or the candidates or so many ticks are used up.
    void run(Cure& cure, std::vector<Candidate> candidates, std::int64_t budget);

    /// The best first.
    std::vector<Mend> mends() const;
    bool hasMends() const { return !m_accepted.empty(); }
    bool isCutShort() const { return m_isCutShort; }
    std::int64_t spent() const { return m_spent; }

private:
    void screenBatch(Cure& cure);
    void examine(std::vector<Contender> passed);
    void confirmTheBest(std::int64_t limit);
    bool isOutdone(const Candidate& candidate) const;

    std::string family(const Candidate& candidate) const { return familyOf(m_subject.written(), candidate); }

    const Subject& m_subject;
    const Judge& m_judge;
    const MendRequest& m_request;
    const MendListener& m_found;
    /// By priority, and in the order of their coming where that is equal.
    std::multimap<Score, Candidate> m_queue;
    std::vector<Contender> m_contenders;
    /// The best first.
    std::vector<Contender> m_accepted;
    std::int64_t m_spent = 0;
    /// The part of it that went on trials.
    std::int64_t m_screened = 0;
    bool m_isCutShort = false;
};

} // namespace weaver::mend
