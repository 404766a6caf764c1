#include "editor/audit/Survey.h"

#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Playback.h"

#include <fmt/format.h>

namespace weaver {
namespace {

/// A unit of work is a piece looked at, or a tick. Only heaps of pieces, or hours of replays, use this up.
constexpr std::int64_t kLeastWork = 2'000'000;
constexpr std::int64_t kWorkForEachPiece = 64;
constexpr std::int64_t kReachBudget = 3'000'000;
constexpr Tick kLongestWin = 20 * 60 * kTicksPerSecond;

} // namespace

Survey::Survey(const World& world, const AuditSources& sources, AuditReport& report)
    : m_world(world), m_sources(sources), m_report(report), m_ledger(written(), report)
{
}

Reach Survey::analyse(const World& world) const
{
    return analyseReach(world, kReachBudget, m_sources.stop);
}

const Reach& Survey::tryReach()
{
    if (!m_reach)
        m_reach = analyse(m_world);
    return *m_reach;
}

const Reach& Survey::reach()
{
    m_ruleCutShort = m_ruleCutShort || !tryReach().complete;
    return tryReach();
}

std::optional<Reach> Survey::reachIf(LevelEdit edit)
{
    // Each counts as a share of the rule's work, so that a rule gets a few of them.
    constexpr std::int64_t kMostTries = 8;
    if (!reach().complete || !spend(kLeastWork / kMostTries - 1000 + 8 * std::ssize(m_world.pieces())))
        return std::nullopt;
    Level level = m_world.level();
    applyEdit(level, std::move(edit));
    Reach changed = analyse(World{std::move(level)});
    m_ruleCutShort = m_ruleCutShort || !changed.complete;
    return changed.complete ? std::optional{std::move(changed)} : std::nullopt;
}

const std::map<std::string, std::vector<const StoredReplay*>>& Survey::wins()
{
    if (m_wins)
        return *m_wins;
    m_wins.emplace();
    for (const StoredReplay& stored : m_sources.replays) {
        const Replay& replay = *stored.replay;
        if (replay.expect != Expectation::Win || replay.length() > kLongestWin || !spend(replay.length()))
            continue;
        if (const ReplayResult result = playToEnd(m_world, replay);
            result.expectationMet && result.misfits.empty())
            (*m_wins)[replay.room].push_back(&stored);
    }
    return *m_wins;
}

bool Survey::spend(std::int64_t work)
{
    m_workLeft -= work;
    const bool goesOn = m_workLeft > 0 && !m_sources.stop.stop_requested();
    m_ruleCutShort = m_ruleCutShort || !goesOn;
    return goesOn;
}

std::string Survey::nameOf(PieceIndex index) const
{
    return describeEntity(m_world.entity(index));
}

void Survey::report(Finding finding, std::optional<Severity> milder)
{
    if (finding.rule.empty()) {
        finding.rule = m_rule->name;
        finding.severity = milder.value_or(m_rule->severity);
    }
    m_ledger.add(std::move(finding));
}

bool Survey::hasFound(std::string_view rule) const
{
    return std::ranges::find(m_report.findings, rule, &Finding::rule) != m_report.findings.end();
}

void Survey::run(const AuditRule& rule)
{
    m_rule = &rule;
    m_workLeft = kLeastWork + kWorkForEachPiece * std::ssize(m_world.pieces());
    m_ruleCutShort = false;
    if (spend(0))
        rule.run(*this);
    if (m_ruleCutShort) {
        m_cutShort.push_back(rule.name);
        m_ledger.excuse(rule);
    }
}

void Survey::finish(Stage stage)
{
    if (!m_cutShort.empty())
        report(makeFinding(
            "unchecked",
            fmt::format("the level is too large or intricate for these rules to look at all of it: {}",
                        fmt::join(m_cutShort, ", "))));
    m_ledger.close(stage);
}

} // namespace weaver
