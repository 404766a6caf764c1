#include "editor/proof/Solver.h"

#include "editor/proof/Prover.h"

namespace weaver {

std::string_view nameOf(Verdict verdict)
{
    constexpr std::array kNames{"solved", "unsolvable", "unknown"};
    return kNames[static_cast<std::size_t>(verdict)];
}

Proof solve(const World& world, std::int64_t budget, const std::stop_token& stop)
{
    return *solve(world, Task{}, budget, stop);
}

Result<Proof> solve(const World& world, const Task& task, std::int64_t budget, const std::stop_token& stop)
{
    return solveWith(world, task, {.budget = budget}, stop);
}

Result<Proof> solveWith(const World& world, const Task& task, const SolveOptions& options,
                        const std::stop_token& stop)
{
    const auto problem = proof::SearchProblem::make(world, task);
    if (!problem)
        return fail(problem.error());
    Budget work{options.budget, stop};
    Proof answer = proof::Prover{*problem, options}.prove(work);
    answer.simulated = work.spent();
    return answer;
}

std::optional<Proof> proveByReplay(const World& world, const Replay& route, std::int64_t budget,
                                   const std::stop_token& stop)
{
    const proof::SearchProblem problem = *proof::SearchProblem::make(world, {});
    Budget work{budget, stop};
    if (problem.judge(problem.play(route.inputs, work)) != proof::RunStatus::Won)
        return std::nullopt;
    std::optional<Proof> answer = proof::proofOf(problem, route.inputs);
    if (answer)
        answer->simulated = work.spent();
    return answer;
}

} // namespace weaver
