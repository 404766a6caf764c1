// The part of ReachableSet that follows the order in which things are taken.

#include "editor/proof/reach/ReachableSet.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// It gives up once the `copyCost` of its copies adds up to this.
constexpr std::int64_t kMostOrderWeight = 1'000'000;

/// A reachable set, with the count of the one-way pickups that led to it, and the last of them.
struct Order {
    ReachableSet reached;
    int length = 0;
    PieceIndex last = kNoPiece;
};

/// Adds the sets that between them hold all that can follow the next thing taken or unlocked. Returns false
/// if it cannot finish.
bool addNextOrders(Order order, std::vector<Order>& open, Budget& budget, std::int64_t& weight)
{
    ReachableSet& reached = order.reached;
    const std::size_t known = open.size();
    for (const PieceIndex piece : reached.untaken()) {
        // A ghost may press a latch wherever the actors are by then.
        const std::uint8_t takers = (reached.touchers(piece) & kGhostBit) != 0 ? 0 : reached.touchers(piece);
        bool costsNothing = true;
        for (const Actor actor : kAllActors) {
            if ((takers & bitOf(actor)) == 0)
                continue;
            weight += reached.copyCost();
            open.push_back({reached, order.length + 1, piece});
            ReachableSet& next = open.back().reached;
            next.take(piece);
            next.restartAt(actor, piece);
            if (weight > kMostOrderWeight || !budget.spend(reached.copyCost() / 4) ||
                !next.expand(budget, false))
                return false;
            costsNothing = costsNothing && next.standsWherever(reached, actor);
        }
        if (costsNothing) {
            // Taking it and staying anywhere holds every other order too.
            open.erase(open.begin() + static_cast<std::ptrdiff_t>(known), open.end());
            reached.take(piece);
            open.push_back(std::move(order));
            return true;
        }
    }
    for (const std::uint32_t door : reached.keyChoices()) {
        if (weight += reached.copyCost(); weight > kMostOrderWeight)
            return false;
        open.push_back(order);
        open.back().reached.open(door);
    }
    return true;
}

} // namespace

std::vector<PieceIndex> ReachableSet::untaken() const
{
    const Wiring& wiring = m_model->world().wiring();
    const BitRange shards = m_model->problem().task().allShards ? wiring.shards : BitRange{};
    std::vector<PieceIndex> pieces;
    for (const BitRange range : {wiring.keys, wiring.lastingTriggers, shards})
        for (std::uint32_t flag = range.first; flag < range.end; ++flag)
            if (m_flagTouchers[flag] != 0 && !m_from.flags.test(flag))
                pieces.push_back(wiring.owners[flag]);
    return pieces;
}

void ReachableSet::take(PieceIndex piece)
{
    const Piece& taken = m_model->world().piece(piece);
    const bool wasSet = mayBeSet(taken.flag);
    m_from.flags.set(taken.flag);
    noteChange(taken, wasSet);
}

void ReachableSet::restartAt(Actor actor, PieceIndex piece)
{
    const World& world = m_model->world();
    const ConfigSpace& space = m_model->space(actor);
    const Box there = feetOverlapping(world, world.piece(piece).box, actor);
    ActorReach& own = m_actors[indexOf(actor)];
    for (const ActorReach::Kept& kept : own.kept)
        if (space.cell(kept.states.cell).box.overlaps(there))
            own.pending.push_back(kept.states);
    own.kept.clear();
    own.waiting.clear();
    // A ghost may have carried it to the piece in spikes. No set is kept there, and only a respawn follows.
    own.mayBeHurt = std::ranges::any_of(own.escapes, [&](const auto& escape) {
        return space.cell(escape.first).deadly && space.cell(escape.first).box.overlaps(there);
    });
    std::ranges::fill(own.first, ActorReach::Lists{});
    std::ranges::fill(own.highest, kFarOut);
    std::ranges::fill(own.stood, 0);
    std::ranges::fill(own.ridden, Box{});
    own.escapes.clear();

    // Any checkpoint that it may have touched may be the respawn point, and any door that may be open stays
    // so.
    const auto others = static_cast<std::uint8_t>(~bitOf(actor));
    m_newRespawns = {m_from.checkpoint};
    for (PieceIndex index = 0; index < m_touchers.size(); ++index)
        if (world.piece(index).type != EntityType::Checkpoint)
            m_touchers[index] &= others;
        else if (m_touchers[index] != 0)
            m_newRespawns.push_back(index);
    for (std::uint8_t& touchers : m_flagTouchers)
        touchers &= others;
}

bool ReachableSet::standsWherever(const ReachableSet& other, Actor actor) const
{
    return std::ranges::equal(m_actors[indexOf(actor)].stood, other.m_actors[indexOf(actor)].stood,
                              std::greater_equal{});
}

std::optional<PieceIndex> refuteEveryOrder(ReachableSet reached, Budget& budget)
{
    reached.keepOrder();
    std::vector<Order> open;
    open.push_back({std::move(reached)});
    std::pair longest{0, kNoPiece};
    for (std::int64_t weight = 0; !open.empty();) {
        Order next = std::move(open.back());
        open.pop_back();
        longest = std::max(longest, {next.length, next.last});
        if (!next.reached.expand(budget, true) || next.reached.mayWin() ||
            !addNextOrders(std::move(next), open, budget, weight))
            return std::nullopt;
    }
    return longest.second;
}

} // namespace weaver::proof
