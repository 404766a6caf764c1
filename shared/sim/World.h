#pragma once

#include "shared/core/Hash.h"
#include "shared/core/StaticIndex.h"
#include "shared/level/Level.h"
#include "shared/sim/Piece.h"
#include "shared/sim/Wiring.h"

#include <array>
#include <span>
#include <vector>

namespace weaver {

/// The way of a moving platform: out to `travel` and back, at an even speed, for ever.
struct Path {
    PieceIndex piece = kNoPiece;
    Point travel;
    /// The length of the way out, and the distance covered in a tick, in sixtieths of a unit. `leg` is never
    /// 0.
    std::int64_t leg = 1;
    std::int64_t pace = 0;

    /// How far along the round trip it is, from 0 up to twice `leg`.
    std::int64_t phaseAt(Tick tick) const { return tick * pace % (2 * leg); }

    Point offsetAt(Tick tick) const
    {
        const std::int64_t phase = phaseAt(tick);
        const std::int64_t out = std::min(phase, 2 * leg - phase);
        return {static_cast<Unit>(travel.x * out / leg), static_cast<Unit>(travel.y * out / leg)};
    }
};

/// What never changes about a lantern.
struct LanternPost {
    PieceIndex piece = kNoPiece;
    Point home;
    /// The x of each end of its patrol.
    Unit from = 0;
    Unit to = 0;
    Unit vision = 0;
    /// A range of x in which the lantern always has floor and meets no solid. Inside it, a tick need not
    /// query the pieces.
    Unit clearLeft = 0;
    Unit clearRight = 0;
    /// All that it can see or touch in a tick that ends on its patrol.
    Box watch;
};

/// Each x of a lantern's patrol that it comes to by a whole step within its clear range.
struct PlainPatrol {
    Unit first = 0;
    std::uint32_t count = 0;

    bool holds(Unit x) const
    {
        // One that lies before the first wraps round.
        const auto offset = static_cast<std::uint32_t>(x - first);
        return offset < count;
    }
};

/// A level made ready to play: all that stays the same from tick to tick. Threads may share one.
class World {
public:
    explicit World(Level level);

    /// With its patterns expanded.
    const Level& level() const { return m_level; }
    const Rules& rules() const { return m_level.properties().rules; }
    const Box& bounds() const { return m_bounds; }
    /// See levelHash.
    Hash hash() const { return m_hash; }
    /// The oldest version of the rules that plays it rightly.
    int rulesVersion() const { return has(trait::kFast) || rules().actors.anyStated() ? 2 : 1; }

    std::span<const Piece> pieces() const { return m_pieces; }
    const Piece& piece(PieceIndex index) const { return m_pieces[index]; }
    const Entity& entity(PieceIndex index) const { return m_level.entities()[index]; }
    /// kNoPiece if the level has no entity of that id.
    PieceIndex pieceWithId(std::string_view id) const;

    /// The actors that the level holds, in swap order. A level with none cannot be played.
    std::span<const Actor> actors() const { return m_actors; }
    /// kNoPiece if the level does not hold that actor.
    PieceIndex pieceOf(Actor actor) const { return m_actorPieces[indexOf(actor)]; }

    /// The actor's figures in this level, whether or not the level holds it.
    const tuning::ActorTuning& tuningOf(Actor actor) const { return m_tunings[indexOf(actor)]; }
    Box body(const State& state, Actor actor) const
    {
        return tuningOf(actor).bodyAt(state.actor(actor).feet);
    }
    /// A ghost has the light's body.
    Box bodyAt(const Ghost& ghost, Tick age) const
    {
        return tuningOf(Actor::Light).bodyAt(ghost.feetAt(age));
    }
    Box body(const Ghost& ghost) const { return bodyAt(ghost, ghost.age); }

    /// Whether any piece has one of these traits.
    bool has(Traits any) const { return (m_traits & any) != 0; }

    const Wiring& wiring() const { return m_wiring; }
    std::span<const Path> paths() const { return m_paths; }
    std::span<const LanternPost> lanterns() const { return m_lanterns; }
    /// By row of `lanterns`. That of a lantern which the world lacks holds no place.
    std::span<const PlainPatrol> plainPatrols(Realm realm) const
    {
        return m_plainPatrols[static_cast<std::size_t>(realm)];
    }

    /// Calls `visit(row)`, in rising order, for the lanterns whose `watch` overlaps the box.
    template <class Visit>
    void forEachLanternWatching(const Box& box, Visit visit) const
    {
        if (m_watches)
            m_watches->forEachNear(box, 1, [&](std::size_t row) {
                if (m_lanterns[row].watch.overlaps(box))
                    visit(row);
            });
    }

    /// Where a piece is at that tick.
    Box boxAt(const Piece& piece, Tick tick) const
    {
        return piece.has(trait::kMoves) ? piece.box.moved(m_paths[piece.row].offsetAt(tick)) : piece.box;
    }

    /// Calls `visit(piece, index)`, in the order of their ids, for the pieces that exist in `realm`, have one
    /// of `traits`, and may overlap `area`. The visitor decides whether one really does.
    template <class Visit>
    [[gnu::always_inline]] void forEachNear(const Box& area, Traits traits, Realm realm, Visit visit) const
    {
        m_index.forEachNear(area, traits, [&](PieceIndex index) {
            if (const Piece& near = m_pieces[index]; near.has(traits) && near.existsIn(realm))
                visit(near, index);
        });
    }

    /// An index of every piece of both worlds, by the area that it can ever cover. Actors and lanterns are at
    /// their starts.
    const SpatialIndex& spatialIndex() const { return m_index.tree(); }

private:
    Level m_level;
    Box m_bounds;
    Hash m_hash;
    std::array<tuning::ActorTuning, kActorCount> m_tunings;
    std::vector<Piece> m_pieces;
    Wiring m_wiring;
    std::vector<Path> m_paths;
    std::vector<LanternPost> m_lanterns;
    std::array<PieceIndex, kActorCount> m_actorPieces{};
    std::vector<Actor> m_actors;
    Traits m_traits = 0;
    StaticIndex m_index;
    /// By Realm.
    std::array<std::vector<PlainPatrol>, 2> m_plainPatrols;
    /// Of the lanterns' watches, if there are any.
    std::optional<StaticIndex> m_watches;
};

} // namespace weaver
