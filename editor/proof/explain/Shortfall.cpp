#include "editor/proof/explain/Shortfall.h"

#include "shared/sim/Cover.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// Tells the kinds of failed jump apart, and measures each between the edges that a designer sees.
class JumpJudge {
public:
    JumpJudge(const SpanGraph& graph, const Hop& hop, PieceIndex target)
        : m_graph(graph),
          m_world(graph.world()),
          m_arc(graph.space().arc()),
          m_body(m_world.tuningOf(graph.actor())),
          m_hop(hop),
          m_target(target),
          m_takeOff(floorOf(hop.takeOff, hop.from)),
          m_landing(floorOf(hop.landing, hop.to)),
          m_from(onto(m_takeOff, hop.from)),
          m_to(onto(hop.landing == kNoStand && touchesTarget() ? target : m_landing, hop.to)),
          m_up(hop.from.y - hop.to.y),
          m_across(std::abs(hop.to.x - hop.from.x)),
          m_range(longestJump(m_arc, std::min(m_up, m_arc.rise()), hop.hasGrace))
    {
    }

    Obstacle run()
    {
        using enum ObstacleKind;
        if (const Unit height = m_hop.from.y - m_hop.worst.y;
            m_hop.tooHigh > 0 && height > std::max(m_up, m_arc.rise())) {
            m_to = m_hop.worst;
            return wall(m_graph.barrierBetween(m_to, m_to + Point{0, 1}), height);
        }
        if (m_up > m_arc.rise())
            return tooHigh();
        if (const std::optional<Obstacle> bed = bedOfSpikes())
            return *bed;
        if (m_across > m_range)
            return measured(Gap, m_landing, gap(), m_across - m_range);
        return subtle();
    }

private:
    PieceIndex floorOf(StandIndex index, Point feet) const
    {
        if (index == kNoStand || m_graph.stands()[index].ride != kNoPiece)
            return index == kNoStand ? kNoPiece : m_graph.stands()[index].ride;
        const Box sole = Box::standingAt(feet + Point{0, 1}, m_body.width, 1);
        std::pair best{0, kNoPiece};
        m_world.spatialIndex().forEachIn(sole, [&](PieceIndex near) {
            const Piece& piece = m_world.piece(near);
            if (piece.has(trait::kSolid | trait::kLedge) && !piece.has(trait::kMoves) &&
                piece.box.overlaps(sole))
                best = std::min(
                    best,
                    {std::max(piece.box.left, sole.left) - std::min(piece.box.right, sole.right), near});
        });
        return best.second;
    }

    /// False if it ends where a throw would hit the target.
    bool touchesTarget() const
    {
        return m_body.bodyAt(m_hop.to).grown(1).overlaps(m_world.piece(m_target).box);
    }

    /// Feet may hang over an edge. This is the nearest column of the piece itself.
    Point onto(PieceIndex piece, Point feet) const
    {
        if (piece == kNoPiece)
            return feet;
        const Box box = coverOf(m_world.piece(piece), m_world.paths());
        return {std::clamp(feet.x, box.left, box.right), feet.y};
    }

    Unit gap() const { return std::abs(m_to.x - m_from.x); }

    Obstacle plain(ObstacleKind kind, PieceIndex blocker) const
    {
        const Box& target = m_world.piece(m_target).box;
        const bool isUnderTarget = m_landing != kNoPiece &&
                                   m_world.piece(m_landing).box.top == target.bottom &&
                                   m_world.piece(m_landing).box.sharesColumns(target);
        return {.kind = kind,
                .target = m_target,
                .actors = bitOf(m_graph.actor()),
                .blocker = blocker,
                .from = pointAt(m_from),
                .to = pointAt(m_to),
                .isOnTheWay = blocker == m_landing && m_hop.landing != kNoStand && !isUnderTarget &&
                              kind != ObstacleKind::Wall && kind != ObstacleKind::ShadowWall,
                .takeOff = m_takeOff};
    }

    Obstacle measured(ObstacleKind kind, PieceIndex blocker, Unit needed, Unit miss) const
    {
        Obstacle obstacle = plain(kind, blocker);
        obstacle.needed = needed;
        obstacle.possible = std::max(0, needed - miss);
        return obstacle;
    }

    bool isOfType(PieceIndex piece, EntityType type) const
    {
        return piece != kNoPiece && m_world.piece(piece).type == type;
    }

