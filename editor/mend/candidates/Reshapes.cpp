#include "editor/mend/Neatness.h"
#include "editor/mend/candidates/Candidates.h"

#include <cmath>

namespace weaver::mend {
namespace {

constexpr std::array kWays{Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}};

Entity movedBy(Entity piece, Point by)
{
    piece.rect.x = tidy(piece.rect.x + toTiles(by.x));
    piece.rect.y = tidy(piece.rect.y + toTiles(by.y));
    return piece;
}

/// The piece with the edge that faces that way moved outwards, or inwards for a length below 0.
Entity grownBy(Entity piece, Point way, Unit length)
{
    if (way.x + way.y < 0)
        piece = movedBy(std::move(piece), {way.x * length, way.y * length});
    double& size = way.x != 0 ? piece.rect.w : piece.rect.h;
    size = tidy(size + toTiles(length));
    return piece;
}

/// Whole tiles, half a tile, and the lengths that bring an edge of the piece level with a neighbour's.
std::set<Unit> lengthsToTry(const Subject& subject, const Entity& piece, bool isAcross, int wholeTiles)
{
    std::set<Unit> lengths{kTile / 2};
    for (int tiles = 1; tiles <= wholeTiles; ++tiles)
        lengths.insert(tiles * kTile);
    const Box box = piece.rect.box();
    subject.forEachNear(box.grown(4 * kTile), [&](const Entity& other) {
        const Box near = other.rect.box();
        if (other.id == piece.id ||
            !(isAcross ? near.sharesRows(box.grown(1)) : near.sharesColumns(box.grown(1))))
            return;
        for (const Unit gap : isAcross ? std::array{near.left - box.right, box.left - near.right}
                                       : std::array{near.top - box.bottom, box.top - near.bottom})
            if (gap != 0 && std::abs(gap) <= 6 * kTile)
                lengths.insert(std::abs(gap));
    });
    return lengths;
}

void offerShapesOfGround(Candidates& candidates, const Entity& piece)
{
    const Subject& subject = candidates.subject();
    const Box box = piece.rect.box();
    // Changing what only one actor passes, or what breaks, is likelier to change the puzzle.
    const Score demerit = piece.type == EntityType::ShadowWall ? 100
                          : piece.type == EntityType::Crumble  ? 30
                                                               : 0;
    for (const Point way : kWays) {
        const Unit size = way.x != 0 ? box.width() : box.height();
        const bool resizes =
            way.x != 0 || (piece.type != EntityType::Ledge && piece.type != EntityType::MovingPlatform);
        for (const Unit length : lengthsToTry(subject, piece, way.x != 0, 6)) {
            candidates.offer({movedBy(piece, {way.x * length, way.y * length})}, demerit);
            if (resizes)
                candidates.offer({grownBy(piece, way, length)}, demerit);
            if (resizes && size - length >= kTile / 2)
                candidates.offer({grownBy(piece, way, -length)}, demerit);
        }
        // Further, as far as the next solid or nearly.
        const Unit room = resizes ? subject.roomToMove(box, way, 2 * kScreenTilesWide * kTile) : 0;
        for (const int spare : {0, 2, 4, 5})
            if (const Unit length = room - spare * kTile; length > 6 * kTile)
                candidates.offer({grownBy(piece, way, length)}, demerit);
    }
    if (piece.rect.w * piece.rect.h > 12)
        return;
    for (const int right : {-4, -3, -2, -1, 1, 2, 3, 4})
        for (const int down : {-3, -2, -1, 1, 2, 3})
            candidates.offer({movedBy(piece, {right * kTile, down * kTile})}, demerit + 20, 60);
}

void offerRides(Candidates& candidates, const Entity& piece)
{
    const Pair travel = piece.pair(Field::Travel);
    const bool isAcross = std::abs(travel.first) >= std::abs(travel.second);
    const double along = isAcross ? travel.first : travel.second;
    for (int tiles = -4; tiles <= kScreenTilesWide; ++tiles) {
        const double more = along < 0 ? -tiles : tiles;
        if (tiles == 0 || std::abs(along) + tiles < 1 || std::abs(along) + tiles > specOf(Field::Travel).most)
            continue;
        Entity longer = piece;
        longer.set(Field::Travel, isAcross ? Pair{tidy(along + more), travel.second}
                                           : Pair{travel.first, tidy(along + more)});
        // A longer ride is one drag of its end, however far.
        candidates.offer({longer}, -40 * std::max(0, tiles - 1));
        if (const Unit back = -toUnits(more); tiles > 0)
            candidates.offer({movedBy(longer, isAcross ? Point{back, 0} : Point{0, back})}, -100 * tiles);
    }
    const double speed = piece.number(Field::Speed);
    const bool isForSlack = candidates.flaw() == Flaw::Slack;
    for (Score demerit = isForSlack ? 60 : 250; const double factor : {0.75, 0.5, 0.33, 0.2, 0.125, 1.5}) {
        const double changed = speed > 0 ? std::max(0.5, std::round(2 * speed * factor) / 2) : 2;
        if (changed != speed && changed <= specOf(Field::Speed).most)
            candidates.offer({Entity{piece}.set(Field::Speed, changed)}, demerit);
        demerit += 40;
    }
}

/// Whether the piece is where a designer would not leave it.
bool isMisplaced(const Subject& subject, const Entity& piece)
{
    return !subject.stands(piece) || subject.isBuried(piece);
}

void offerPlacesOfThing(Candidates& candidates, const Entity& piece)
{
    using enum EntityType;
    const Subject& subject = candidates.subject();
    const bool isForTrap = candidates.flaw() == Flaw::Trap;
    if ((piece.type == Goal || (piece.type == Checkpoint && !isForTrap)) && !isMisplaced(subject, piece))
        return;
    const bool mayHang = piece.type == Key || piece.type == Switch || piece.type == Veil ||
                         (piece.type == Plate && subject.world().has(trait::kReflects));
    const auto offer = [&](Entity placed, Score demerit) {
        if (!subject.isBuried(placed) && (mayHang || subject.stands(placed)))
            candidates.offer({std::move(placed)}, demerit + (piece.type == Goal ? 120 : 0));
    };
    for (const Point way : kWays) {
        for (const Unit length : lengthsToTry(subject, piece, way.x != 0, way.x != 0 ? 10 : 6))
            offer(movedBy(piece, {way.x * length, way.y * length}), 0);
        if (!specOf(piece.type).stretches || (way.y != 0 && piece.type == Plate))
            continue;
        for (const int tiles : {1, 2, 3, 4, -1, -2, -3, -4})
            if ((way.x != 0 ? piece.rect.w : piece.rect.h) + tiles >= 1)
                offer(grownBy(piece, way, tiles * kTile), 10);
    }
    const Box box = piece.rect.box();
    const bool isSuspect = candidates.site().suspects.contains(piece.id);
    const int tiles = !isSuspect ? 6 : piece.type == Key || isForTrap ? 2 * kScreenTilesWide : 16;
    for (const Box& place : restingPlaces(subject, box, tiles, piece.rect))
        offer(movedBy(piece, {place.left - box.left, place.bottom - box.bottom}), 10);
}

/// The level's own pieces that lie nearest to the evidence.
std::vector<const Entity*> piecesAtTheSite(const Candidates& candidates)
{
    constexpr std::size_t kMost = 36;
    const Site& site = candidates.site();
    std::vector<std::pair<Score, const Entity*>> near;
    for (const Entity& piece : candidates.subject().written().entities()) {
        if (piece.type == EntityType::Sign || piece.type == EntityType::Shard || isHazard(piece.type) ||
            specOf(piece.type).isActor || candidates.subject().kept().contains(piece.id))
            continue;
        const Score doubt = site.suspects.contains(piece.id) ? 0 : site.doubtOf(extentOf(piece));
        if (doubt < 600)
            near.emplace_back(doubt, &piece);
    }
    std::ranges::sort(near);
    std::vector<const Entity*> pieces;
    for (std::size_t at = 0; at < std::min(kMost, near.size()); ++at)
        pieces.push_back(near[at].second);
    return pieces;
}

} // namespace

