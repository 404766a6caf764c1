#include "editor/mend/Judge.h"

#include "editor/audit/RuleBook.h"
#include "editor/check/Effort.h"
#include "editor/mend/Excerpt.h"
#include "editor/mend/Forbidden.h"
#include "shared/sim/Playback.h"

namespace weaver::mend {
namespace {

bool areClose(const Finding& one, const Finding& other)
{
    return one.place && other.place && isWithin(8, *one.place, *other.place);
}

/// How surely two findings, of two versions of a level, are the same one. 0 if they are not.
int likenessOf(const Finding& one, const Finding& other)
{
    const auto chiefOf = [](const Finding& finding) {
        return finding.entities.empty() ? std::string_view{} : finding.entities.front();
    };
    if (flawOf(one) == Flaw::NoWin && flawOf(other) == Flaw::NoWin && one.rule != "behind-own-door" &&
        other.rule != "behind-own-door")
        return static_cast<int>(one.room == other.room);
    if (one.rule != other.rule || one.file != other.file)
        return 0;
    if (one.rule == "trap")
        return areClose(one, other)
                   ? 2
                   : static_cast<int>(!one.entities.empty() && chiefOf(one) == chiefOf(other));
    return static_cast<int>(chiefOf(one) == chiefOf(other) &&
                            (one.room == other.room || auditRuleNamed(one.rule)->run != nullptr));
}

/// The same level with no needs for the rooms that are played far from the change.
LevelEdit withoutFarNeeds(const World& world, const Box& changed, const Replay& route)
{
    constexpr int kNear = 10;
    std::set<std::string> passedFrom;
    Playback playback{world, route};
    for (Events events; !playback.finished(); playback.step(events))
        if (const State& state = playback.state();
            isWithin(kNear / 2, world.body(state, state.active), changed))
            passedFrom.insert(state.checkpoint == kNoPiece ? "start" : world.entity(state.checkpoint).id);
    LevelProperties properties = world.level().properties();
    bool isInARoom = false;
    for (Room& room : properties.rooms) {
        if (passedFrom.contains(room.from) || isWithin(kNear, spanOf(world, room), changed))
            isInARoom = true;
        else
            room.needs = {};
    }
    return isInARoom ? LevelEdit{.properties = std::move(properties)} : LevelEdit{};
}

} // namespace

bool Judge::isCausedBy(const Finding& finding, const Candidate& candidate) const
{
    const AuditRule* rule = auditRuleNamed(finding.rule);
    // These are about a whole view or room, so that any edit is near them.
    if (rule->family == "density" || finding.rule == "empty-first-view" || finding.rule == "unmet-start")
        return false;
    // The lack of a win hides neither of these, so a new one is the mend's doing, however far away it is.
    if (finding.rule == "shard-out-of-reach" || finding.rule == "door-without-trigger")
        return std::ranges::none_of(m_subject.inspection().report.findings,
                                    [&](const Finding& old) { return likenessOf(old, finding) > 0; });
    const bool isTrap = finding.rule == "trap";
    return std::ranges::any_of(candidate.put, [&](const Entity& piece) {
        const Box changed = changedArea(m_subject.written().find(piece.id), piece);
        return (!isTrap && std::ranges::count(finding.entities, piece.id) > 0) ||
               (finding.place && finding.rule != "distant-door" &&
                isWithin(isTrap ? 2 : 1, *finding.place, changed));
    });
}

bool Judge::weigh(Contender& contender, std::span<const Finding> before, std::vector<Finding> now) const
{
    const bool hadAWin = m_diagnosis.whole.route.has_value();
    const Finding& target = m_diagnosis.finding;
    Score forReplays = 0;
    std::vector<const Finding*> old;
    for (const Finding& finding : before)
        old.push_back(&finding);
    // The finding that is to be cured excuses nothing.
    const auto cured = std::ranges::find_if(
        old, [&](const Finding* one) { return likenessOf(*one, target) > 0 && one->place == target.place; });
    if (cured != old.end())
        old.erase(cured);

    for (Finding& finding : now) {
        const bool isTrick = finding.rule == "trick";
        if (finding.severity == Severity::Note && !isTrick)
            continue;
        const auto same =
            std::ranges::max_element(old, {}, [&](const Finding* one) { return likenessOf(*one, finding); });
        const int likeness = same == old.end() ? 0 : likenessOf(**same, finding);
        if (finding.rule == "trap" && likenessOf(finding, target) >= std::max(likeness, 1))
            return false;
        if (likeness > 0 && finding.rule == "cheese")
            old.erase(same);

        const bool isOfAReplay = finding.rule == "drifted-replay" || finding.rule == "failing-replay";
        if (likeness == 0) {
            const bool isAnotherRoom = !hadAWin && !m_diagnosis.room.empty() &&
                                       flawOf(finding) == Flaw::NoWin && finding.room != m_diagnosis.room;
            const bool wasHidden = !hadAWin && finding.severity != Severity::Error &&
                                   (isTrick || !isCausedBy(finding, contender.candidate));
            if (finding.rule != "drifted-replay" && !isAnotherRoom && !wasHidden &&
                !(isTrick && m_diagnosis.flaw == Flaw::Cheese))
                return false;
            if (!isOfAReplay && !isTrick)
                contender.losses.insert(finding.rule + ' ' +
                                        (finding.entities.empty() ? "" : finding.entities.front()));
        }
        const Score weight = finding.severity == Severity::Error ? 200 : finding.rule == "trap" ? 150 : 80;
        if (!isOfAReplay && (finding.rule == "open-boundary" || isCausedBy(finding, contender.candidate)))
            contender.avoidable += weight;
        (isOfAReplay ? forReplays : contender.rank) += weight;
        if (finding.severity != Severity::Note)
            contender.mend.remaining.push_back(std::move(finding));
    }
    contender.rank += std::min(forReplays, 350);
    contender.avoidable += std::min(forReplays, 100);
    return true;
}

Score Judge::tightnessOf(const Contender& contender, const World& mended, std::int64_t& spent) const
{
    constexpr Score kMost = 260;
    // A lost win that plays again as it was recorded is as kind as the designer made it.
    const auto isBack = [&](const Replay* win) {
        return win->inputs == contender.route.inputs && !win->tracks.empty() &&
               !playToEnd(mended, *win).drift;
    };
    if (std::ranges::any_of(m_subject.storedWins(m_diagnosis.scope), isBack))
        return 0;
    const bool hasEchoes = m_subject.holds(Actor::Light);
    const Box changed = changedArea(m_subject.written(), contender.candidate);
    const std::vector<RoutePoint> moments = momentsOf(mended, contender.route);
    const auto isNear = [&](const RoutePoint& now) { return isWithin(3, now.body, changed); };
    const auto first = static_cast<Tick>(std::ranges::find_if(moments, isNear) - moments.begin());
    // With two actors the second to pass may be the weaker, so the last passage is measured.
    Tick last = static_cast<Tick>(moments.size()) - 1;
    while (last > first && !isNear(moments[static_cast<std::size_t>(last)]))
        --last;
    if (first > last)
        return 0;
    const Tick lead = (hasEchoes ? 8 : 1) * kTicksPerSecond;
    const Excerpt stretch = excerptOf(mended, contender.route,
                                      std::max(first, last - 10 * kTicksPerSecond) - lead, last + lead / 2);
    const Slack slack = slackOf(mended, stretch, hasEchoes ? 700'000 : 150'000, m_subject.stop());
    spent += slack.simulated;
    if (slack.passes())
        return 0;
    if (!slack.isMeasured() || !slack.narrowest)
        return kMost / 2;
    const SlackWindow& narrowest = slack.decisions[*slack.narrowest];
    return hasEchoes || isWithin(8, boxAt(narrowest.place), changed)
               ? kMost - kMost / 3 * narrowest.window / narrowest.bar
               : 0;
}

bool Judge::examine(Contender& contender, std::int64_t& spent) const
{
    const Candidate& candidate = contender.candidate;
    const Variant mended{m_subject.written(), candidate.edit()};
    spent += 40 * mended.ticks();
    if (!sparesPatterns(m_subject, candidate, mended.world()) ||
        !weigh(contender, m_subject.inspection().report.findings,
               inspectLevel(mended.world(), m_subject.sourcesFor(mended.written())).report.findings))
        return false;
    // A key or a trigger in another place may give a use to what this one leaves idle.
    const bool placesAnOpener = opensDoors(candidate.put.front().type);
    // So may a step that is moved further, to the step beside it.
    const auto isNextStep = [&](const std::string& id) {
        const Entity* idle = m_subject.written().find(id);
        const Entity& moved = candidate.put.front();
        return idle != nullptr && isFixedGround(idle->type) && m_subject.written().indexOf(moved.id) &&
               isWithin(2, idle->rect.box(), moved.rect.box());
    };
    for (const Essentials* essentials : m_essentials) {
        const std::optional<std::map<std::string, Score>> idle =
            essentials->idleIn(mended.world(), candidate, contender.route, spent);
        if (!idle)
            return false;
        for (const auto& [name, demerit] : *idle) {
            contender.rank += demerit;
            contender.avoidable +=
                candidate.changes(name) || placesAnOpener || isNextStep(name) ? demerit : 0;
            contender.losses.insert(name);
        }
    }
    for (const Room& room : mended.written().properties().rooms)
        for (const std::string& id : room.needs.uses)
            if (mended.world().pieceWithId(id) == kNoPiece)
                contender.losses.insert("missing " + id);
    const Score tightness =
        m_diagnosis.flaw != Flaw::Slack ? tightnessOf(contender, mended.world(), spent) : 0;
    contender.avoidable += tightness;
    contender.rank += candidate.demerit + tightness;
    return true;
}

bool Judge::curesSlack(Contender& contender) const
{
    const Slack& slack = contender.mend.slack;
    if (slack.passes())
        return true;
    // One edit cures one place. Others that were tight already may stay so.
    const auto isTightNear = [](const Slack& of, Point place) {
        return std::ranges::any_of(of.decisions, [&](const SlackWindow& one) {
            return !one.passes() && isWithin(6, boxAt(one.place), boxAt(place));
        });
    };
    contender.rank += 300;
    contender.losses.insert("slack");
    contender.mend.remaining.push_back(makeFinding("slack", slack.reason));
    return slack.isMeasured() && !isTightNear(slack, m_diagnosis.finding.place->feet()) &&
           std::ranges::all_of(slack.decisions, [&](const SlackWindow& one) {
               return one.passes() || isTightNear(m_diagnosis.slack, one.place);
           });
}

const std::vector<Finding>& Judge::searchedBefore() const
{
    if (m_diagnosis.searched)
        return *m_diagnosis.searched;
    // It is charged to no budget, since which finalist asks first depends on the threads.
    std::call_once(m_isSearched, [&] {
        std::int64_t spent = 0;
        m_searched =
            searchFindings(m_subject.world(), m_subject.world(), m_subject.sourcesFor(m_subject.written()),
                           m_diagnosis.whole, {}, kStandardEffort.traps, spent);
    });
    return m_searched;
}

bool Judge::confirm(Contender& contender, std::int64_t& spent) const
{
    Mend& mend = contender.mend;
    mend.edit = contender.candidate.edit();
    const Variant mended{m_subject.written(), mend.edit};
    const World& world = mended.world();
    const auto solveAll = [&](const std::string& room, std::int64_t budget) {
        std::vector<const Replay*> known{&contender.route};
        if (m_diagnosis.whole.route)
            known.push_back(&*m_diagnosis.whole.route);
        Proof proof = solveScope(m_subject, world, {.room = room}, budget, known);
        spent += proof.simulated;
        return proof;
    };
    const bool needsWhole = m_diagnosis.room.empty() || m_diagnosis.whole.route;
    const Proof whole =
        solveAll({}, needsWhole ? 3 * solveBudgetOf(m_request) : solveBudgetOf(m_request) / 16);
    const Proof asked =
        m_diagnosis.room.empty() ? whole : solveAll(m_diagnosis.room, solveBudgetOf(m_request));
    if (!asked.route || (needsWhole && !whole.route))
        return false;
    mend.route = *asked.route;

    const auto measure = [&](std::int64_t budget) {
        std::vector<const Replay*> known = m_subject.storedWins(m_diagnosis.room);
        if (m_diagnosis.slack.route)
            known.push_back(&*m_diagnosis.slack.route);
        known.push_back(&*asked.route);
        mend.slack = findEasiestRoute(world, {.room = m_diagnosis.room},
                                      {.budget = budget, .jitter = false, .known = known}, m_subject.stop())
                         .value_or(Slack{});
        if (mend.slack.route)
            mend.route = *mend.slack.route;
    };
    if (m_diagnosis.flaw == Flaw::Slack) {
        measure(solveBudgetOf(m_request));
        spent += mend.slack.simulated;
        if (!curesSlack(contender))
            return false;
    }

    const Variant nearNeeds{
        world.level(),
        m_diagnosis.flaw == Flaw::Cheese
            ? LevelEdit{}
            : withoutFarNeeds(world, changedArea(m_subject.written(), contender.candidate), mend.route)};
    std::vector<Finding> found = searchFindings(
        world, nearNeeds.world(), m_subject.sourcesFor(mended.written()), whole, m_diagnosis.room,
        m_diagnosis.flaw == Flaw::Trap ? kDefaultTrapsBudget : kStandardEffort.traps, spent);
    const bool needsThePast = m_diagnosis.searched || m_diagnosis.whole.route ||
                              std::ranges::count(found, "cheese", &Finding::rule) > 0;
    if (!weigh(contender, needsThePast ? std::span{searchedBefore()} : std::span<const Finding>{},
               std::move(found)))
        return false;

    // This is not charged, so that asking for it changes no mend.
    if (m_request.measuresSlack && m_diagnosis.flaw != Flaw::Slack)
        measure(solveBudgetOf(m_request) / 2);
    mend.summary = summaryOf(m_subject.written(), contender.candidate);
    mend.cost = costOf(m_subject.written(), mend.edit);
    return !m_subject.stop().stop_requested();
}

} // namespace weaver::mend
