#include "editor/mend/candidates/Candidates.h"

namespace weaver::mend {
namespace {

std::ptrdiff_t countLinked(const Subject& subject, const Entity& piece, LinkRole role)
{
    return std::ranges::count_if(subject.world().level().entities(), [&](const Entity& other) {
        return specOf(other.type).linkRole == role && areLinked(piece, other);
    });
}

/// Whether nothing opens the door, or it is one of more locked doors than there are keys.
bool lacksAnOpener(const Subject& subject, const Entity& door)
{
    return countLinked(subject, door, LinkRole::Source) <
           (door.type == EntityType::LockedDoor ? countLinked(subject, door, LinkRole::Target) : 1);
}

/// The door's channel or lock. One that has no channel is given one, in `put`.
std::string linkOf(const Subject& subject, const Entity& door, std::vector<Entity>& put)
{
    const Field link = specOf(door.type).linkField;
    if (!door.text(link).empty())
        return door.text(link);
    std::string name = "link";
    for (int number = 2; std::ranges::count(subject.world().wiring().channels, name, &Channel::name) > 0;
         ++number)
        name = "link-" + std::to_string(number);
    put.push_back(Entity{door}.set(link, name));
    return name;
}

void offerLinks(Candidates& candidates, const Entity& door)
{
    const Subject& subject = candidates.subject();
    const Field link = specOf(door.type).linkField;
    const auto couldOpenIt = [&](const Entity& other) {
        return opensDoors(other.type) && specOf(other.type).linkField == link && !areLinked(door, other);
    };
    for (const Entity* opener : subject.nearest(door.rect.box(), 8, couldOpenIt)) {
        const bool isSpare = countLinked(subject, *opener, LinkRole::Target) == 0;
        const Score demerit =
            (isSpare ? -100 : 150) + scoreOf(gapBetween(opener->rect.box(), door.rect.box()), 2);
        if (isSpare && !opener->text(link).empty() && countLinked(subject, door, LinkRole::Source) == 0)
            candidates.offer({Entity{door}.set(link, opener->text(link))},
                             demerit + (door.text(link).empty() ? -20 : 20));
        if (door.text(link).empty() && !opener->text(link).empty())
            continue;
        std::vector<Entity> put{*opener};
        const std::string name = linkOf(subject, door, put);
        put.front().set(link, name);
        candidates.offer(std::move(put), demerit);
    }
}

/// The size of the nearest piece of that type, or else a tile.
TileRect usualSizeOf(const Subject& subject, EntityType type, const Box& place)
{
    const auto like = subject.nearest(place, 1, [&](const Entity& other) { return other.type == type; });
    return like.empty() ? TileRect{} : TileRect{0, 0, like.front()->rect.w, like.front()->rect.h};
}

/// What counts against that place for what opens the door. A small floor off the way to the door, or one that
/// only one actor gets to, was most likely built to hold it.
Score demeritOfPlace(const Subject& subject, const Box& place, const Entity& door)
{
    const Box doorway = door.rect.box();
    const Unit gap = gapBetween(place, doorway);
    Score demerit = scoreOf(std::max(0, 5 * kTile - gap), 40) + std::min(100, scoreOf(gap, 3)) -
                    std::min(240, scoreOf(std::abs(place.bottom - doorway.bottom), 20));
    for (const Surface& floor : subject.reach().surfaces) {
        if (floor.y != place.bottom || floor.left > place.left || floor.right <= place.left)
            continue;
        if (floor.right - floor.left <= 5 * kTile)
            demerit += scoreOf(std::abs(place.centre().x - (floor.left + floor.right) / 2), 10) - 60;
        if (subject.world().actors().size() > 1 && std::ranges::count(floor.reachedBy, true) == 1)
            demerit -= 120;
    }
    return demerit;
}

void offerNewOpeners(Candidates& candidates, const Entity& door, Score demerit)
{
    using enum EntityType;
    const Subject& subject = candidates.subject();
    const Box doorway = door.rect.box();
    const bool canBeHeld = subject.world().actors().size() > 1 || subject.holds(Actor::Light);
    const auto offer = [&](EntityType type, const Box& place, Score more) {
        std::vector<Entity> put{candidates.restoredPiece(type, place)};
        if (subject.isBuried(put.front()))
            return;
        const std::string name = linkOf(subject, door, put);
        put.front().change(specOf(type).linkField, name);
        if (type == Plate && !canBeHeld)
            put.front().set(Field::Latch, true);
        // Its place follows from the door, so only its being out of reach puts it later.
        const Score doubt =
            (mayComeTo(subject.reach(), place.centre()) ? 0 : 120) - candidates.site().doubtOf(place) / 2;
        candidates.offer(std::move(put), demerit + more + demeritOfPlace(subject, place, door), doubt);
    };
    for (const EntityType type : {Key, Plate, Switch}) {
        if ((type == Key) != (door.type == LockedDoor) || (type == Switch && !subject.holds(Actor::Shadow)))
            continue;
        const int tiles = type == Key ? 3 * kScreenTilesWide : kScreenTilesWide - 2;
        for (const Box& place : restingPlaces(subject, doorway, tiles, usualSizeOf(subject, type, doorway)))
            // A nook that no body gets into was built for a throw.
            offer(type, place,
                  type == Switch && !mayComeTo(subject.reach(), place.centre()) &&
                          subject.roomToMove(place, {0, -1}, 2 * kTile) < 2 * kTile
                      ? -400
                      : 0);
    }
    if (door.type == LockedDoor)
        return;
    // A plate for a reflection hangs level with its shrine.
    for (const Entity* shrine :
         subject.nearest(doorway, 3, [](const Entity& other) { return other.type == Shrine; })) {
        const Point foot = shrine->rect.box().feet();
        for (int tiles = -10; tiles <= 10; ++tiles) {
            const Unit left = gridLineBefore(foot.x) + tiles * kTile;
            if (const Box place{left, foot.y - kTile, left + 2 * kTile, foot.y};
                isWithin(kScreenTilesHigh, place, doorway))
                offer(Plate, place, -130);
        }
    }
}

void offerShrines(Candidates& candidates)
{
    const Subject& subject = candidates.subject();
    const Box chief = candidates.site().foci.front().place;
    for (const Box& place :
         restingPlaces(subject, chief, 12, usualSizeOf(subject, EntityType::Shrine, chief)))
        for (const Unit aside : {0, kTile / 2})
            if (mayComeTo(subject.reach(), place.centre()))
                candidates.offer({candidates.restoredPiece(EntityType::Shrine, place.moved({aside, 0}))},
                                 200);
}

} // namespace

void offerOpeners(Candidates& candidates)
{
    const Subject& subject = candidates.subject();
    const Site& site = candidates.site();
    // The audit knows which of two names is the slip.
    for (const Finding& finding : subject.inspection().report.findings)
        if (finding.rule == "door-without-trigger" && finding.fix && !finding.fix->edit.put.empty())
            candidates.offer(finding.fix->edit.put, -150);

    std::vector<const Entity*> seen;
    const auto isDoor = [&](const Entity& piece) {
        return isAnyDoor(piece.type) && site.doubtOf(piece.rect.box()) < 400;
    };
    for (const Entity* door : subject.nearest(site.foci.front().place, 8, isDoor)) {
        if (std::ranges::any_of(seen, [&](const Entity* other) { return areLinked(*door, *other); }))
            continue;
        seen.push_back(door);
        const bool lacks = lacksAnOpener(subject, *door);
        offerLinks(candidates, *door);
        if (lacks || (door->type == EntityType::Door && site.suspects.contains(door->id)))
            offerNewOpeners(candidates, *door, lacks ? 0 : 300);
    }
    if (subject.holds(Actor::Light)) {
        offerShrines(candidates);
    } else if (subject.world().actors().size() == 1) {
        // Nobody is there to hold a plate.
        for (const std::string& id : site.suspects)
            if (const Entity* plate = subject.written().find(id);
                plate != nullptr && plate->type == EntityType::Plate && !plate->flag(Field::Latch))
                candidates.offer({Entity{*plate}.set(Field::Latch, true)}, 350);
    }
}

} // namespace weaver::mend
