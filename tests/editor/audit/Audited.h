#pragma once

#include "editor/check/Check.h"
#include "shared/level/LevelEdit.h"
#include "tests/support/LevelBuilder.h"

#include <functional>

namespace weaver::test {

/// A floor at y = 10 between two high walls, with nobody in it.
inline LevelBuilder walledFloor(int width = 30)
{
    using enum EntityType;
    return LevelBuilder{width, 12}
        .add(Platform, {0, 10, 1.0 * width, 2}, "floor")
        .add(Wall, {0, 0, 1, 10}, "left")
        .add(Wall, {width - 1.0, 0, 1, 10}, "right");
}

/// A level as it is written, and what the audit says of it.
class Audited {
public:
    Audited(Level level) : m_level(std::move(level)) {}
    Audited(const LevelBuilder& builder) : m_level(builder.build()) {}

    Audited& change(const std::function<void(LevelProperties&)>& edit)
    {
        LevelProperties properties = m_level.properties();
        edit(properties);
        applyEdit(m_level, {.properties = std::move(properties)});
        return *this;
    }

    Audited& keep(Replay replay)
    {
        m_replays.push_back({"kept", std::make_shared<const Replay>(std::move(replay))});
        return *this;
    }

    const Level& level() const { return m_level; }
    AuditReport report() const { return auditLevel(World{m_level}, {&m_level, m_replays}); }

    AuditReport searchedReport() const
    {
        CheckSources sources{&m_level};
        for (const StoredReplay& stored : m_replays)
            sources.replays.push_back({stored.name, stored.replay});
        return checkLevel(World{m_level}, sources);
    }

    /// "severity rule: message" for each finding, a line each; of one rule only, if that is named.
    static std::string textOf(const AuditReport& report, std::string_view rule = {})
    {
        std::string text;
        for (const Finding& finding : report.findings)
            if (rule.empty() || finding.rule == rule)
                text.append(nameOf(finding.severity))
                    .append(" " + finding.rule + ": ")
                    .append(finding.message + '\n');
        return text;
    }

    std::string said(std::string_view rule = {}) const { return textOf(report(), rule); }

    /// The level after the fix of that rule's first finding. Throws if there is none.
    Audited fixed(std::string_view rule) const
    {
        std::vector<Finding> findings = report().findings;
        std::erase_if(findings, [&](const Finding& finding) { return finding.rule != rule; });
        Audited after = *this;
        applyEdit(after.m_level, findings.at(0).fix.value().edit);
        return after;
    }

private:
    Level m_level;
    std::vector<StoredReplay> m_replays;
};

inline std::string said(const Audited& level, std::string_view rule = {})
{
    return level.said(rule);
}

} // namespace weaver::test
