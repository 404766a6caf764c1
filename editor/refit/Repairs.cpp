#include "editor/refit/Repairs.h"

#include "shared/core/StableSort.h"

#include <ranges>

namespace weaver::refit {
namespace {

using Kind = Repair::Kind;

enum class RepairSizes : std::uint8_t { Coarse, Fine, LongWaits, Wide, NewLegs };

/// Which legs a round changes, counted back from the fault, and how.
struct Round {
    std::size_t nearest = 0;
    std::size_t furthest = 0;
    RepairSizes sizes = RepairSizes::Coarse;
};

constexpr std::array<Round, kRepairRounds> kRounds{{{0, 5, RepairSizes::Coarse},
                                                    {5, 12, RepairSizes::Coarse},
                                                    {0, 14, RepairSizes::LongWaits},
                                                    {0, 4, RepairSizes::NewLegs},
                                                    {0, 6, RepairSizes::Fine},
                                                    {4, 12, RepairSizes::NewLegs},
                                                    {0, 10, RepairSizes::Wide},
                                                    {12, 32, RepairSizes::Coarse},
                                                    {6, 14, RepairSizes::Fine}}};

/// In ticks.
constexpr std::array kCoarse{2, 4, 7, 10, 14, 18, 23, 28, 34, 40};
constexpr std::array kPauses{6, 14, 24, 36, 50, 70, 95, 125, 160, 200, 250};
constexpr std::array kWalks{4, 8, 12, 17, 23, 30, 40};
constexpr std::array kLeaps{4, 9, 15, 22};
constexpr std::array kBeforeAnEdge{8, 4, 12, 1};
constexpr int kWidestRun = 180;
constexpr int kWideStride = 6;
constexpr int kHopStride = 4;
/// How many legs past the last good one may still be to blame.
constexpr std::size_t kLegsAhead = 4;

bool isTap(const Leg& leg)
{
    return !leg.keys.without({Button::Left, Button::Right, Button::Jump}).empty();
}

/// Whether the old run pushed against something all through it.
bool isPinned(const Leg& leg)
{
    return leg.keys.direction() != 0 && leg.to > leg.from && leg.longestStop == leg.to - leg.from;
}

/// The legs that are worth changing, from the fault backwards.
std::vector<std::size_t> legsToBlame(const Trial& trial, const PlayedPlan& played)
{
    // A piece that was missed is missed where it was due, however far the run has gone on since.
    const std::vector<KeptDecision>& decisions = trial.old().decisions;
    std::size_t last = std::min(played.end.leg, played.end.lastGoodLeg + kLegsAhead);
    if (played.end.fault == Fault::Missed && played.end.made < decisions.size())
        while (last < played.end.leg && played.plan[last].to < decisions[played.end.made].tick)
            ++last;
    std::vector<std::size_t> legs;
    for (std::size_t leg = last + 1; leg-- > 0;)
        if (!isTap(played.plan[leg]))
            legs.push_back(leg);
    return legs;
}

/// How far the pieces of the decisions around the fault seem to have moved along x.
std::vector<Unit> likelyMoves(const Trial& trial, const Cursor& end)
{
    const OldRun& old = trial.old();
    std::vector<Unit> moves;
    const auto add = [&](PieceIndex piece, Tick tick) {
        if (piece == kNoPiece || old.knowledge == Knowledge::Inputs)
            return;
        const Box& box = trial.world().piece(piece).box;
        const Box body = trial.world().tuningOf(old.at(tick).active).bodyAt(old.placeAt(tick));
        const int side = old.at(tick).held.direction();
        const Unit toEdge = side > 0 ? box.left - body.right : box.right - body.left;
        const Unit toCentre = box.centre().x - body.centre().x;
        for (const Unit move : {side != 0 ? toEdge : toCentre, toCentre})
            if (std::abs(move) > kUnitsPerTile / 4 && std::ranges::count(moves, move) == 0)
                moves.push_back(move);
    };
    for (std::size_t at = std::max<std::size_t>(end.made, 2) - 2;
         at <= end.made + 1 && at < old.decisions.size(); ++at)
        if (const KeptDecision& decision = old.decisions[at];
            !decision.isAction() && decision.deed != Deed::Rest && decision.deed != Deed::Board)
            add(decision.piece, decision.tick);
    if (end.made + 1 >= old.decisions.size())
        add(old.wins ? trial.finish() : old.blocker, old.wins ? old.length() : old.endTick);
    return moves;
}

/// A round trip of a moving platform in sight, or a part of that of a lantern or of a ghost's life.
Tick longestUsefulWait(const World& world, const State& state)
{
    constexpr Tick kLongest = 30 * kTicksPerSecond;
    Tick longest =
        world.lanterns().empty() && world.pieceOf(Actor::Light) == kNoPiece ? 0 : tuning::kGhostStandTicks;
    const Box sight = world.body(state, state.active).grown(kScreenTilesWide / 2 * kUnitsPerTile);
    for (const Path& path : world.paths())
        if (path.pace > 0 && world.piece(path.piece).box.swept(path.travel).overlaps(sight))
            longest = std::max(longest,
                               static_cast<Tick>(std::min<std::int64_t>(kLongest, 2 * path.leg / path.pace)));
    return longest;
}

/// Whether an attempt has fallen into the pit in which it was hurt, and is stuck there beside the harm.
bool isStuckInItsPit(const Trial& trial, const PlayedPlan& played)
{
    const OldRun& old = trial.old();
    const Cursor& end = played.end;
    const Leg& leg = played.plan[end.leg];
    const ActorState& actor = end.state.actor(end.state.active);
    return end.fault == Fault::Stuck && leg.until == Until::Hurt && leg.to == old.endTick &&
           leg.keys.direction() != 0 && trial.hasOnlyItsEndLeft(end) && actor.grounded &&
           actor.feet.y > old.placeAt(old.lastGround).y + kUnitsPerTile &&
           actor.feet.y >= old.placeAt(old.endTick - 1).y;
}

class RepairList {
public:
    RepairList(const Trial& trial, const PlayedPlan& played) : m_trial(trial), m_played(played) {}

