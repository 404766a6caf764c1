#include "editor/analysis/Problems.h"

namespace weaver {
namespace {

/// A list is of no use past this, and a generated level may have a finding for each piece.
constexpr std::size_t kMostOfAKind = 200;

template <class Item>
std::span<const Item> firstFew(std::span<const Item> items)
{
    return items.first(std::min(items.size(), kMostOfAKind));
}

Box boxAround(Point feet)
{
    return Box::standingAt(feet, kUnitsPerTile, kUnitsPerTile);
}

void addProofs(std::vector<Problem>& problems, const Proving& proving)
{
    if (const auto& proof = proving.proof; proof && proof->verdict == Verdict::Unsolvable)
        problems.push_back({{"unsolvable", Severity::Error, proof->reason, proof->entities}});
    if (const auto& slack = proving.slack;
        slack && slack->verdict == SlackVerdict::TooTight && slack->narrowest)
        problems.push_back({{"slack",
                             Severity::Warning,
                             slack->reason,
                             {},
                             boxAround(slack->decisions[*slack->narrowest].place)},
                            slack->route});
    if (proving.traps)
        for (const Trap& trap : proving.traps->traps)
            problems.push_back(
                {{"trap", Severity::Warning, trap.message, trap.entities, boxAround(trap.place)},
                 trap.replay});
    if (!proving.cheese)
        return;
    if (!*proving.cheese) {
        problems.push_back({{"room", Severity::Warning, proving.cheese->error().message}});
        return;
    }
    for (const CheeseHit& hit : (*proving.cheese)->hits)
        problems.push_back(
            {{hit.fair ? "cheese" : "speedrun trick", hit.fair ? Severity::Warning : Severity::Note,
              hit.message, hit.entities, boxAround(hit.place)},
             hit.replay,
             hit.without});
}

} // namespace

std::vector<Problem> problemsOf(std::span<const Warning> warnings, const Analysis& analysis,
                                const Proving& proving)
{
    std::vector<Problem> problems;
    for (const Finding& finding : firstFew<Finding>(analysis.findings)) {
        problems.push_back({finding});
        if (!analysis.audited)
            problems.back().finding.fix.reset();
    }
    addProofs(problems, proving);
    for (const Warning& warning : firstFew(warnings))
        problems.push_back({{warning.rule,
                             Severity::Warning,
                             "line " + std::to_string(warning.line) + ": " + warning.message,
                             {warning.entity}}});
    if (analysis.findings.size() > kMostOfAKind || warnings.size() > kMostOfAKind)
        problems.push_back({{"more", Severity::Note, "there are more; `weaver check` lists them all"}});
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.finding.severity; });
    return problems;
}

std::string sentenceOf(std::string message)
{
    if (message.empty())
        return message;
    if (message.front() >= 'a' && message.front() <= 'z')
        message.front() = static_cast<char>(message.front() - 'a' + 'A');
    return message.ends_with('.') || message.ends_with('?') ? message : message + '.';
}

} // namespace weaver
