#include "editor/check/WhatIf.h"

namespace weaver {
namespace {

Verdict verdictOf(const CheckReport& report)
{
    return report.proof ? report.proof->verdict : Verdict::Unknown;
}

/// The check of the level with its own figures. It leaves out the searches that could explain no finding of
/// `after`.
CheckReport checkAsItIs(const World& world, const CheckSources& sources, const Effort& effort,
                        const CheckReport& after)
{
    const auto has = [&](std::string_view rule) {
        return std::ranges::count(after.findings, rule, &Finding::rule) > 0;
    };
    const Effort needed{effort.solve, has("trap") ? effort.traps : 0,
                        has("cheese") || has("trick") ? effort.cheese : CheeseBudget{0},
                        has("slack") ? effort.slack : 0};
    return checkLevel(world, sources, needed);
}

Impact impactOf(const CheckReport& before, const CheckReport& after)
{
    Impact impact{Effect::Passes, verdictOf(before), verdictOf(after)};
    const auto worsen = [&](Effect effect) { impact.effect = std::max(impact.effect, effect); };
    for (const Finding& finding : after.findings) {
        // A message may hold figures, so it cannot tell an old finding from a new one.
        const auto isTheSame = [&](const Finding& old) {
            return old.rule == finding.rule && old.severity == finding.severity && old.file == finding.file &&
                   old.room == finding.room && old.entities == finding.entities;
        };
        if (finding.severity == Severity::Note || std::ranges::any_of(before.findings, isTheSame))
            continue;
        if (finding.rule == "drifted-replay") {
            impact.driftedReplays.push_back(finding.file);
        } else if (finding.rule == "failing-replay" && finding.replay->expect != Expectation::Lose) {
            impact.lostReplays.push_back(finding.file);
            worsen(Effect::RecordAgain);
        } else {
            const bool isError = finding.severity == Severity::Error;
            if (isError)
                worsen(gradeOf(finding) == Grade::Unproved ? Effect::Unproved : Effect::Breaks);
            std::vector<std::string>& rules = isError ? impact.newErrors : impact.newWarnings;
            if (std::ranges::count(rules, finding.rule) == 0)
                rules.push_back(finding.rule);
        }
    }
    // The verdict counts even where its finding is old or waived.
    if (impact.after != Verdict::Solved)
        worsen(impact.after == Verdict::Unsolvable ? Effect::Unwinnable : Effect::Unproved);
    return impact;
}

} // namespace

Level withSettings(Level level, std::span<const FigureSetting> settings)
{
    LevelProperties properties = level.properties();
    for (const FigureSetting& setting : settings)
        setting.applyTo(properties.rules.actors);
    applyEdit(level, {.properties = std::move(properties)});
    return level;
}

std::vector<FigureSetting> settingsBetween(const Figures& from, const Figures& to, Actor actor)
{
    std::vector<FigureSetting> settings;
    for (const FigureSpec& spec : allFigures())
        if (from.value(actor, spec.figure) != to.value(actor, spec.figure))
            settings.push_back({actor, spec.figure, to.stated(actor, spec.figure)});
    return settings;
}

Replay recordedOn(Hash level, Replay replay)
{
    replay.levelHash = replay.levelHash.value_or(level);
    return replay;
}

std::string_view nameOf(Effect effect)
{
    constexpr std::array kNames{"unaffected", "passes", "record-again", "unproved", "breaks", "unwinnable"};
    return kNames[static_cast<std::size_t>(effect)];
}

WhatIf checkWithSettings(const Level& level, std::span<const FigureSetting> settings, CheckSources sources,
                         const Effort& effort)
{
    const World asItIs{level};
    const Level changed = withSettings(level, settings);
    const World world{changed};
    for (KeptReplay& kept : sources.replays)
        if (kept.replay && !kept.replay->levelHash)
            kept.replay = std::make_shared<const Replay>(recordedOn(asItIs.hash(), *kept.replay));

    sources.written = &changed;
    WhatIf found{checkLevel(world, sources, effort)};
    sources.written = &level;
    found.impact = world.hash() == asItIs.hash()
                       ? Impact{Effect::Unaffected, verdictOf(found.report), verdictOf(found.report)}
                       : impactOf(checkAsItIs(asItIs, sources, effort, found.report), found.report);
    return found;
}

} // namespace weaver
