#include "editor/cli/ProofJson.h"
#include "editor/cli/Searching.h"
#include "editor/proof/BlockerWords.h"
#include "editor/proof/Needs.h"
#include "editor/proof/Solver.h"
#include "shared/format/ReplayJson.h"

#include <fmt/core.h>

#include <sstream>

namespace weaver {
namespace {

class SolveCommand final : public SearchCommand {
public:
    SolveCommand() : SearchCommand("solving", kDefaultSolveBudget) {}

private:
    void declareMore(Arguments& arguments) override
    {
        declareRouteOutput(arguments, "Where to save the route");
        arguments.text("--room", "NAME", "Solve this room alone", m_task.room);
        arguments.texts("--forbid", "ACTIONS", "Do without any of swap,throw,mirror,cast", m_forbidden);
        arguments.texts("--without", "ID", "Take this entity out of the level first", m_task.without);
        arguments.count("--max-casts", "N", "Cast at most so often", m_mostCasts, 0,
                        std::numeric_limits<int>::max());
        arguments.flag("--all-shards", "Win only with every shard", m_task.allShards);
    }

    Result<> setLimits()
    {
        if (m_mostCasts >= 0)
            m_task.most[Action::Cast] = static_cast<int>(m_mostCasts);
        for (const std::string& list : m_forbidden) {
            std::string spaced = list;
            std::ranges::replace(spaced, ',', ' ');
            std::istringstream words{spaced};
            for (std::string word; words >> word;) {
                const std::optional<Action> action = actionNamed(word);
                if (!action)
                    return fail({fmt::format("--forbid: no action `{}`; the actions are swap, throw, mirror "
                                             "and cast",
                                             word)});
                m_task.most[*action] = 0;
            }
        }
        return {};
    }

    Result<Report> search(const World& world, std::int64_t budget, const std::stop_token& stop) override
    {
        if (const Result<> set = setLimits(); !set)
            return fail(set.error());
        const Result<Proof> proof = solve(world, m_task, budget, stop);
        if (!proof)
            return fail(proof.error());

        constexpr std::array kStatuses{ExitStatus::Done, ExitStatus::Failed, ExitStatus::Undecided};
        Report report{kStatuses[static_cast<std::size_t>(proof->verdict)],
                      {fmt::format("{}: {}", nameOf(proof->verdict), proof->reason),
                       fmt::format("{} ticks simulated", proof->simulated)}};
        report.json.text("verdict", nameOf(proof->verdict))
            .text("reason", proof->reason)
            .whole("simulated", proof->simulated)
            .json("entities", jsonTexts(proof->entities));
        if (const std::optional<Blocker>& blocker = proof->blocker) {
            report.lines.insert(report.lines.begin() + 1, "blocker: " + describe(*blocker));
            report.json.json("blocker", blockerJson(*blocker));
        }
        if (const std::optional<Furthest>& furthest = proof->furthest)
            report.json.json("furthest",
                             furthestJson(*furthest)
                                 .json("replay", replayJson(setOption().recorded(furthest->replay)))
                                 .finish());
        if (!proof->route)
            return report;

        JsonListWriter breaks;
        for (const auto& [task, broken] : needsBrokenBy(world, *proof->route, m_task.without, stop)) {
            const std::string message = fmt::format("the route wins room `{}` {}", task.room, broken);
            report.lines.push_back("warning: " + message + ", which breaks its needs [win-breaks-needs]");
            breaks.json(JsonWriter{}.text("room", task.room).text("message", message).finish());
        }
        report.json.json("breaksNeeds", breaks.finish());
        report.json.whole("ticks", proof->route->length())
            .json("replay", replayJson(setOption().recorded(*proof->route)));
        if (const Result<> saved = saveRoute(*proof->route, report); !saved)
            return fail(saved.error());
        return report;
    }

    Task m_task;
    std::vector<std::string> m_forbidden;
    std::int64_t m_mostCasts = -1;
};

} // namespace

std::unique_ptr<Command> makeSolveCommand()
{
    return std::make_unique<SolveCommand>();
}

} // namespace weaver
