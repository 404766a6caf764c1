#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/EchoLooks.h"
#include "shared/scene/Looks.h"
#include "shared/sim/Echoes.h"
#include "shared/sim/Shapes.h"
#include "shared/sim/Solids.h"

#include <QPainter>

namespace weaver {
namespace {

/// The open replay at its playhead: what moves, what is gone, the memory, every hit box, and the trail as it
/// was recorded.
class PlayheadOverlay {
public:
    void operator()(QPainter& painter, const CanvasFrame& frame)
    {
        const ReplayBench& bench = frame.workspace.current()->bench();
        if (bench.state() == nullptr)
            return;
        const World& world = bench.timeline()->world();
        const State& state = *bench.state();
        m_list.begin(fromQt(frame.visible));
        m_boxes.clear();
        if (!frame.crowded)
            for (const PieceIndex index : world.spatialIndex().itemsIn(inUnits(fromQt(frame.visible))))
                addPiece(world, state, index);
        addWalkers(world, state);
        addEchoes(world, state);
        weaver::paint(painter, m_list, frame.viewport.plain());

        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setBrush(Qt::NoBrush);
        for (const auto& [box, tint] : m_boxes) {
            painter.setPen(QPen{tint, 1});
            if (const QRectF rect = frame.onScreen(rectOf(box)); !rect.isEmpty())
                painter.drawRect(rect);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        paintDifference(painter, frame, bench);
    }

private:
    void addMoved(const World& world, PieceIndex index, const Box& now, Appearance appearance)
    {
        appearance.offset = inTiles(now.feet() - world.piece(index).box.feet());
        appearance.figures = &world.rules().actors;
        drawEntity(m_list, world.entity(index), appearance);
    }

    void addPiece(const World& world, const State& state, PieceIndex index)
    {
        const Piece& piece = world.piece(index);
        const bool vanishes =
            piece.has(trait::kOpens) || piece.type == EntityType::Shard || piece.type == EntityType::Key;
        const bool present = piece.existsIn(state.realm) && !(vanishes && state.flags.test(piece.flag));
        const bool moves =
            piece.has(trait::kMoves) || piece.type == EntityType::Lantern || specOf(piece.type).isActor;
        // The canvas has drawn it as it starts. Dimming shows that it is not there now.
        if (!present || moves)
            m_list.add(Layer::Backdrop, {ShapeKind::Block, inTiles(world.entity(index).rect.box()),
                                         colour::faded(colour::kNormalWorld, 0.72)});
        if (!present || piece.traits == 0)
            return;
        if (!cracksOf(state, index).empty()) {
            addCrumble(world, state, index);
            return;
        }
        const Box box = world.boxAt(piece, state.tick);
        const bool isTrigger = piece.type == EntityType::Switch || piece.type == EntityType::Plate;
        const bool isOn = isTrigger ? state.flags.test(piece.flag)
                                    : piece.has(trait::kReflects) && !state.memory.empty() &&
                                          shrineTouched(world, state) == index;
        if (moves || isOn)
            addMoved(world, index, box, {.on = isOn ? 1.0 : 0.0});
        else if (showsTriggers(world.entity(index)))
            addMoved(world, index, box, {.triggers = triggersOf(state, world.wiring().channels[piece.row])});
        const bool blocks = piece.has(trait::kSolid | trait::kLedge);
        m_boxes.emplace_back(box, piece.type == EntityType::Spikes
                                      ? theme::kBad
                                      : theme::faded(blocks ? theme::kDim : theme::kGood, blocks ? 70 : 170));
    }

    void addCrumble(const World& world, const State& state, PieceIndex index)
    {
        const Piece& piece = world.piece(index);
        constexpr double kLitEdge = 0.07;
        const std::span<const Crack> cracks = cracksOf(state, index);
        for (const Crack& crack : cracks)
            m_list.add(
                Layer::Backdrop,
                {ShapeKind::Block,
                 inTiles(tileBox(piece, crack.tile)).adjusted(0, crack.tile.row == 0 ? -kLitEdge : 0, 0, 0),
                 colour::kNormalWorld});
        drawEntity(m_list, world.entity(index), {.cracks = cracks, .tick = state.tick});
        forEachTileIn(piece, index, inUnits(m_list.visible()), [&](CrumbleTile tile) {
            if (!isBroken(state, tile))
                m_boxes.emplace_back(tileBox(piece, tile), theme::faded(theme::kDim, 70));
        });
    }

    void addEchoes(const World& world, const State& state)
    {
        drawMemory(m_list, world, state);
        drawGhosts(m_list, world, state);
        for (const Ghost& ghost : state.ghosts)
            if (ghost.isSolid())
                m_boxes.emplace_back(world.body(ghost), theme::kCyan);
    }

    void addWalkers(const World& world, const State& state)
    {
        for (std::size_t row = 0; row < state.lanterns.size(); ++row) {
            const LanternPost& post = world.lanterns()[row];
            const LanternState& lantern = state.lanterns[row];
            const Box body = lanternBody({lantern.x, post.home.y});
            if (!world.piece(post.piece).existsIn(state.realm) ||
                !inTiles(body.grown(post.vision)).intersects(m_list.visible()))
                continue;
            addMoved(world, post.piece, body,
                     {.mirror = state.realm == Realm::Mirror ? 1.0 : 0.0,
                      .facing = lantern.facing,
                      .mode = lantern.mode});
            m_boxes.emplace_back(body, theme::kBad);
        }
        for (const Actor actor : world.actors()) {
            const ActorState& now = state.actor(actor);
            addMoved(world, world.pieceOf(actor), world.body(state, actor),
                     {.facing = now.facing, .ringed = actor == state.active, .grounded = now.grounded});
            m_boxes.emplace_back(world.body(state, actor), theme::kWarning);
        }
        if (state.shadowThrow.inFlight()) {
            const Box body = throwBody(state.shadowThrow.centre);
            m_list.add(Layer::Effect, {ShapeKind::Ellipse, inTiles(body), colour::kPurple});
            m_boxes.emplace_back(body, theme::kWarning);
        }
    }

    /// The new trail is the trail overlay's. This adds the old one, dashed, and the place where they part.
    static void paintDifference(QPainter& painter, const CanvasFrame& frame, const ReplayBench& bench)
    {
        const std::optional<Drift>& drift = bench.timeline()->result().drift;
        if (!drift && !bench.replay().tracks.empty())
            return;
        painter.setPen(QPen{theme::faded(theme::kWarning, 200), 1.5, Qt::DashLine});
        for (const Trail::Leg& leg : bench.oldTrail().legs)
            paintPath(painter, frame, leg.path);
        if (!drift)
            return;
        const State state = bench.timeline()->at(drift->tick).state();
        const auto isItsField = [&](Actor actor) {
            return drift->field == xFieldOf(actor) || drift->field == yFieldOf(actor);
        };
        const auto* const named = std::ranges::find_if(kAllActors, isItsField);
        const QPointF place =
            frame.onScreen(bench.timeline()
                               ->world()
                               .body(state, named != kAllActors.end() ? *named : state.active)
                               .centre());
        painter.setPen(QPen{theme::kBad, 2});
        painter.drawEllipse(place, 9, 9);
        paintTag(painter, place - QPointF{0, 26},
                 QStringLiteral("≠ tick %1: %2").arg(drift->tick).arg(QString::fromStdString(drift->field)),
                 theme::kBad);
    }

    DrawList m_list{qtTypesetter()};
    std::vector<std::pair<Box, QColor>> m_boxes;
};

} // namespace

CanvasOverlay makePlayheadOverlay()
{
    return PlayheadOverlay{};
}

} // namespace weaver
