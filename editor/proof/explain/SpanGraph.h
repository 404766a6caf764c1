#pragma once

#include "editor/proof/reach/ReachModel.h"

namespace weaver::proof {

using SpanIndex = std::uint32_t;
using StandIndex = std::uint32_t;
constexpr SpanIndex kNoSpan = std::numeric_limits<SpanIndex>::max();
constexpr StandIndex kNoStand = std::numeric_limits<StandIndex>::max();

/// A place to stand within one span: a floor, or a moving platform on its path.
struct Stand {
    SpanIndex span = kNoSpan;
    CellIndex cell = kNoCell;
    /// The highest and the lowest row of the feet. They differ only on a moving platform.
    Unit high = 0;
    Unit low = 0;
    PieceIndex ride = kNoPiece;
    /// The columns of the whole stretch of floor that it is part of.
    Unit left = 0;
    Unit right = 0;
    /// It is a scrap of floor beside spikes, as at the bottom of a pit. No designer means it to be used.
    bool isDeadly = false;
};

/// A straight line through solids or spikes, from the last free place of the feet to the next.
struct Tunnel {
    SpanIndex to = kNoSpan;
    Point in;
    Point out;
    /// What is in the way. It is looked up only for a level tunnel.
    PieceIndex barrier = kNoPiece;
};

/// Cells of one slab, one above the other, with no solid, spikes or ledge between them.
struct Span {
    Box box;
    CellIndex firstCell = 0;
    CellIndex endCell = 0;
    StandIndex firstStand = 0;
    StandIndex endStand = 0;
    /// The door that fills it while it is shut, or kNoPiece.
    PieceIndex door = kNoPiece;
    /// Whether the actor can go on into the span before it, and into the one after it.
    bool opensAbove = false;
    bool opensBelow = false;
    std::vector<SpanIndex> beside;
    std::vector<Tunnel> tunnels;
};

/// One actor's ConfigSpace, made coarse for finding obstacles: its spans of open air, the places to stand in
/// them, and the tunnels that would join them. No verdict rests on it. The model must outlive it.
class SpanGraph {
public:
    SpanGraph(const ReachModel& model, Actor actor);

    const ReachModel& model() const { return *m_model; }
    const World& world() const { return m_model->world(); }
    const ConfigSpace& space() const { return *m_space; }
    Actor actor() const { return m_space->actor(); }
    std::span<const Span> spans() const { return m_spans; }
    std::span<const Stand> stands() const { return m_stands; }

    /// kNoSpan in a solid, in spikes and outside the level.
    SpanIndex spanAt(Point feet) const { return m_spanOf[m_space->cellAt(feet)]; }
    /// The stand that these feet are on, or would fall straight down to. May be kNoStand.
    StandIndex standUnder(Point feet) const;
    /// The first solid that the body meets from one place to the other; or else the first spikes or ledge.
    PieceIndex barrierBetween(Point from, Point to) const;

private:
    /// What is sure to hurt there, or kNoPiece.
    PieceIndex hazardOn(const Cell& cell) const;
    void addSpans();
    void addRides(SpanIndex index);
    void link(SpanIndex index);
    /// None if it leaves the level.
    std::optional<Tunnel> dig(Point from, int side) const;
    void addTunnels(const Stand& stand);
    void measureStretches();
    bool isDeadly(const Stand& stand) const;

    const ReachModel* m_model;
    const ConfigSpace* m_space;
    std::vector<Span> m_spans;
    std::vector<Stand> m_stands;
    /// By cell.
    std::vector<SpanIndex> m_spanOf;
};

} // namespace weaver::proof
