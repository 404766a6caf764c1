#include "editor/mend/Diagnosis.h"

#include "editor/audit/RuleBook.h"
#include "editor/check/Check.h"
#include "editor/proof/Parallel.h"
#include "shared/core/Text.h"
#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

namespace weaver::mend {
namespace {

class Diagnostician {
public:
    Diagnostician(const Subject& subject, const MendRequest& request)
        : m_subject(subject),
          m_request(request),
          m_asked(request.finding ? flawOf(*request.finding) : request.flaw),
          m_budget(solveBudgetOf(request))
    {
        // A finding belongs to a room by its place too, and that does not make the room its subject.
        const bool isByPlace = request.finding && m_asked == Flaw::Trap;
        const Room* room =
            roomNamed(subject.written().properties(), request.finding ? request.finding->room : request.room);
        if (room != nullptr && !isByPlace) {
            m_named = room->name;
            m_found.room = isWholeLevel(*room) ? "" : room->name;
        }
    }

    Diagnosis run()
    {
        decideWin();
        if (!m_found.proof.route)
            return noWin();
        if (m_asked != Flaw::Slack || findTightDecision())
            m_found.searched = searchFindings(
                m_subject.world(), m_subject.world(), m_subject.sourcesFor(m_subject.written()),
                m_found.whole, m_found.room,
                m_asked.value_or(Flaw::Trap) == Flaw::Trap ? kDefaultTrapsBudget : kStandardEffort.traps,
                m_found.spent);
        if (m_asked != Flaw::Slack && !pickFinding() && !m_asked)
            findTightDecision();
        if (!m_found.flaw)
            m_found.finding = {.message = whyNothingIsWrong()};
        return std::move(m_found);
    }

private:
    Proof solveOne(const std::string& room, std::int64_t budget)
    {
        Proof proof = solveScope(m_subject, m_subject.world(), {.room = room}, budget, {}, true);
        m_found.spent += proof.simulated;
        return proof;
    }

    void decideWin()
    {
        const std::vector<Room>& rooms = m_subject.written().properties().rooms;
        // With the light, a search of one room is far quicker than one of all.
        const bool goesByRooms = rooms.size() > 1 && m_subject.holds(Actor::Light);
        m_found.whole = solveOne({}, goesByRooms || !m_found.room.empty() ? m_budget / 16 : m_budget);
        m_found.scope = m_found.room;
        m_found.proof = m_found.room.empty() ? m_found.whole : solveOne(m_found.room, m_budget);
        if (!goesByRooms || !m_found.room.empty() || m_found.whole.route)
            return;
        for (const Room& room : rooms) {
            if (isWholeLevel(room) || room.name.empty())
                continue;
            Proof proof = solveOne(room.name, m_budget);
            if (proof.route)
                continue;
            // A room may be unsolvable alone only because it needs what an earlier one gives.
            if (proof.verdict == Verdict::Unsolvable && m_found.whole.verdict == Verdict::Unknown)
                m_found.proof = m_found.whole = solveOne({}, m_budget / 4);
            if (m_found.whole.route)
                return;
            m_found.scope = room.name;
            m_found.proof = std::move(proof);
            return;
        }
        if (m_found.whole.verdict == Verdict::Unknown)
            m_found.proof = m_found.whole = solveOne({}, 3 * m_budget);
    }

    bool isWaived(const Finding& finding) const
    {
        return std::ranges::any_of(m_subject.written().properties().intent.waivers,
                                   [&](const Waiver& waiver) { return covers(waiver, finding); });
    }

    Diagnosis noWin()
    {
        const bool isProved = m_found.proof.verdict == Verdict::Unsolvable;
        const std::string what = m_found.scope.empty() ? "the level" : "room " + mention(m_found.scope);
        m_found.finding = makeFinding(
            isProved ? "unsolvable" : kUnprovedRule,
            fmt::format(fmt::runtime(isProved ? "{} cannot be won: {}" : "no win of {} is known: {}"), what,
                        m_found.proof.reason),
            m_found.proof.entities);
        m_found.finding.room = m_found.scope;
        m_found.flaw = m_asked.value_or(Flaw::NoWin);
        m_found.isSearchable = m_found.flaw == Flaw::NoWin;
        if (!m_found.isSearchable) {
            m_found.finding.message += "; mend that first";
        } else if (!m_asked && isWaived(m_found.finding)) {
            m_found.finding.message += "; the level waives that";
            m_found.flaw.reset();
        }
        return std::move(m_found);
    }