    void addShifts(std::size_t leg, int ticks, int size)
    {
        const Leg& old = m_played.plan[leg];
        if (old.until == Until::Place)
            addMove(leg, old.side * ticks * amountOfATick(m_trial, m_played, leg), size);
        if ((old.until != Until::Ticks && old.until != Until::Clock && old.until != Until::Stalled) ||
            (old.until == Until::Clock ? m_played.ticksOf(leg) : old.ticks) + ticks < 1)
            return;
        if (old.keys.has(Button::Jump) && std::abs(ticks) > kCoarse.back())
            return;
        const bool isBlind = m_trial.old().knowledge == Knowledge::Inputs;
        add({Kind::Shift, leg, ticks}, size);
        if (old.until == Until::Clock || (isBlind && old.keys.direction() != 0))
            add({Kind::Onward, leg, ticks}, size);
    }

    void addMove(std::size_t leg, Unit dx, int size)
    {
        const Leg& old = m_played.plan[leg];
        const State& start = m_played.starts[leg].state;
        // A place behind the leg's start is no nearer for being further behind.
        if (old.until != Until::Place)
            return;
        if (old.side * (old.x + dx - start.actor(start.active).feet.x) > -kUnitsPerTile / 2)
            add({Kind::Shift, leg, dx}, size);
        add({Kind::Onward, leg, dx}, size);
    }

    void addNewLegs(std::size_t leg)
    {
        const Leg& old = m_played.plan[leg];
        const State& start = m_played.starts[leg].state;
        if (old.until == Until::Place || old.until == Until::Stalled)
            add({Kind::Timed, leg}, 0);
        const bool runsToAWall = m_trial.old().knowledge != Knowledge::Inputs && old.keys.direction() != 0 &&
                                 !isPinned(old) && !isTap(old) && !old.keys.has(Button::Jump) &&
                                 (old.until == Until::Stalled ||
                                  (leg + 1 < m_played.plan.size() && isPinned(m_played.plan[leg + 1])));
        for (int quarters = 0; runsToAWall && quarters <= 12; ++quarters)
            add({Kind::Halt, leg, quarters * kUnitsPerTile / 4}, 5 + quarters);
        if (start.actor(start.active).grounded) {
            for (const int ticks : kPauses)
                add({Kind::Pause, leg, ticks}, ticks / 4);
            for (const int ticks : kLeaps)
                if (old.keys.direction() != 0 && !old.keys.has(Button::Jump))
                    add({Kind::Leap, leg, ticks}, 20);
            for (const int ticks : kWalks)
                for (const int side : {1, -1})
                    add({Kind::Walk, leg, side * ticks}, 10 + ticks);
        }
        const Tick moving =
            m_played.ticksOf(leg) - (leg == m_played.end.leg ? std::max(0, m_played.end.stopped - 4) : 0);
        const int stride = std::max(kHopStride, moving / 150);
        for (Tick at = moving; at > 0 && !old.keys.has(Button::Jump); at -= stride)
            add({Kind::Hop, leg, at}, 20 + std::abs(moving - at - 12) / 8);
    }