void offerReshapes(Candidates& candidates)
{
    for (const Entity* piece : piecesAtTheSite(candidates)) {
        if (piece->type == EntityType::MovingPlatform)
            offerRides(candidates, *piece);
        if (isFixedGround(piece->type) || piece->type == EntityType::MovingPlatform)
            offerShapesOfGround(candidates, *piece);
        else if (!isAnyDoor(piece->type))
            offerPlacesOfThing(candidates, *piece);
    }
}

void offerDoorMoves(Candidates& candidates)
{
    const Subject& subject = candidates.subject();
    for (const Entity* door : piecesAtTheSite(candidates)) {
        if (!isAnyDoor(door->type))
            continue;
        const Box box = door->rect.box();
        const std::vector<const Entity*> lintels = subject.nearest(box, 1, [&](const Entity& other) {
            const Box wall = other.rect.box();
            return isFixedGround(other.type) && wall.bottom == box.top && wall.sharesColumns(box) &&
                   other.rect.w <= 3;
        });
        // Alone, a door only goes where it fits at least as well.
        const auto offerAlone = [&](Entity changed) {
            const Score gain = neatnessOf(subject, changed) - neatnessOf(subject, *door);
            if (gain > 0 || (gain == 0 && candidates.flaw() == Flaw::Slack))
                candidates.offer({std::move(changed)}, 120);
        };
        for (const Point way : kWays) {
            for (int tiles = 1; tiles <= 6; ++tiles) {
                const Point by{way.x * tiles * kTile, way.y * tiles * kTile};
                offerAlone(movedBy(*door, by));
                offerAlone(grownBy(*door, way, tiles * kTile));
                if (way.x != 0 && !lintels.empty() && candidates.flaw() == Flaw::Slack &&
                    subject.stands(movedBy(*door, by)))
                    candidates.offer({movedBy(*door, by), movedBy(*lintels.front(), by)}, -200);
            }
        }
    }
}

} // namespace weaver::mend
