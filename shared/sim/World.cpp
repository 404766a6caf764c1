#include "shared/sim/World.h"

#include "shared/level/LevelHash.h"
#include "shared/level/Patterns.h"
#include "shared/sim/Cover.h"
#include "shared/sim/FastPlatforms.h"
#include "shared/sim/Names.h"
#include "shared/sim/Shapes.h"

namespace weaver {
namespace {

Traits traitsOf(EntityType type)
{
    using enum EntityType;
    using namespace trait;
    constexpr Traits kSolidToAll = kSolid | kSolidToShadow;
    switch (type) {
    case Platform:
    case Wall:
        return kSolidToAll;
    case Ledge:
        return kLedge;
    case ShadowWall:
        return kSolid;
    case MovingPlatform:
        return kSolidToAll | kMoves;
    case Crumble:
        return kSolidToAll | kCrumbles;
    case Shrine:
        return kReflects;
    case Veil:
        return kStopsGhosts;
    case Door:
        return kSolidToAll | kOpens | kWired;
    case LockedDoor:
        return kSolidToAll | kOpens | kTouched;
    case Plate:
        return kWired;
    case Switch:
    case Key:
    case Spikes:
    case Shard:
    case Checkpoint:
    case Goal:
        return kTouched;
    case Aria:
    case Shadow:
    case Light:
    case Lantern:
    case Sign:
        break;
    }
    return 0;
}

std::vector<Piece> makePieces(const Level& level)
{
    std::vector<Piece> pieces;
    pieces.reserve(level.entities().size());
    for (const Entity& entity : level.entities()) {
        const unsigned realms =
            (existsIn(entity, Realm::Normal) ? 1U : 0U) | (existsIn(entity, Realm::Mirror) ? 2U : 0U);
        pieces.push_back({.box = shapeOf(entity, level.properties().rules.actors),
                          .traits = traitsOf(entity.type),
                          .type = entity.type,
                          .realms = static_cast<std::uint8_t>(realms)});
    }
    for (const PieceIndex index : fastPlatformsOf(level))
        pieces[index].traits |= trait::kFast;
    return pieces;
}

Path makePath(PieceIndex index, const Entity& entity, const Piece& /*piece*/)
{
    return pathOf(index, entity);
}

LanternPost makePost(PieceIndex index, const Entity& entity, const Piece& piece)
{
    const Point home = piece.box.feet();
    const Pair patrol = entity.pair(Field::Patrol);
    LanternPost post{index, home, home.x + toUnits(patrol.first), home.x + toUnits(patrol.second),
                     toUnits(entity.number(Field::Vision))};
    post.watch = lanternBody({post.from, home.y})
                     .united(lanternBody({post.to, home.y}))
                     .grown(post.vision + tuning::kLanternPatrolSpeed + 1);
    return post;
}

/// A row for each piece of that type, whose `row` is set to it.
template <class Row>
std::vector<Row> makeRows(const Level& level, std::span<Piece> pieces, EntityType type,
                          Row (*make)(PieceIndex, const Entity&, const Piece&))
{
    std::vector<Row> rows;
    for (PieceIndex index = 0; index < pieces.size(); ++index) {
        if (pieces[index].type != type)
            continue;
        pieces[index].row = static_cast<std::uint32_t>(rows.size());
        rows.push_back(make(index, level.entities()[index], pieces[index]));
    }
    return rows;
}

std::vector<StaticIndex::Entry> makeEntries(std::span<const Piece> pieces, std::span<const Path> paths)
{
    std::vector<StaticIndex::Entry> entries;
    entries.reserve(pieces.size());
    for (const Piece& piece : pieces)
        entries.push_back({coverOf(piece, paths), piece.traits});
    return entries;
}

/// Finds the stretch around a lantern's place, up to a screen each way, that is plain floor in both worlds.
void findClearStretch(const World& world, LanternPost& post)
{
    const Box body = lanternBody(post.home);
    constexpr Unit kReach = kScreenTilesWide * kUnitsPerTile;
    Box stretch{body.left - kReach, body.top, body.right + kReach, body.bottom};
    std::vector<Box> floors;
    world.spatialIndex().forEachIn(stretch.swept({0, 1}), [&](PieceIndex index) {
        const Piece& piece = world.piece(index);
        const Box covered = coverOf(piece, world.paths());
        if (piece.has(trait::kSolid) && covered.overlaps(stretch)) {
            if (covered.left < post.home.x)
                stretch.left = covered.right;
            else
                stretch.right = covered.left;
        } else if (piece.has(trait::kSolid | trait::kLedge) &&
                   !piece.has(trait::kMoves | trait::kOpens | trait::kCrumbles) &&
                   piece.existsIn(Realm::Normal) && piece.existsIn(Realm::Mirror) &&
                   covered.top == body.bottom) {
            floors.push_back(covered);
        }
    });

    std::ranges::sort(floors, {}, &Box::left);
    Box floor = floors.empty() ? Box{} : floors.front();
    for (const Box& next : floors) {
        if (next.left <= floor.right)
            floor = floor.united(next);
        else if (next.left <= post.home.x)
            floor = next;
    }
    post.clearLeft = std::max(stretch.left, floor.left);
    post.clearRight = std::min(stretch.right, floor.right);
}

PlainPatrol plainPatrolOf(const LanternPost& post)
{
    constexpr Unit kRoom = tuning::kLanternWidth / 2 + tuning::kLanternPatrolSpeed;
    const Unit first = std::max(post.from, post.clearLeft + kRoom);
    const Unit last = std::min(post.to, post.clearRight - kRoom);
    return {first, static_cast<std::uint32_t>(std::max(last - first + 1, 0))};
}

} // namespace

World::World(Level level)
    : m_level(expandPatterns(std::move(level))),
      m_bounds(m_level.properties().bounds()),
      m_hash(levelHash(m_level)),
      m_pieces(makePieces(m_level)),
      m_wiring(wire(m_level, m_pieces)),
      m_paths(makeRows(m_level, m_pieces, EntityType::MovingPlatform, makePath)),
      m_lanterns(makeRows(m_level, m_pieces, EntityType::Lantern, makePost)),
      m_index(makeEntries(m_pieces, m_paths), m_bounds)
{
    for (const Actor actor : kAllActors)
        m_tunings[indexOf(actor)] = weaver::tuningOf(rules().actors, actor);
    for (const Piece& piece : m_pieces)
        m_traits |= piece.traits;
    std::vector<StaticIndex::Entry> watches;
    for (LanternPost& post : m_lanterns) {
        findClearStretch(*this, post);
        watches.push_back({post.watch, 1});
        for (const Realm realm : {Realm::Normal, Realm::Mirror})
            m_plainPatrols[static_cast<std::size_t>(realm)].push_back(
                piece(post.piece).existsIn(realm) ? plainPatrolOf(post) : PlainPatrol{});
    }
    if (!watches.empty())
        m_watches.emplace(watches, m_bounds);
    for (const Actor actor : kAllActors) {
        const auto found = std::ranges::find(m_pieces, typeOf(actor), &Piece::type);
        const bool present = found != m_pieces.end();
        m_actorPieces[indexOf(actor)] =
            present ? static_cast<PieceIndex>(found - m_pieces.begin()) : kNoPiece;
        if (present)
            m_actors.push_back(actor);
    }
}

PieceIndex World::pieceWithId(std::string_view id) const
{
    const auto index = m_level.indexOf(id);
    return index ? static_cast<PieceIndex>(*index) : kNoPiece;
}

} // namespace weaver