    /// Takes the request's own finding, or else the worst of those that it asks for.
    bool pickFinding()
    {
        const Finding* worst = m_request.finding && m_request.finding->replay ? &*m_request.finding : nullptr;
        for (const Finding& finding : *m_found.searched) {
            const std::optional<Flaw> flaw = flawOf(finding);
            const bool isAsked = flaw && (!m_asked || flaw == m_asked) &&
                                 (m_found.room.empty() || finding.room == m_found.room) &&
                                 (m_named.empty() || flaw != Flaw::Cheese || finding.room == m_named);
            if (isAsked && (worst == nullptr || *flaw < *flawOf(*worst)))
                worst = &finding;
        }
        if (worst == nullptr)
            return false;
        m_found.finding = *worst;
        m_found.flaw = flawOf(*worst);
        const std::string scope = worst->replay ? worst->replay->room : worst->room;
        if (scope != m_found.scope) {
            m_found.scope = scope;
            m_found.proof = solveOne(scope, m_budget);
        }
        return true;
    }

    bool findTightDecision()
    {
        std::vector<const Replay*> known = m_subject.storedWins(m_found.room);
        known.push_back(&*m_found.proof.route);
        m_found.slack =
            findEasiestRoute(m_subject.world(), {.room = m_found.room},
                             {.budget = 3 * m_budget, .jitter = false, .known = known}, m_subject.stop())
                .value_or(Slack{});
        const Slack& slack = m_found.slack;
        m_found.spent += slack.simulated;
        if (!slack.isMeasured() || slack.passes() || !slack.narrowest || !slack.route)
            return false;
        m_found.finding = makeFinding("slack", slack.reason);
        m_found.finding.place = boxAt(slack.decisions[*slack.narrowest].place);
        m_found.finding.room = m_named;
        if (m_asked || !isWaived(m_found.finding))
            m_found.flaw = Flaw::Slack;
        return m_found.flaw.has_value();
    }

    std::string whyNothingIsWrong() const
    {
        const bool isUnmeasured = !m_found.slack.isMeasured();
        switch (m_asked.value_or(Flaw::NoWin)) {
        case Flaw::Cheese:
            return "no cheese was found";
        case Flaw::Trap:
            return "no trap was found";
        case Flaw::Slack:
            return isUnmeasured ? "no route could be measured within the budget"
                                : "a route meets the slack bar";
        case Flaw::NoWin:
            break;
        }
        return m_asked        ? "it can be won"
               : isUnmeasured ? "it can be won, no cheese or trap was found, and no route could be measured "
                                "within the budget"
                              : "it can be won, and no cheese, trap or tight decision was found";
    }

    const Subject& m_subject;
    const MendRequest& m_request;
    std::optional<Flaw> m_asked;
    std::int64_t m_budget;
    /// The room that was asked for, even if it is the whole level.
    std::string m_named;
    Diagnosis m_found;
};

} // namespace

Diagnosis diagnose(const Subject& subject, const MendRequest& request)
{
    return Diagnostician{subject, request}.run();
}

Proof solveScope(const Subject& subject, const World& world, const Task& task, std::int64_t budget,
                 std::vector<const Replay*> known, bool explains)
{
    std::ranges::copy(subject.storedWins(task.room), std::back_inserter(known));
    Result<Proof> proof = solveWith(
        world, task, {.budget = budget, .known = std::move(known), .explains = explains}, subject.stop());
    return proof ? std::move(*proof) : Proof{Verdict::Unsolvable, proof.error().message};
}

std::vector<Finding> searchFindings(const World& world, const World& forCheese, const CheckSources& sources,
                                    const Proof& whole, const std::string& room, std::int64_t trapsBudget,
                                    std::int64_t& spent)
{
    Evidence evidence{.proof = whole, .cheese = CheeseReport{}, .traps = TrapReport{}};
    TrapReport inRoom;
    forEachInParallel(3, sources.stop, [&](std::size_t search) {
        if (search == 0)
            evidence.cheese = searchNeeds(forCheese, kStandardEffort.cheese, sources.stop);
        else if (search == 1 && whole.route)
            evidence.traps = findTraps(world, trapsBudget, sources.stop);
        else if (search == 2 && !room.empty())
            inRoom = findTrapsIn(world, room, trapsBudget, sources.stop).value_or(TrapReport{});
    });
    spent += evidence.cheese->simulated + evidence.traps->simulated + inRoom.simulated;
    std::ranges::move(inRoom.traps, std::back_inserter(evidence.traps->traps));
    if (whole.route)
        gatherEvidence(world, sources, {.solve = kDefaultSolveBudget}, evidence);
    return reportOf({}, world, sources, evidence).findings;
}

} // namespace weaver::mend
