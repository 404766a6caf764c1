#include "editor/proof/heuristics/NavGraphs.h"

#include "editor/proof/Parallel.h"

namespace weaver::proof {

std::optional<NavGraphs> NavGraphs::make(const ReachModel& model, Budget& budget)
{
    const std::span<const Actor> actors = model.world().actors();
    NavGraphs graphs{model};
    std::array<std::int64_t, kActorCount> spent{};
    forEachInParallel(actors.size(), budget.stopToken(), [&](std::size_t index) {
        Budget own{budget.left() / std::ssize(actors), budget.stopToken()};
        graphs.m_byActor[indexOf(actors[index])] = NavGraph::make(model, actors[index], own);
        spent[index] = own.spent();
    });
    for (const std::int64_t ticks : spent)
        budget.spend(ticks);
    const auto isMade = [&](Actor actor) { return graphs.m_byActor[indexOf(actor)].has_value(); };
    return std::ranges::all_of(actors, isMade) ? std::optional{std::move(graphs)} : std::nullopt;
}

} // namespace weaver::proof
