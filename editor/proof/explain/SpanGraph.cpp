#include "editor/proof/explain/SpanGraph.h"

#include "shared/core/StableSort.h"
#include "shared/sim/Solids.h"

#include <algorithm>
#include <numeric>

namespace weaver::proof {
namespace {

/// The first piece that has a zone of that kind on the cell, and one of `traits` unless that is 0.
PieceIndex pieceOn(const World& world, const ConfigSpace& space, const Cell& cell, ZoneKind kind,
                   Traits traits = 0)
{
    for (const std::uint32_t index : space.zonesOn(cell))
        if (const Zone& zone = space.zone(index);
            zone.kind == kind && (traits == 0 || world.piece(zone.piece).has(traits)))
            return zone.piece;
    return kNoPiece;
}

} // namespace

SpanGraph::SpanGraph(const ReachModel& model, Actor actor)
    : m_model(&model), m_space(&model.space(actor)), m_spanOf(m_space->cells().size(), kNoSpan)
{
    addSpans();
    for (SpanIndex index = 0; index < m_spans.size(); ++index) {
        Span& span = m_spans[index];
        span.firstStand = static_cast<StandIndex>(m_stands.size());
        for (CellIndex at = span.firstCell; at < span.endCell; ++at)
            if (const Cell& cell = m_space->cell(at); cell.floor)
                m_stands.push_back({index, at, cell.floorRow(), cell.floorRow()});
        addRides(index);
        span.endStand = static_cast<StandIndex>(m_stands.size());
        link(index);
    }
    measureStretches();
    for (const Stand& stand : m_stands)
        addTunnels(stand);
}

PieceIndex SpanGraph::hazardOn(const Cell& cell) const
{
    // The analysis lets an actor through spikes into which it may be put. A designer does not count on that.
    for (const std::uint32_t index : m_space->zonesOn(cell)) {
        const Zone& zone = m_space->zone(index);
        const Piece& piece = world().piece(zone.piece);
        if (zone.kind == ZoneKind::Deadly ||
            (zone.kind == ZoneKind::Danger && m_model->capability(piece) == Capability::Hurts &&
             piece.existsIn(Realm::Normal) && piece.existsIn(Realm::Mirror)))
            return zone.piece;
    }
    return kNoPiece;
}

void SpanGraph::addSpans()
{
    for (CellIndex index = 0; index < m_spanOf.size(); ++index) {
        const Cell& cell = m_space->cell(index);
        if (cell.wall || cell.left == kNoCell || cell.right == kNoCell ||
            cell.box.top >= m_space->fallenRow() || (cell.dangerous && hazardOn(cell) != kNoPiece))
            continue;
        const PieceIndex door =
            cell.gated ? pieceOn(world(), *m_space, cell, ZoneKind::Solid, trait::kOpens) : kNoPiece;
        const bool opensAbove = cell.box.top > -kFarOut && m_spanOf[index - 1] != kNoSpan;
        const bool fallsIn = opensAbove && !m_space->cell(index - 1).sealed;
        if (!fallsIn || m_spans.back().door != door) {
            if (fallsIn)
                m_spans.back().opensBelow = true;
            m_spans.push_back({.box = cell.box, .firstCell = index, .door = door, .opensAbove = opensAbove});
        }
        m_spans.back().box.bottom = std::min(cell.box.bottom, m_space->fallenRow());
        m_spans.back().endCell = index + 1;
        m_spanOf[index] = static_cast<SpanIndex>(m_spans.size() - 1);
    }
}

void SpanGraph::addRides(SpanIndex index)
{
    const Span& span = m_spans[index];
    for (CellIndex at = span.firstCell; at < span.endCell; ++at) {
        const Cell& cell = m_space->cell(at);
        if (!cell.swept)
            continue;
        for (const std::uint32_t zone : m_space->zonesOn(cell)) {
            if (m_space->zone(zone).kind != ZoneKind::Sweep)
                continue;
            // The rows of its top while it passes under this slab.
            const PieceIndex ride = m_space->zone(zone).piece;
            const Piece& piece = world().piece(ride);
            const Point travel = world().paths()[piece.row].travel;
            const Box feet = feetOverlapping(world(), piece.box, actor());
            const auto rowAfter = [&](Unit across, Unit ifUpright) {
                const Unit way = std::clamp(across, std::min(0, travel.x), std::max(0, travel.x));
                return piece.box.top + (travel.x == 0
                                            ? ifUpright
                                            : static_cast<Unit>(std::int64_t{travel.y} * way / travel.x));
            };
            const Unit first = rowAfter(span.box.left - feet.right, 0);
            const Unit last = rowAfter(span.box.right - feet.left, travel.y);
            const Unit high = std::max(std::min(first, last), span.box.top);
            const Unit low = std::min(std::max(first, last), span.box.bottom - 1);
            if (high <= low && cell.box.top <= high && high < cell.box.bottom)
                m_stands.push_back({index, at, high, low, ride});
        }
    }
}

void SpanGraph::link(SpanIndex index)
{
    Span& span = m_spans[index];
    const Cell& top = m_space->cell(span.firstCell);
    for (CellIndex at : {top.left, top.right})
        for (bool more = true; more; more = m_space->cell(at++).box.bottom < span.box.bottom)
            if (m_spanOf[at] != kNoSpan && (span.beside.empty() || span.beside.back() != m_spanOf[at]))
                span.beside.push_back(m_spanOf[at]);

    if (span.opensBelow || index + 1 == m_spans.size() || m_spans[index + 1].box.left != span.box.left)
        return;
    Span& below = m_spans[index + 1];
    const Point roof{span.box.centre().x, below.box.top};
    const Point floor{roof.x, span.box.bottom - 1};
    span.tunnels.push_back({index + 1, floor, roof});
    if (!below.opensAbove)
        below.tunnels.push_back({index, roof, floor});
}

std::optional<Tunnel> SpanGraph::dig(Point from, int side) const
{
    constexpr int kMostSlabs = 64;
    Point at{from.x + side, from.y};
    for (int slab = 0; slab < kMostSlabs; ++slab) {
        const CellIndex index = m_space->cellAt(at);
        const Cell& cell = m_space->cell(index);
        if (m_spanOf[index] != kNoSpan)
            return slab == 0 ? std::nullopt
                             : std::optional{Tunnel{m_spanOf[index], from, at, barrierBetween(from, at)}};
        if (cell.left == kNoCell || cell.right == kNoCell)
            break;
        at.x = side < 0 ? cell.box.left - 1 : cell.box.right;
    }
    return std::nullopt;
}

void SpanGraph::addTunnels(const Stand& stand)
{
    for (const int side : {-1, 1}) {
        const Unit end = side < 0 ? stand.left : stand.right - 1;
        const Box& slab = m_spans[stand.span].box;
        if (end < slab.left || end >= slab.right)
            continue;
        if (const std::optional<Tunnel> tunnel = dig({end, stand.high}, side)) {
            m_spans[stand.span].tunnels.push_back(*tunnel);
            m_spans[tunnel->to].tunnels.push_back(
                {stand.span, tunnel->out, tunnel->in, barrierBetween(tunnel->out, tunnel->in)});
        }
    }
}

void SpanGraph::measureStretches()
{
    std::vector<StandIndex> order(m_stands.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rowOf = [&](StandIndex index) {
        return std::pair{m_stands[index].ride, m_stands[index].high};
    };
    stableSort(order, {}, rowOf);
    const auto slabOf = [&](StandIndex index) -> const Box& { return m_spans[m_stands[index].span].box; };
    const StandIndex start = standUnder(m_model->problem().start().actor(actor()).feet);

    // The stretches that hold neither the start nor anything to touch.
    std::vector<std::span<const StandIndex>> bare;
    for (std::size_t first = 0, end = 1; first < order.size(); first = end++) {
        while (end < order.size() && rowOf(order[end]) == rowOf(order[first]) &&
               slabOf(order[end]).left == slabOf(order[end - 1]).right)
            ++end;
        const auto stretch = std::span{order}.subspan(first, end - first);
        bool isBare = true;
        for (const StandIndex index : stretch) {
            Stand& stand = m_stands[index];
            stand.left = slabOf(stretch.front()).left;
            stand.right = slabOf(stretch.back()).right;
            isBare = isBare && index != start && stand.ride == kNoPiece &&
                     pieceOn(world(), *m_space, m_space->cell(stand.cell), ZoneKind::Touch) == kNoPiece;
        }
        if (isBare)
            bare.emplace_back(stretch);
    }
    for (const auto stretch : bare)
        if (isDeadly(m_stands[stretch.front()]))
            for (const StandIndex index : stretch)
                m_stands[index].isDeadly = true;
}

bool SpanGraph::isDeadly(const Stand& stand) const
{
    constexpr Unit kWidestSliver = kUnitsPerTile * 2 / 5;
    constexpr Unit kWidestPitBottom = 4 * kUnitsPerTile;
    if (stand.right - stand.left > kWidestPitBottom)
        return false;
    const auto endAt = [&](int side) { return Point{side < 0 ? stand.left : stand.right - 1, stand.high}; };
    const auto past = [&](int side) -> const Cell& {
        return m_space->cell(m_space->cellAt(endAt(side) + Point{side, 0}));
    };
    return std::ranges::any_of(std::array{-1, 1}, [&](int side) {
        if (hazardOn(past(side)) == kNoPiece)
            return false;
        if (stand.right - stand.left <= kWidestSliver)
            return true;
        // Between spikes and a wall it is the bottom of a pit, unless a proper floor leads up to the spikes.
        if (!past(-side).wall)
            return false;
        const std::optional<Tunnel> tunnel = dig(endAt(side), side);
        const StandIndex other =
            tunnel && tunnel->barrier != kNoPiece && !world().piece(tunnel->barrier).has(trait::kSolid)
                ? standUnder(tunnel->out)
                : kNoStand;
        return other == kNoStand || m_stands[other].right - m_stands[other].left <= 2 * kUnitsPerTile;
    });
}

StandIndex SpanGraph::standUnder(Point feet) const
{
    for (SpanIndex index = spanAt(feet); index != kNoSpan;
         index = m_spans[index].opensBelow ? index + 1 : kNoSpan) {
        StandIndex found = kNoStand;
        for (StandIndex at = m_spans[index].firstStand; at < m_spans[index].endStand; ++at)
            if (m_stands[at].low + 1 >= feet.y &&
                (found == kNoStand || m_stands[at].low < m_stands[found].low))
                found = at;
        if (found != kNoStand)
            return found;
    }
    return kNoStand;
}

PieceIndex SpanGraph::barrierBetween(Point from, Point to) const
{
    const Box body = world().tuningOf(actor()).bodyAt(from);
    const Box swept = body.swept(to - from);
    // Solids first, then the nearest, then the smallest.
    std::optional<std::tuple<bool, Unit, std::int64_t, PieceIndex>> best;
    world().spatialIndex().forEachIn(swept, [&](PieceIndex index) {
        const Piece& piece = world().piece(index);
        const Box& box = piece.box;
        const bool isSolid = piece.has(solidityFor(actor()));
        const bool isLid = piece.has(trait::kLedge) && from.y <= box.top && box.top < to.y;
        if (!box.overlaps(swept) || piece.has(trait::kMoves | trait::kOpens | trait::kCrumbles) ||
            !(isSolid || isLid || m_model->capability(piece) == Capability::Hurts))
            return;
        const Unit away = std::max(
            {0, box.left - body.right, body.left - box.right, box.top - body.bottom, body.top - box.bottom});
        const std::tuple rank{!isSolid, away, std::int64_t{box.width()} * box.height(), index};
        best = best ? std::min(*best, rank) : rank;
    });
    if (best)
        return std::get<PieceIndex>(*best);
    const Point next = from + Point{sign(to.x - from.x), sign(to.y - from.y)};
    return hazardOn(m_space->cell(m_space->cellAt(next)));
}

} // namespace weaver::proof
