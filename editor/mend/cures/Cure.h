#pragma once

#include "editor/mend/Candidate.h"
#include "editor/mend/Diagnosis.h"
#include "editor/mend/candidates/Site.h"

namespace weaver::mend {

/// What a quick test of one candidate came to.
struct Screening {
    /// If the candidate seems to cure the flaw: a win of the diagnosis's scope.
    std::optional<Replay> route;
    /// It is worth another try, with more effort.
    bool isUndecided = false;
    /// What the test found to count against it.
    Score demerit = 0;
    /// A run that shows why it fails, and may rule out other candidates too.
    std::optional<Finding> counterexample;
    std::int64_t spent = 0;
};

/// What is particular to one flaw: where to look, which edits to try, and the quick test of each.
class Cure {
public:
    virtual ~Cure() = default;

    const Site& site() const { return m_site; }
    /// The likeliest first. It adds its work to `spent`.
    virtual std::vector<Candidate> candidates(std::int64_t& spent) const = 0;
    /// `world` is the level with the candidate made. Threads may call it at once.
    virtual Screening screen(const Candidate& candidate, const World& world) const = 0;
    /// Is given each counterexample, in a fixed order, while no trial runs.
    virtual void learn(const Finding& /*counterexample*/) {}

protected:
    /// Both must outlive it.
    Cure(const Subject& subject, const Diagnosis& diagnosis) : m_subject(subject), m_diagnosis(diagnosis) {}

    const Subject& subject() const { return m_subject; }
    const Diagnosis& diagnosis() const { return m_diagnosis; }
    Site& siteToFill() { return m_site; }

    /// What one search of a trial may cost. It grows with the level, and with the candidate's round.
    std::int64_t budgetFor(const Candidate& candidate) const
    {
        std::int64_t budget = 150'000 + 1500 * std::ssize(m_subject.world().pieces());
        for (int round = 0; round < candidate.round; ++round)
            budget *= 6;
        return budget;
    }

    /// Searches for a win of the scope, and notes the answer in the trial.
    void findRoute(const Candidate& candidate, const World& world, Screening& trial) const
    {
        std::vector<const Replay*> known;
        if (m_diagnosis.proof.route)
            known.push_back(&*m_diagnosis.proof.route);
        Proof proof = solveScope(m_subject, world, {.room = m_diagnosis.scope}, budgetFor(candidate), known);
        trial.spent += proof.simulated;
        trial.isUndecided = proof.verdict == Verdict::Unknown;
        trial.route = std::move(proof.route);
    }

private:
    const Subject& m_subject;
    const Diagnosis& m_diagnosis;
    Site m_site;
};

std::unique_ptr<Cure> makeWinCure(const Subject& subject, const Diagnosis& diagnosis);
std::unique_ptr<Cure> makeCheeseCure(const Subject& subject, const Diagnosis& diagnosis);
std::unique_ptr<Cure> makeTrapCure(const Subject& subject, const Diagnosis& diagnosis);
std::unique_ptr<Cure> makeSlackCure(const Subject& subject, const Diagnosis& diagnosis);

} // namespace weaver::mend