    Obstacle wall(PieceIndex piece, Unit height) const
    {
        if (isOfType(piece, EntityType::Spikes))
            return plain(ObstacleKind::Spikes, piece);
        return measured(isOfType(piece, EntityType::ShadowWall) ? ObstacleKind::ShadowWall
                                                                : ObstacleKind::Wall,
                        piece, height, height - m_arc.rise());
    }

    /// Whether the landing is only the top of a thin wall, with open air behind it .
    bool isTopOfAWall() const
    {
        const Stand& top = m_graph.stands()[m_hop.landing];
        const Unit behind = m_hop.to.x > m_hop.from.x ? top.right : top.left - 1;
        const Box& target = m_world.piece(m_target).box;
        const bool isAStepToTarget =
            target.bottom <= top.high && target.grown(8 * kUnitsPerTile).overlaps(pointAt(m_hop.to));
        const Unit middle = m_hop.to.y + m_up / 2;
        return top.ride == kNoPiece && top.right - top.left <= 2 * kUnitsPerTile + m_body.width &&
               !isAStepToTarget && m_graph.spanAt({m_hop.to.x, middle}) == kNoSpan &&
               m_graph.spanAt({behind, middle}) != kNoSpan &&
               m_graph.spanAt({behind, middle}) == m_graph.spanAt({behind, top.high});
    }

    Obstacle tooHigh()
    {
        const Unit miss = m_up - m_arc.rise();
        Unit height = m_up;
        if (m_hop.landing != kNoStand && m_across <= m_range && isTopOfAWall())
            return wall(m_landing, m_up);
        if (m_hop.landing == kNoStand) {
            m_to.y = m_world.piece(m_target).box.bottom;
            height = m_from.y - m_to.y;
        }
        const ObstacleKind kind =
            m_hop.landing == kNoStand ? ObstacleKind::HighTarget : ObstacleKind::HighFloor;
        if (m_across <= m_range)
            return measured(kind, m_landing, height, miss);
        // It is too far as well. The larger miss comes first.
        Obstacle high = measured(kind, m_landing, height, miss);
        Obstacle far = measured(ObstacleKind::Gap, m_landing, gap(), m_across - m_range);
        high.also = {far.needed, far.possible};
        far.also = {high.needed, high.possible};
        return m_across - m_range > miss ? far : high;
    }

    /// The spikes in the area, the nearest to the take-off first.
    std::vector<PieceIndex> spikesIn(const Box& area) const
    {
        std::vector<PieceIndex> found;
        m_world.spatialIndex().forEachIn(area, [&](PieceIndex index) {
            if (const Piece& piece = m_world.piece(index);
                m_graph.model().capability(piece) == Capability::Hurts && piece.box.overlaps(area))
                found.push_back(index);
        });
        std::ranges::sort(found, {}, [&](PieceIndex index) {
            return std::pair{std::abs(m_world.piece(index).box.centre().x - m_from.x), index};
        });
        return found;
    }

    /// Spikes that lie on the floor of the take-off, and cover most of a jump that is too long.
    std::optional<Obstacle> bedOfSpikes()
    {
        const std::vector<PieceIndex> spikes = spikesIn(
            {std::min(m_hop.from.x, m_hop.to.x), m_from.y - 1, std::max(m_hop.from.x, m_hop.to.x), m_from.y});
        if (spikes.empty() || m_across <= m_range)
            return std::nullopt;
        const Box bed = m_world.piece(spikes.front()).box.united(m_world.piece(spikes.back()).box);
        if (bed.width() < m_across / 2)
            return std::nullopt;
        m_from.x = std::clamp(m_from.x, bed.left, bed.right);
        m_to.x = std::clamp(m_to.x, bed.left, bed.right);
        return measured(ObstacleKind::SpikeBed, spikes.front(), gap(), m_across - m_range);
    }

    PieceIndex lanternOnTheWay() const
    {
        const ConfigSpace& space = m_graph.space();
        for (const Point feet : {m_hop.to, m_hop.from})
            for (const std::uint32_t index : space.zonesOn(space.cell(space.cellAt(feet))))
                if (isOfType(space.zone(index).piece, EntityType::Lantern))
                    return space.zone(index).piece;
        return kNoPiece;
    }