    /// It turns when it has pushed for as long as it did. That keeps the whole attempt, so it is tried first.
    void addTurn()
    {
        const Cursor& end = m_played.end;
        const Tick tooLong = std::max(0, end.stopped - m_played.plan[end.leg].longestStop);
        add({Kind::Turn, end.leg, std::max(1, m_played.ticksOf(end.leg) - tooLong)}, -kWidestRun);
    }

    /// A floor that the old run had is gone, so a jump from its edge is tried first.
    void addHopsBefore(std::size_t leg, Tick slip)
    {
        for (const int early : kBeforeAnEdge)
            if (slip > early)
                add({Kind::Hop, leg, slip - early}, -kWidestRun);
    }

    std::vector<Repair> sorted()
    {
        stableSort(m_repairs, {}, &std::pair<int, Repair>::first);
        std::vector<Repair> repairs;
        repairs.reserve(m_repairs.size());
        for (const auto& [size, repair] : m_repairs)
            repairs.push_back(repair);
        return repairs;
    }

private:
    void add(const Repair& repair, int size) { m_repairs.emplace_back(size, repair); }

    const Trial& m_trial;
    const PlayedPlan& m_played;
    std::vector<std::pair<int, Repair>> m_repairs;
};

/// With no places to fall back on, the next run that is long enough makes up for a changed one.
void makeUpFor(Plan& plan, std::size_t leg, Tick ticks)
{
    const int direction = plan[leg].keys.direction();
    for (Leg& later : std::span{plan}.subspan(leg + 1)) {
        const Tick change = -ticks * direction * later.keys.direction();
        if (change != 0 && !isTap(later) && !later.keys.has(Button::Jump) && later.ticks + change > 0) {
            later.ticks += change;
            return;
        }
    }
}

void halt(const OldRun& run, Plan& plan, const Repair& repair)
{
    const auto first = plan.begin() + static_cast<std::ptrdiff_t>(repair.leg);
    for (auto later = first + 1; later != plan.end() && isPinned(*later) && later->until != Until::Won;
         ++later) {
        later->keys = later->keys.without({Button::Left, Button::Right});
        later->until = Until::Ticks;
        later->ticks = later->to - later->from;
    }
    const Leg wait{.ticks = std::max(kPauses[1], first->until == Until::Stalled ? first->ticks : 0),
                   .from = first->to,
                   .to = first->to};
    first->until = Until::Place;
    first->actor = run.at(first->to).active;
    first->side = first->keys.direction();
    first->x = run.placeAt(first->to).x - first->side * repair.amount;
    plan.insert(first + 1, wait);
}

void shift(Plan& plan, const PlayedPlan& played, const Repair& repair)
{
    Leg& leg = plan[repair.leg];
    const std::span<Leg> moved =
        std::span{plan}.subspan(repair.leg, repair.kind == Kind::Onward ? std::dynamic_extent : 1);
    if (leg.until == Until::Place) {
        for (Leg& one : moved)
            one.x += repair.amount;
    } else if (leg.until == Until::Clock) {
        const Cursor& after = played.after(repair.leg);
        const Tick change = after.ticks - (leg.sinceCast ? after.lastCast : 0) + repair.amount - leg.clock;
        leg.ticks = played.ticksOf(repair.leg) + repair.amount;
        for (Leg& one : moved)
            one.clock += &one == &leg || !one.sinceCast ? change : 0;
    } else {
        leg.ticks += repair.amount;
    }
}

} // namespace

int amountOfATick(const Trial& trial, const PlayedPlan& played, std::size_t leg)
{
    const Leg& old = played.plan[leg];
    // A rider is slower, and its place is shifted more finely.
    return old.until != Until::Place
               ? 1
               : trial.world().tuningOf(old.actor).run / (old.keys.direction() == 0 ? 2 : 1);
}

std::vector<Repair> repairsOf(const Trial& trial, const PlayedPlan& played, std::size_t round)
{
    const auto [nearest, furthest, sizes] = kRounds[round];
    RepairList list{trial, played};
    if (played.end.fault == Fault::TooSlow && round == 0) {
        for (std::size_t leg = 0; leg < played.starts.size(); ++leg)
            for (const Tick most :
                 {played.ticksOf(leg) - 1, played.ticksOf(leg) / 2, played.ticksOf(leg) / 4})
                if (played.plan[leg].isWait() && most > 0)
                    list.addShifts(leg, -std::min(most, played.end.miss), -played.ticksOf(leg));
        return list.sorted();
    }

    if (round == 0 && isStuckInItsPit(trial, played))
        list.addTurn();
    if (round == 0 && played.end.slip)
        list.addHopsBefore(played.end.slip->first, played.end.slip->second);

    const std::vector<Unit> moves = likelyMoves(trial, played.end);
    const Tick longestWait = longestUsefulWait(
        trial.world(), played.starts[std::min(played.end.lastGoodLeg, played.end.leg)].state);
    const std::vector<std::size_t> legs = legsToBlame(trial, played);
    for (std::size_t back = nearest; back < std::min(furthest, legs.size()); ++back) {
        const std::size_t leg = legs[back];
        const auto bothWays = [&](int ticks) {
            list.addShifts(leg, ticks, ticks);
            list.addShifts(leg, -ticks, ticks);
        };
        if (sizes == RepairSizes::Coarse) {
            for (int size = -static_cast<int>(moves.size()); const Unit move : moves)
                list.addMove(leg, move, size++);
            std::ranges::for_each(kCoarse, bothWays);
        }
        for (int ticks = 1; sizes == RepairSizes::Fine && ticks < kCoarse.back(); ++ticks)
            if (!std::ranges::binary_search(kCoarse, ticks))
                bothWays(ticks);
        const bool isWait = played.plan[leg].isWait();
        const int widest = isWait                       ? (sizes == RepairSizes::LongWaits ? longestWait : 0)
                           : sizes == RepairSizes::Wide ? kWidestRun
                                                        : 0;
        for (int ticks = kCoarse.back() + kWideStride; ticks <= widest; ticks += kWideStride + ticks / 40)
            bothWays(ticks);
        if (sizes == RepairSizes::NewLegs)
            list.addNewLegs(leg);
    }
    return list.sorted();
}

Plan repaired(const Trial& trial, const PlayedPlan& played, const Repair& repair)
{
    Plan plan = played.plan;
    const Leg old = plan[repair.leg];
    const auto insert = [&](Input keys, Tick ticks, bool needsGround = false) {
        plan.insert(
            plan.begin() + static_cast<std::ptrdiff_t>(repair.leg),
            {.keys = keys, .needsGround = needsGround, .ticks = ticks, .from = old.from, .to = old.from});
    };
    switch (repair.kind) {
    case Kind::Shift:
        if (trial.old().knowledge == Knowledge::Inputs)
            makeUpFor(plan, repair.leg, repair.amount);
        [[fallthrough]];
    case Kind::Onward:
        shift(plan, played, repair);
        break;
    case Kind::Timed:
        plan[repair.leg].until = Until::Ticks;
        plan[repair.leg].ticks = std::max(1, old.to - old.from);
        break;
    case Kind::Pause:
        insert({}, repair.amount);
        break;
    case Kind::Walk:
        insert({repair.amount > 0 ? Button::Right : Button::Left}, std::abs(repair.amount));
        break;
    case Kind::Leap:
        insert({Button::Jump}, repair.amount);
        insert({}, 1, true);
        break;
    case Kind::Halt:
        halt(trial.old(), plan, repair);
        break;
    case Kind::Turn:
        plan[repair.leg].keys = Input{old.keys.direction() > 0 ? Button::Left : Button::Right};
        insert(old.keys, repair.amount, true);
        break;
    case Kind::Hop:
        if (old.until == Until::Ticks)
            plan[repair.leg].ticks = std::max(1, old.ticks - repair.amount);
        insert(old.keys.with({Button::Jump}),
               std::max(1, trial.world().tuningOf(played.after(repair.leg).state.active).riseTicks()));
        insert(old.keys, repair.amount, true);
        break;
    }
    return plan;
}

} // namespace weaver::refit
