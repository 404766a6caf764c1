#include "editor/audit/Ledger.h"

#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"
#include "shared/level/RoomAreas.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

/// A generated level may have a finding for each piece.
constexpr std::size_t kMostListedOfARule = 1000;
constexpr std::size_t kMostIdsOfAGroup = 100;
/// Each note's fix holds a copy of the level's properties.
constexpr std::size_t kMostNotesWithAFix = 20;
constexpr auto kNoMatch = "matches no finding";

Finding noteAbout(const Waiver& waiver, const std::string& fault)
{
    return makeFinding("idle-waiver", fmt::format("the waiver of `{}` {}", waiver.rule, fault),
                       waiver.entities);
}

std::string guessAtRule(std::string_view word)
{
    std::vector<std::string_view> names;
    for (const AuditRule& rule : allAuditRules()) {
        if (rule.waivable || rule.run != nullptr)
            names.push_back(rule.name);
        if (!rule.family.empty())
            names.push_back(rule.family);
    }
    return didYouMean(word, names);
}

} // namespace

Ledger::Ledger(const Level& written, AuditReport& report)
    : m_written(written),
      m_waivers(written.properties().intent.waivers),
      m_report(report),
      m_matched(m_waivers.size())
{
    for (std::size_t index = 0; index < m_waivers.size(); ++index) {
        if (m_waivers[index].entities.empty())
            m_waiversOfId[""].push_back(index);
        for (const std::string& id : m_waivers[index].entities)
            m_waiversOfId[id].push_back(index);
    }
}

std::size_t Ledger::waiverOf(const Finding& finding)
{
    std::size_t chosen = kNoWaiver;
    const auto consult = [&](std::string_view id) {
        const auto found = m_waiversOfId.find(id);
        if (found == m_waiversOfId.end())
            return;
        for (const std::size_t index : found->second) {
            if (!covers(m_waivers[index], finding))
                continue;
            m_matched[index] = true;
            chosen = chosen == kNoWaiver ? index : chosen;
        }
    };
    // The reason that is shown is that of the waiver which names the chief entity, if one does.
    std::ranges::for_each(finding.entities, consult);
    consult(finding.room);
    consult("");
    return chosen;
}

Finding& Ledger::findingOf(const Group& group)
{
    return group.waiver == kNoWaiver ? m_report.findings[group.index] : m_report.waived[group.index].finding;
}

void Ledger::add(Finding finding)
{
    const auto patternOf = [&](const std::string& id) { return patternBehind(m_written, id); };
    if (finding.fix && (std::ranges::any_of(finding.fix->edit.put, patternOf, &Entity::id) ||
                        std::ranges::any_of(finding.fix->edit.remove, patternOf)))
        finding.fix.reset();
    const Pattern* pattern = finding.entities.empty() ? nullptr : patternOf(finding.entities.front());
    if (pattern != nullptr)
        finding.entities.insert(finding.entities.begin(), pattern->id);

    // An error about the whole level must not fall under a waiver that was written for one room.
    if (finding.room.empty() && finding.place && finding.severity != Severity::Error)
        if (const Room* room = roomAround(m_written.properties(), *finding.place))
            finding.room = room->name;

    const std::size_t waiver = waiverOf(finding);
    const bool waived = waiver != kNoWaiver;
    if (pattern != nullptr || ++m_listed[{finding.rule, waived}] >= kMostListedOfARule) {
        const Group first{waiver, waived ? m_report.waived.size() : m_report.findings.size(), 0, pattern};
        const auto [known, isNew] =
            m_groups.try_emplace({finding.rule, finding.severity, waiver, pattern}, first);
        if (!isNew) {
            ++known->second.more;
            std::vector<std::string>& ids = findingOf(known->second).entities;
            if (pattern != nullptr && ids.size() < kMostIdsOfAGroup)
                ids.push_back(std::move(finding.entities[1]));
            return;
        }
    }
    if (waived)
        m_report.waived.push_back({std::move(finding), m_waivers[waiver].reason});
    else
        m_report.findings.push_back(std::move(finding));
}

std::optional<Finding> Ledger::noteOn(std::size_t index, Stage stage) const
{
    const Waiver& waiver = m_waivers[index];
    const auto named = [&](const AuditRule& rule) { return rule.answersTo(waiver.rule); };
    const auto rule = std::ranges::find_if(allAuditRules(), named);
    const auto note = [&](const std::string& fault) { return noteAbout(waiver, fault); };
    const bool quick = stage == Stage::Quick;
    if (rule == allAuditRules().end())
        return quick ? std::optional{note("names no rule" + guessAtRule(waiver.rule))} : std::nullopt;
    if (!rule->waivable || !hasAReason(waiver))
        return quick ? std::optional{note(rule->waivable
                                              ? "gives no reason, so it does not count"
                                              : fmt::format("does not count: that {} has to be mended",
                                                            nameOf(rule->severity)))}
                     : std::nullopt;
    if (rule->stage != stage ||
        std::ranges::any_of(m_excused, [&](const AuditRule* excused) { return named(*excused); }))
        return std::nullopt;
    return note(quick ? kNoMatch : "matches none that the search found within its budget");
}

void Ledger::noteIdleWaivers(Stage stage)
{
    std::size_t notes = 0;
    for (std::size_t index = 0; index < m_waivers.size(); ++index) {
        std::optional<Finding> note = m_matched[index] ? std::nullopt : noteOn(index, stage);
        if (!note)
            continue;
        if (++notes <= kMostNotesWithAFix) {
            LevelProperties properties = m_written.properties();
            std::vector<Waiver>& waivers = properties.intent.waivers;
            waivers.erase(waivers.begin() + static_cast<std::ptrdiff_t>(index));
            note->fix = Fix{"Remove the waiver", {.properties = std::move(properties)}};
        }
        m_report.findings.push_back(std::move(*note));
    }
}

void Ledger::close(Stage stage)
{
    for (const auto& [key, group] : m_groups)
        if (group.more > 0)
            findingOf(group).message +=
                group.pattern != nullptr
                    ? fmt::format(" (and {} more of {})", group.more, describePattern(*group.pattern))
                    : fmt::format(" (and {} more that are not listed)", group.more);
    m_groups.clear();
    // The waiver of a family may have matched nothing until a search found something.
    for (std::size_t index = 0; stage != Stage::Quick && index < m_waivers.size(); ++index) {
        if (!m_matched[index])
            continue;
        const Finding stale = noteAbout(m_waivers[index], kNoMatch);
        std::erase_if(m_report.findings, [&](const Finding& finding) {
            return finding.message == stale.message && finding.entities == stale.entities;
        });
    }
    if (stage != Stage::Other)
        noteIdleWaivers(stage);
    stableSort(m_report.findings, {}, &Finding::severity);
    stableSort(m_report.waived, {}, [](const WaivedFinding& one) { return one.finding.severity; });
}

} // namespace weaver
