#include "editor/refit/Trial.h"

#include "shared/sim/Nearness.h"
#include "shared/sim/Playback.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/Step.h"

#include <utility>

namespace weaver::refit {
namespace {

constexpr Unit kFarAway = 1 << 30;
/// An actor that stands further than this from where it did has left the old trail.
constexpr Point kTrailWidth{kUnitsPerTile * 5 / 2, kUnitsPerTile * 5 / 4};
/// How long after its old moment a decision is given up.
constexpr Tick kOverdueTicks = 120;
/// How much longer than it did a leg may stand still: a moment, or until a ghost may have opened a door.
constexpr Tick kPatience = 15;
constexpr Tick kPatienceWithGhosts = 70;
/// How much longer than it did a leg may last while it moves.
constexpr Tick kLongestDetour = 15 * kTicksPerSecond;

void addOnce(std::vector<PieceIndex>& pieces, PieceIndex piece)
{
    if (const auto place = std::ranges::lower_bound(pieces, piece); place == pieces.end() || *place != piece)
        pieces.insert(place, piece);
}

void getFurther(Cursor& now, Tick reached)
{
    now.reached = std::max(now.reached, reached);
    now.lastGoodLeg = now.leg;
    now.miss = kFarAway;
    now.slip.reset();
}

/// Whether the old run went on along a floor, so many ticks into this leg.
bool hadAFloor(const OldRun& old, const Leg& leg, Tick inLeg)
{
    constexpr Tick kAhead = 8;
    const Tick tick = leg.from + inLeg;
    return old.knowledge != Knowledge::Inputs && leg.keys.direction() != 0 && !leg.keys.has(Button::Jump) &&
           tick <= leg.to && old.standsAt(tick) && old.standsAt(std::min(tick + kAhead, leg.to));
}

bool isDone(const Leg& leg, const Cursor& now)
{
    const ActorState& actor = now.state.actor(now.state.active);
    if (leg.needsGround && !actor.grounded && (actor.edgeGrace == 0 || leg.keys.empty()))
        return false;
    switch (leg.until) {
    case Until::Ticks:
        return now.inLeg >= leg.ticks;
    case Until::Place:
        return leg.side * now.dx[indexOf(leg.actor)] > 0 &&
               leg.side * (now.state.actor(leg.actor).feet.x - leg.x) >= 0;
    case Until::Clock: {
        const Tick late = now.ticks - (leg.sinceCast ? now.lastCast : 0) - leg.clock;
        return late >= 0 && (now.inLeg - late >= leg.ticks / 2 || now.inLeg >= leg.ticks);
    }
    case Until::Stalled:
        return now.stopped >= leg.ticks && actor.grounded;
    default:
        return false;
    }
}

bool isStuck(const Leg& leg, const Cursor& now)
{
    if (leg.until == Until::Ticks || leg.until == Until::Clock)
        return now.inLeg > std::max(leg.ticks, leg.clock) + kLongestDetour;
    // A wait for a ride, for harm or for a fall onto the goal stands still by its nature.
    const bool waits = leg.keys.direction() == 0 || !now.state.actor(now.state.active).grounded;
    const Tick patience = waits                      ? 2 * kPatienceWithGhosts
                          : now.state.ghosts.empty() ? kPatience
                                                     : kPatienceWithGhosts;
    return now.stopped > std::max(leg.longestStop, leg.until == Until::Stalled ? leg.ticks : 0) + patience ||
           now.inLeg > leg.to - leg.from + kLongestDetour;
}

} // namespace

Trial::Trial(const World& world, const Replay& replay, const OldRun& old)
    : m_world(world), m_replay(replay), m_old(old)
{
    m_start.state = Playback{world, replay}.state();
    m_start.miss = kFarAway;
    m_frame.show(m_start.state);
    m_start.reader = DecisionReader{m_frame};
    for (std::size_t actor = 0; actor < kActorCount; ++actor)
        m_start.offsets[actor] = m_frame.feet[actor] - old.warp(old.at(0).feet[actor]);
    if (const Room* room = roomNamed(world.level().properties(), replay.room))
        m_roomEnd = roomEndOf(world, *room);
    const Point last = old.knowledge == Knowledge::Inputs ? m_frame.activeFeet() : old.placeAt(old.length());
    m_finish = m_roomEnd.checkpoint != kNoPiece
                   ? m_roomEnd.checkpoint
                   : nearestPiece(world, Box::standingAt(last, 0, 0), kFarAway,
                                  [&](PieceIndex one) { return world.piece(one).type == EntityType::Goal; });
    if (old.wins)
        return;

    m_rides = std::ranges::count(old.decisions, Deed::Board, &KeptDecision::deed) > 0;
    for (Tick tick = 3; tick <= old.length() && old.knowledge == Knowledge::Trail; ++tick)
        m_rides = m_rides || (old.at(tick - 2).held.empty() && old.at(tick).held.empty() &&
                              old.carriedAt(tick, old.at(tick).active) != 0);

    const Tick end = old.endsHurt ? old.endTick - 1 : old.endTick;
    for (Tick tick = end; tick > 0 && m_side == 0; --tick)
        m_side = old.at(tick).held.direction();
    const Actor actor = old.at(end).active;
    for (Tick tick = 0; tick < end; ++tick)
        if (m_side * (old.at(tick).feet[indexOf(actor)].x - old.at(end).activeFeet().x) > kUnitsPerTile / 4)
            m_lastApproach = tick + 1;
    if (old.blocker != kNoPiece) {
        m_line = m_side > 0 ? world.piece(old.blocker).box.left : world.piece(old.blocker).box.right;
    } else if (old.harm != kNoPiece && world.piece(old.harm).type == EntityType::Spikes) {
        // To stand where the old run stood is no escape, even if the spikes now end before that.
        const Box& spikes = world.piece(old.harm).box;
        const Unit stood = old.placeAt(old.lastGround).x + m_side * kUnitsPerTile / 4;
        const bool fell = old.placeAt(end).y > old.placeAt(old.lastGround).y + kUnitsPerTile;
        const Unit edge = m_side > 0 ? spikes.right : spikes.left;
        m_line = fell && m_lastApproach <= old.lastGround && m_side * (stood - edge) > 0 ? stood : edge;
    }
    m_lowestEscape = old.endsHurt              ? old.placeAt(old.lastGround).y + kUnitsPerTile
                     : old.blocker != kNoPiece ? world.piece(old.blocker).box.bottom + kUnitsPerTile
                                               : kFarAway;
    m_endsInFlight = old.endsHurt;
    for (Tick tick = end; old.endsHurt && tick > 0 && m_lastJump == 0 && !old.at(tick).hurt; --tick) {
        m_lastJump = old.takesOffAt(tick) ? tick : 0;
        m_endsInFlight = m_endsInFlight && (tick == end || !old.standsAt(tick));
    }
    m_endsInFlight = m_endsInFlight && m_lastJump > 0;
}

Cursor Trial::play(const Plan& plan, Cursor from)
{
    while (!from.fault)
        step(plan, from);
    return from;
}

Input Trial::step(const Plan& plan, Cursor& now)
{
    const Leg& leg = plan[now.leg];
    State& state = now.state;
    const std::array<ActorState, kActorCount> before = state.actors;
    weaver::step(m_world, state, leg.keys, m_events);
    const ActorState& actor = state.actor(state.active);
    ++now.ticks;
    ++now.inLeg;
    for (std::size_t one = 0; one < kActorCount; ++one)
        now.dx[one] = state.actors[one].feet.x - before[one].feet.x;
    now.stopped =
        now.dx[indexOf(leg.until == Until::Place ? leg.actor : state.active)] == 0 ? now.stopped + 1 : 0;
    if (m_events.has(EventKind::Jumped) || m_events.has(EventKind::Landed))
        now.landedSinceJump = m_events.has(EventKind::Landed);
    if (!now.slip && before[indexOf(state.active)].grounded && !actor.grounded &&
        hadAFloor(m_old, leg, now.inLeg))
        now.slip = {now.leg, now.inLeg};

    m_frame.show(state);
    m_frame.hurt = m_events.has(EventKind::Hurt);
    findContacts(m_world, state, m_events, m_frame.contacts);
    if (leg.keys.direction() != 0)
        now.pushed = kNoPiece;
    for (const Contact& contact : m_frame.contacts) {
        if ((contact.by & Contact::kGhost) != 0)
            addOnce(now.ghostPlates, contact.piece);
        if ((contact.by & Contact::kPush) != 0)
            now.pushed = contact.piece;
    }
    m_fresh.clear();
    now.reader.read(m_world, m_frame, m_fresh);
    for (auto decision = m_fresh.begin(); decision != m_fresh.end() && !now.fault; ++decision)
        follow(plan, *decision, now);
    if (now.fault)
        return leg.keys;
    measureMiss(leg, now);

    if (outcomeInRoom(m_world, state, m_roomEnd) == Outcome::Win) {
        now.fault = judgeWin(plan, now);
    } else if (state.outcome != Outcome::Running) {
        now.fault = m_old.wins || state.outcome == Outcome::Win ? Fault::Ending : judgeLoss(now);
    } else if (m_frame.hurt) {
        while (plan[now.leg].until != Until::Hurt && now.leg + 1 < plan.size())
            ++now.leg;
        endLeg(plan, now);
    } else if (m_line && leg.to > m_lastApproach && actor.grounded && isPast(now, *m_line)) {
        now.fault = Fault::Escapes;
    } else if (isDone(leg, now)) {
        endLeg(plan, now);
    } else if (isStuck(leg, now)) {
        const bool survives = leg.until == Until::Hurt && !m_line &&
                              isPast(now, m_old.placeAt(leg.to - 1).x + m_side * 2 * kUnitsPerTile);
        now.fault = survives ? Fault::Escapes : Fault::Stuck;
        now.culprit = now.pushed;
    }
    return leg.keys;
}

void Trial::follow(const Plan& plan, const KeptDecision& decision, Cursor& now) const
{
    if (decision.deed == Deed::Cast)
        now.lastCast = now.ticks;
    if (m_old.knowledge == Knowledge::Inputs) {
        followBlindly(decision, now);
    } else if (isAwaited(plan, decision, now)) {
        const KeptDecision& old = m_old.decisions[now.made++];
        const Point was = m_old.warp(old.feet);
        if (old.piece == kNoPiece && !isOnTrail(now, old.tick))
            return;
        if (old.piece != kNoPiece && old.deed != Deed::Board && now.state.actor(decision.actor).grounded &&
            m_old.standsAt(old.tick))
            now.offsets[indexOf(decision.actor)] = decision.feet - was;
        ++now.madeOnTrail;
        getFurther(now, old.tick);
    } else if (decision.isAction()) {
        now.fault = decision.deed == Deed::Hurt ? Fault::Hurt : Fault::Missed;
        now.culprit = decision.deed == Deed::Hurt ? decision.piece : kNoPiece;
    } else if (decision.deed == Deed::Board && !m_old.wins && !m_rides) {
        // An attempt to do without a ride is another attempt with one.
        now.fault = Fault::Missed;
    } else if (decision.deed == Deed::Take || decision.deed == Deed::Press) {
        const auto first = std::ranges::find(m_old.decisions, decision.piece, &KeptDecision::piece);
        const bool isKnown = first != m_old.decisions.end();
        const bool isEarly = isKnown && std::cmp_greater(first - m_old.decisions.begin(), now.made);
        const bool fallsPast =
            m_old.endsHurt && hasOnlyItsEndLeft(now) && !now.state.actor(decision.actor).grounded;
        const bool isExtra =
            !isKnown && !fallsPast && (decision.deed == Deed::Take || m_old.knowledge == Knowledge::Contacts);
        // What is taken out of its turn cannot be taken again, and plates are first pressed in their order.
        if ((isKnown && decision.deed == Deed::Take) || isEarly || (isExtra && m_forbidsExtras))
            now.fault = Fault::Missed;
        else if (isExtra)
            addOnce(now.extras, decision.piece);
    }
}

bool Trial::isAwaited(const Plan& plan, const KeptDecision& decision, const Cursor& now) const
{
    if (now.made == m_old.decisions.size())
        return false;
    const KeptDecision& old = m_old.decisions[now.made];
    if (old.deed != decision.deed || (old.actor != decision.actor && m_old.knowledge == Knowledge::Contacts))
        return false;
    const bool isExact = m_old.knowledge == Knowledge::Contacts && !m_old.wins;
    if (old.deed != Deed::Hurt)
        return old.piece == decision.piece || (old.piece == kNoPiece && !isExact);
    // An attempt that is hurt without its last jump, or only after landing from it, is another attempt.
    if (old.tick == m_old.endTick &&
        (plan[now.leg].to < m_lastJump || (m_endsInFlight && now.landedSinceJump)))
        return false;
    if (old.piece == kNoPiece || decision.piece == kNoPiece)
        return old.piece == decision.piece || m_old.knowledge == Knowledge::Trail;
    return gapBetween(m_world.piece(old.piece).box, m_world.piece(decision.piece).box) <= kUnitsPerTile / 2;
}

void Trial::followBlindly(const KeptDecision& decision, Cursor& now) const
{
    // With no old run to keep up with, whatever it has not yet done counts as progress.
    if (decision.deed == Deed::Hurt) {
        now.fault = Fault::Hurt;
        now.culprit = decision.piece;
    } else if (decision.piece != kNoPiece &&
               (decision.isAction() || !std::ranges::binary_search(now.extras, decision.piece))) {
        addOnce(now.extras, decision.piece);
        ++now.madeOnTrail;
        now.lastGoodLeg = now.leg;
    }
}

void Trial::measureMiss(const Leg& leg, Cursor& now) const
{
    const Box body = m_world.body(now.state, now.state.active);
    const KeptDecision* next = now.made < m_old.decisions.size() ? &m_old.decisions[now.made] : nullptr;
    const bool isBlind = m_old.knowledge == Knowledge::Inputs;
    const bool isDue =
        next != nullptr ? leg.to >= next->tick : m_old.wins && (isBlind || leg.to == m_old.length());
    const PieceIndex target = !isDue ? kNoPiece : next != nullptr ? next->piece : m_finish;
    const Unit miss = target != kNoPiece
                          ? gapBetween(body, m_world.boxAt(m_world.piece(target), now.state.tick))
                          : gapBetween(body, Box::standingAt(m_old.placeAt(leg.to - 1), 0, 0));
    if (isBlind && miss < now.miss)
        now.lastGoodLeg = now.leg;
    now.miss = std::min(now.miss, miss);
}

void Trial::endLeg(const Plan& plan, Cursor& now) const
{
    const Leg& leg = plan[now.leg];
    const Tick due = now.made < m_old.decisions.size() ? m_old.decisions[now.made].tick : m_old.length() + 1;
    const ActorState& actor = now.state.actor(now.state.active);
    if (leg.keys.direction() != 0 &&
        (leg.until == Until::Stalled ||
         (leg.until == Until::Place && std::abs(actor.feet.x - leg.x) < kUnitsPerTile)))
        now.offsets[indexOf(now.state.active)].x = actor.feet.x - m_old.placeAt(leg.to).x;
    if (m_old.knowledge != Knowledge::Inputs && leg.to > leg.from && leg.to < due && actor.grounded &&
        isOnTrail(now, leg.to))
        getFurther(now, leg.to);

    if (now.leg + 1 == plan.size()) {
        now.fault = m_old.wins ? Fault::Ending : judgeLoss(now);
    } else if (leg.from > due + kOverdueTicks) {
        now.fault = Fault::Missed;
    } else {
        ++now.leg;
        now.inLeg = now.stopped = 0;
    }
}

Fault Trial::judgeWin(const Plan& plan, Cursor& now) const
{
    if (!m_old.wins)
        return Fault::Escapes;
    const auto acts = [](const Leg& leg) {
        return !leg.keys.without({Button::Left, Button::Right, Button::Jump}).empty();
    };
    if (m_old.knowledge == Knowledge::Inputs ? std::ranges::any_of(std::span{plan}.subspan(now.leg + 1), acts)
                                             : now.made < m_old.decisions.size())
        return Fault::Missed;
    getFurther(now, m_old.length());
    now.miss = std::max(0, now.ticks - m_replay.requirements.maxTicks.value_or(now.ticks));
    return now.miss > 0 ? Fault::TooSlow : Fault::None;
}

Fault Trial::judgeLoss(const Cursor& now) const
{
    if (now.made < m_old.decisions.size())
        return Fault::Missed;
    const auto isShard = [&](PieceIndex piece) { return m_world.piece(piece).type == EntityType::Shard; };
    const bool ghostsAgree = m_old.knowledge == Knowledge::Contacts
                                 ? now.ghostPlates == m_old.ghostPlates
                                 : std::ranges::includes(now.ghostPlates, m_old.ghostPlates);
    if (!ghostsAgree || !std::ranges::all_of(now.extras, isShard))
        return Fault::Ending;
    if (m_old.endsHurt)
        return Fault::None;
    if (m_old.blocker != kNoPiece) {
        // A wall is often several pieces.
        const Piece& blocker = m_world.piece(m_old.blocker);
        const bool isBeside =
            now.pushed != kNoPiece && !blocker.has(trait::kOpens) &&
            !m_world.piece(now.pushed).has(trait::kOpens) &&
            gapBetween(m_world.body(now.state, now.state.active), blocker.box) <= kUnitsPerTile;
        return now.pushed == m_old.blocker || isBeside ? Fault::None : Fault::Ending;
    }
    const Point was = m_old.placeAt(m_old.length());
    const Unit drop = now.state.actor(now.state.active).feet.y - was.y;
    if (std::abs(drop) <= 2 * kUnitsPerTile ||
        std::abs(drop - now.offsets[indexOf(now.state.active)].y) <= 2 * kUnitsPerTile)
        return Fault::None;
    return drop < 0 && isPast(now, was.x - m_side * kUnitsPerTile) ? Fault::Escapes : Fault::Ending;
}

bool Trial::hasOnlyItsEndLeft(const Cursor& now) const
{
    // A fall through an open trapdoor is part of the end.
    return !m_old.wins &&
           std::ranges::all_of(std::span{m_old.decisions}.subspan(now.made), [&](const KeptDecision& left) {
               return m_old.endsHurt && (left.tick >= m_old.endTick ||
                                         (left.deed == Deed::Enter && !m_old.standsAt(left.tick)));
           });
}

bool Trial::isOnTrail(const Cursor& now, Tick tick) const
{
    return std::ranges::all_of(m_world.actors(), [&](Actor actor) {
        const Point off = now.state.actor(actor).feet - m_old.warp(m_old.at(tick).feet[indexOf(actor)]);
        const Point known = now.offsets[indexOf(actor)];
        // Few mistakes leave an actor higher than it was.
        const auto isLevel = [](Unit lower) { return lower <= kTrailWidth.y && lower >= -2 * kTrailWidth.y; };
        return std::min(std::abs(off.x), std::abs(off.x - known.x)) <= kTrailWidth.x &&
               (isLevel(off.y) || isLevel(off.y - known.y) || !now.state.actor(actor).grounded);
    });
}

bool Trial::isPast(const Cursor& now, Unit x) const
{
    const Point feet = now.state.actor(now.state.active).feet;
    return m_side * (feet.x - x) > 0 && feet.y <= m_lowestEscape &&
           now.state.active == m_old.at(m_old.endTick).active && hasOnlyItsEndLeft(now);
}

} // namespace weaver::refit
