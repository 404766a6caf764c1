#include "editor/audit/Survey.h"
#include "editor/proof/BlockerWords.h"
#include "shared/sim/Touches.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Whether those who have to touch the goal may do so.
bool mayWinAt(const World& world, const Reach& reach, PieceIndex goal)
{
    const auto touches = [&](Actor actor) { return (reach.touchers[goal] >> indexOf(actor) & 1U) != 0; };
    if (isGoalForAll(world, goal))
        return std::ranges::all_of(world.actors(), touches);
    return std::ranges::any_of(world.actors(),
                               [&](Actor actor) { return touches(actor) && isGoalFor(world, goal, actor); });
}

} // namespace

void auditSealedGoal(Survey& survey)
{
    const World& world = survey.world();
    if (world.actors().empty() || survey.hasFound("no-goal") || !survey.reach().complete)
        return;
    std::vector<PieceIndex> sealed;
    std::vector<PieceIndex> open;
    for (PieceIndex index = 0; index < world.pieces().size(); ++index)
        if (world.piece(index).type == EntityType::Goal)
            (mayWinAt(world, survey.reach(), index) ? open : sealed).push_back(index);
    if (!open.empty()) {
        for (const PieceIndex goal : sealed)
            survey.report({.message = fmt::format("{} is out of reach, though another goal is not",
                                                  survey.nameOf(goal)),
                           .entities = {survey.idOf(goal)},
                           .place = world.piece(goal).box},
                          Severity::Warning);
        return;
    }

    Finding finding{.message = "the goal is out of reach",
                    .entities = {survey.idOf(sealed.front())},
                    .place = world.piece(sealed.front()).box};
    // The solver comes to the same end before it searches, and says what is in the way.
    if (Proof proof = survey.solveQuickly(); proof.verdict == Verdict::Unsolvable) {
        finding.proof = std::make_shared<const Proof>(proof);
        finding.place = areaOf(*proof.blocker);
        finding.message = std::move(proof.reason);
        std::erase(proof.entities, finding.entities.front());
        finding.entities.insert(finding.entities.end(), proof.entities.begin(), proof.entities.end());
    }
    survey.report(std::move(finding));
}

} // namespace weaver
