// The part of Flood that follows the order in which things are taken.

#include "editor/proof/reach/Flood.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// Past this weight of copies it gives up.
constexpr std::int64_t kMostOrderWeight = 1'000'000;

/// A flood, and the things taken on the way to it from which there may be no way back.
struct Order {
    Flood flood;
    int length = 0;
    PieceIndex last = kNoPiece;
};

/// Adds the floods that between them hold all that can follow the next thing taken or unlocked. Returns false
/// if it cannot finish.
bool addSuccessors(Order order, std::vector<Order>& open, Budget& budget, std::int64_t& weight)
{
    Flood& flood = order.flood;
    const std::size_t known = open.size();
    for (const PieceIndex piece : flood.untaken()) {
        // A ghost may press a latch wherever the actors are by then.
        const std::uint8_t takers = (flood.touchers(piece) & kGhostBit) != 0 ? 0 : flood.touchers(piece);
        bool costsNothing = true;
        for (const Actor actor : kAllActors) {
            if ((takers & bitOf(actor)) == 0)
                continue;
            weight += flood.weight();
            open.push_back({flood, order.length + 1, piece});
            Flood& next = open.back().flood;
            next.take(piece);
            next.restartAt(actor, piece);
            if (weight > kMostOrderWeight || !budget.spend(flood.weight() / 4) || !next.settle(budget, false))
                return false;
            costsNothing = costsNothing && next.standsWherever(flood, actor);
        }
        if (costsNothing) {
            // Taking it and staying anywhere holds every other order too.
            open.erase(open.begin() + static_cast<std::ptrdiff_t>(known), open.end());
            flood.take(piece);
            open.push_back(std::move(order));
            return true;
        }
    }
    for (const std::uint32_t door : flood.choices()) {
        if (weight += flood.weight(); weight > kMostOrderWeight)
            return false;
        open.push_back(order);
        open.back().flood.open(door);
    }
    return true;
}

} // namespace

std::vector<PieceIndex> Flood::untaken() const
{
    const Wiring& wiring = m_terrain->world().wiring();
    const BitRange shards = m_terrain->problem().task().allShards ? wiring.shards : BitRange{};
    std::vector<PieceIndex> pieces;
    for (const BitRange range : {wiring.keys, wiring.lastingTriggers, shards})
        for (std::uint32_t flag = range.first; flag < range.end; ++flag)
            if (m_flagTouchers[flag] != 0 && !m_from.flags.test(flag))
                pieces.push_back(wiring.owners[flag]);
    return pieces;
}

void Flood::take(PieceIndex piece)
{
    m_from.flags.set(m_terrain->world().piece(piece).flag);
}

void Flood::restartAt(Actor actor, PieceIndex piece)
{
    const World& world = m_terrain->world();
    const Space& space = m_terrain->space(actor);
    const Box there = feetOverlapping(world.piece(piece).box, actor);
    Front& front = m_fronts[indexOf(actor)];
    for (const Front::Kept& kept : front.kept)
        if (space.cell(kept.flight.cell).box.overlaps(there))
            front.pending.push_back(kept.flight);
    front.kept.clear();
    front.waiting.clear();
    front.mayBeHurt = false;
    std::ranges::fill(front.first, 0);
    std::ranges::fill(front.highest, kFarOut);
    std::ranges::fill(front.left, 0);

    // Any checkpoint that it may have touched may be the respawn point, and any door that may be open stays
    // so.
    const auto others = static_cast<std::uint8_t>(~bitOf(actor));
    for (PieceIndex index = 0; index < m_touchers.size(); ++index)
        if (world.piece(index).type != EntityType::Checkpoint)
            m_touchers[index] &= others;
    for (std::uint8_t& touchers : m_flagTouchers)
        touchers &= others;
    m_respawns.clear();
}

bool Flood::standsWherever(const Flood& other, Actor actor) const
{
    return std::ranges::equal(m_fronts[indexOf(actor)].left, other.m_fronts[indexOf(actor)].left,
                              std::greater_equal{});
}

std::optional<PieceIndex> failEveryOrder(Flood flood, Budget& budget)
{
    flood.keepOrder();
    std::vector<Order> open;
    open.push_back({std::move(flood)});
    std::pair longest{0, kNoPiece};
    for (std::int64_t weight = 0; !open.empty();) {
        Order next = std::move(open.back());
        open.pop_back();
        longest = std::max(longest, {next.length, next.last});
        if (!next.flood.settle(budget, true) || next.flood.mayWin() ||
            !addSuccessors(std::move(next), open, budget, weight))
            return std::nullopt;
    }
    return longest.second;
}

} // namespace weaver::proof
