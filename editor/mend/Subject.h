#pragma once

#include "editor/check/Inspection.h"
#include "editor/mend/Measures.h"
#include "editor/proof/Reach.h"
#include "shared/level/Painting.h"

#include <set>

namespace weaver::mend {

/// Platforms, walls, ledges, Shadow Walls and crumble.
constexpr bool isFixedGround(EntityType type)
{
    return isTerrain(type) && type != EntityType::Spikes;
}

constexpr bool isAnyDoor(EntityType type)
{
    return type == EntityType::Door || type == EntityType::LockedDoor;
}

constexpr bool isHazard(EntityType type)
{
    return type == EntityType::Spikes || type == EntityType::Lantern;
}

/// Ground that is always there, for every actor.
inline bool isLasting(const Entity& piece)
{
    using enum EntityType;
    return (piece.type == Platform || piece.type == Wall || piece.type == Ledge) &&
           piece.text(Field::World) == "both";
}

/// A switch, a plate or a key.
inline bool opensDoors(EntityType type)
{
    return specOf(type).linkRole == LinkRole::Source;
}

/// Whether both are doors, or what opens doors, of one channel or one lock.
bool areLinked(const Entity& one, const Entity& other);

/// Whether some world holds both.
bool shareAWorld(const Entity& one, const Entity& other);

/// Its rectangle, or for a moving platform all that it passes over.
Box extentOf(const Entity& entity);

/// A level after an edit, ready to play.
class Variant {
public:
    Variant(const Level& level, LevelEdit edit);

    const World& world() const { return m_world; }
    const Level& written() const { return m_written ? *m_written : m_world.level(); }
    /// What making it costs of a budget.
    std::int64_t ticks() const { return 300 + 12 * std::ssize(m_world.pieces()); }

private:
    /// Only for a level with patterns.
    std::optional<Level> m_written;
    World m_world;
};

/// The level that is to be mended, and what is known of it without a search. Threads may share one.
class Subject {
public:
    Subject(const Level& level, const LevelEdit& edit, std::vector<KeptReplay> replays,
            std::set<std::string> keep, std::stop_token stop);

    const World& world() const { return m_level.world(); }
    const Level& written() const { return m_level.written(); }
    const Reach& reach() const { return m_reach; }
    const Inspection& inspection() const { return m_inspection; }
    const std::vector<KeptReplay>& replays() const { return m_sources.replays; }
    const std::set<std::string>& kept() const { return m_keep; }
    const std::stop_token& stop() const { return m_sources.stop; }
    bool holds(Actor actor) const { return world().pieceOf(actor) != kNoPiece; }

    /// For a check of that variant of the level.
    CheckSources sourcesFor(const Level& variant) const;
    /// The stored replays that must win that room, or the whole level. Some may no longer do so.
    std::vector<const Replay*> storedWins(std::string_view room) const;
    /// Whether it is one of the level's own entities, and is not to be kept.
    bool mayEdit(const std::string& id) const { return !m_keep.contains(id) && written().indexOf(id); }

    /// Calls `visit(entity)`, in no order, for at least those within half a tile of the area. The instances
    /// of patterns are among them.
    template <class Visit>
    void forEachNear(const Box& area, Visit visit) const
    {
        world().spatialIndex().forEachIn(area.grown(kTile),
                                         [&](PieceIndex at) { visit(world().entity(at)); });
    }

    /// The entities that `wanted` accepts, the nearest to the place first.
    template <class Wanted>
    std::vector<const Entity*> nearest(const Box& place, std::size_t most, Wanted wanted) const
    {
        std::vector<std::pair<Unit, const Entity*>> found;
        for (const Entity& entity : world().level().entities())
            if (wanted(entity))
                found.emplace_back(gapBetween(place, extentOf(entity)), &entity);
        std::ranges::sort(found);
        std::vector<const Entity*> entities;
        for (std::size_t at = 0; at < std::min(most, found.size()); ++at)
            entities.push_back(found[at].second);
        return entities;
    }

    /// Whether ground or a door, other than the piece `ignored`, lies right under the entity.
    bool stands(const Entity& entity, std::string_view ignored = {}) const;
    /// Whether another platform or wall holds the entity's middle.
    bool isBuried(const Entity& entity) const;
    /// How far the box can move that way, up to `most`, before it meets ground, a door or the level's edge.
    /// `way` is one unit along an axis.
    Unit roomToMove(const Box& box, Point way, Unit most) const;

private:
    Variant m_level;
    CheckSources m_sources;
    std::set<std::string> m_keep;
    Inspection m_inspection;
    Reach m_reach;
};

/// The reach analysis, within a budget that suits a level which is analysed many times. It adds about what
/// that costs to `spent`.
Reach quickReach(const World& world, const std::stop_token& stop, std::int64_t& spent);

/// Whether some actor's body may come within half a tile of that place.
bool mayComeTo(const Reach& reach, Point place);

/// The part of the level that a room is played in, as far as its area, its ends and its needs tell.
Box spanOf(const World& world, const Room& room);

} // namespace weaver::mend
