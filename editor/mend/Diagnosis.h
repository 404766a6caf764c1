#pragma once

#include "editor/mend/Mend.h"
#include "editor/mend/Subject.h"

namespace weaver::mend {

/// The finding that is to be cured, and what the searches said of the level before any mend.
struct Diagnosis {
    /// None if there is nothing to mend.
    std::optional<Flaw> flaw;
    /// With nothing to mend, only its message is set.
    Finding finding;
    /// False if the flaw cannot be looked for, because there is no win.
    bool isSearchable = true;
    /// The room that a mend has to win, or empty for the whole level.
    std::string room;
    /// The room in which candidates are tried, or empty, and its verdict.
    std::string scope;
    Proof proof;
    /// The whole level's verdict.
    Proof whole;
    /// For Flaw::Slack.
    Slack slack;
    /// The findings of `searchFindings`. They are not searched for if `whole` and `proof` both lack a route.
    std::optional<std::vector<Finding>> searched;
    std::int64_t spent = 0;
};

/// The request's room must be one of the level's.
Diagnosis diagnose(const Subject& subject, const MendRequest& request);

/// What solving may cost where the answer matters: for the level as it is, and for a finalist.
constexpr std::int64_t solveBudgetOf(const MendRequest& request)
{
    return request.budget / 8;
}

/// Solves a room or the whole level, with the stored wins and `known` tried first. A room that the level
/// cannot begin or end is Unsolvable.
Proof solveScope(const Subject& subject, const World& world, const Task& task, std::int64_t budget,
                 std::vector<const Replay*> known = {}, bool explains = false);

/// What a check's searches find in a level with that verdict. Traps are also searched for in `room` alone,
/// unless it is empty. Cheese is searched for in `forCheese`, which may state fewer needs.
std::vector<Finding> searchFindings(const World& world, const World& forCheese, const CheckSources& sources,
                                    const Proof& whole, const std::string& room, std::int64_t trapsBudget,
                                    std::int64_t& spent);

} // namespace weaver::mend