    /// For a jump that would do in open air.
    Obstacle subtle()
    {
        using enum ObstacleKind;
        const PieceIndex lantern = lanternOnTheWay();
        if (lantern != kNoPiece && m_up == 0 && m_across <= m_body.width)
            return plain(Lantern, lantern);
        const Box air = m_body.bodyAt(m_hop.from).united(m_body.bodyAt(m_hop.to));
        const PieceIndex ceiling =
            m_hop.ceiling ? m_graph.barrierBetween(*m_hop.ceiling, *m_hop.ceiling - Point{0, 1}) : kNoPiece;
        if (isOfType(ceiling, EntityType::Spikes))
            return plain(Spikes, ceiling);
        if (const auto spikes = spikesIn({air.left + 1, air.top, air.right - 1, air.bottom}); !spikes.empty())
            return plain(Spikes, spikes.front());
        if (isOfType(m_takeOff, EntityType::MovingPlatform) &&
            isOfType(m_landing, EntityType::MovingPlatform) && m_takeOff != m_landing)
            return plain(NeverMeet, m_landing);
        if (ceiling != kNoPiece)
            return underCeiling(ceiling);
        // `longestJump` counts whole ticks, and the last may not be of use.
        if (const Unit spare = m_range - m_across; spare < 2 * m_arc.run())
            return measured(Gap, m_landing, gap(), m_arc.run() - spare % m_arc.run());
        return lantern != kNoPiece ? plain(Lantern, lantern) : plain(NoJump, m_landing);
    }

    Obstacle underCeiling(PieceIndex ceiling) const
    {
        const Unit headroom = m_hop.from.y - m_hop.ceiling->y;
        if (headroom < std::max(0, m_up) || gap() <= m_body.width)
            return plain(isOfType(ceiling, EntityType::ShadowWall) ? ObstacleKind::ShadowWall
                                                                   : ObstacleKind::WalledOff,
                         ceiling);
        const int ticks = m_arc.graceTicks() + m_arc.ticksToClear(headroom) +
                          m_arc.ticksToSink(headroom - m_up - m_arc.rise()) - m_arc.apex();
        return measured(ObstacleKind::LowCeiling, ceiling, gap(),
                        std::max(0, m_across - ticks * m_arc.run()));
    }

    const SpanGraph& m_graph;
    const World& m_world;
    const Arc& m_arc;
    const tuning::ActorTuning& m_body;
    const Hop& m_hop;
    PieceIndex m_target;
    PieceIndex m_takeOff;
    PieceIndex m_landing;
    Point m_from;
    Point m_to;
    /// How far the feet must go, and how far across they can.
    Unit m_up;
    Unit m_across;
    Unit m_range;
};

Obstacle obstacleOfTunnel(const SpanGraph& graph, const Hop& hop, PieceIndex target)
{
    using enum ObstacleKind;
    const World& world = graph.world();
    const PieceIndex barrier = graph.barrierBetween(hop.from, hop.to);
    const EntityType type = barrier == kNoPiece ? EntityType::Wall : world.piece(barrier).type;
    // From face to face, where the feet stop half a body short, or a whole one under a roof.
    const tuning::ActorTuning& body = world.tuningOf(graph.actor());
    const auto face = [&](Point feet, Point other) {
        return feet + Point{sign(other.x - feet.x) * body.width / 2,
                            other.y < feet.y && type != EntityType::Ledge ? -body.height : 0};
    };
    return {.kind = type == EntityType::ShadowWall ? ShadowWall
                    : type == EntityType::Spikes   ? Spikes
                    : type == EntityType::Lantern  ? Lantern
                                                   : WalledOff,
            .target = target,
            .actors = bitOf(graph.actor()),
            .blocker = barrier,
            .from = pointAt(face(hop.from, hop.to)),
            .to = pointAt(face(hop.to, hop.from))};
}

Obstacle obstacleOfDoor(const SpanGraph& graph, const Hop& hop, PieceIndex target)
{
    const Box& door = graph.world().piece(hop.door).box;
    const bool isHatch = door.left < hop.to.x && hop.to.x < door.right;
    const Point near{std::clamp(hop.to.x, door.left, door.right),
                     std::clamp(hop.from.y, door.top, door.bottom)};
    const Point far = isHatch ? Point{near.x, near.y == door.top ? door.bottom : door.top}
                              : Point{door.left + door.right - near.x, near.y};
    return {.kind = ObstacleKind::Door,
            .target = target,
            .actors = bitOf(graph.actor()),
            .from = pointAt(near),
            .to = pointAt(far),
            .door = hop.door};
}

} // namespace

Obstacle obstacleOf(const SpanGraph& graph, const Hop& hop, PieceIndex target)
{
    if (hop.door != kNoPiece)
        return obstacleOfDoor(graph, hop, target);
    return hop.isTunnel ? obstacleOfTunnel(graph, hop, target) : JumpJudge{graph, hop, target}.run();
}

} // namespace weaver::proof
