#include "editor/mend/Essentials.h"

#include "editor/proof/Parallel.h"
#include "shared/level/Limits.h"
#include "shared/sim/Playback.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/Shapes.h"

namespace weaver::mend {
namespace {

/// Walls that fill the air over a hazard, up to the first lasting ground above each part of it.
std::vector<Entity> wallsOver(const World& world, const Entity& hazard)
{
    constexpr std::size_t kMostColumns = 64;
    const Box box = hazard.rect.box();
    std::vector<Entity> walls;
    for (Unit left = box.left; left < box.right && walls.size() < kMostColumns; left += kTile) {
        Box column{left, world.bounds().top - 2 * kScreenTilesHigh * kTile, std::min(left + kTile, box.right),
                   box.bottom};
        world.spatialIndex().forEachIn(Box{column}, [&](PieceIndex index) {
            const Piece& piece = world.piece(index);
            if (isLasting(world.entity(index)) && piece.box.top <= box.top && piece.box.left <= column.left &&
                piece.box.right >= column.right)
                column.top = std::max(column.top, std::min(piece.box.bottom, box.top));
        });
        walls.push_back({"\nwall " + std::to_string(walls.size()), EntityType::Wall, rectOf(column)});
    }
    return walls;
}

/// The ids of the pieces that an actor may touch.
std::set<std::string> touchedIn(const World& world, const Reach& reach)
{
    std::set<std::string> ids;
    for (PieceIndex index = 0; index < world.pieces().size(); ++index)
        if (const EntityType type = world.piece(index).type;
            (opensDoors(type) || type == EntityType::Goal || type == EntityType::Shard ||
             type == EntityType::Checkpoint) &&
            reach.mayTouch(index))
            ids.insert(world.entity(index).id);
    return ids;
}

/// Whether an actor may stand on the middle of that floor.
bool standsOn(const Reach& reach, const Surface& floor)
{
    const Unit middle = (floor.left + floor.right) / 2;
    return std::ranges::any_of(reach.surfaces, [&](const Surface& one) {
        return one.y == floor.y && one.left <= middle && middle < one.right &&
               std::ranges::count(one.reachedBy, true) > 0;
    });
}

/// The length of floor that an actor may stand on.
std::int64_t floorReached(const Reach& reach)
{
    std::int64_t length = 0;
    for (const Surface& floor : reach.surfaces)
        length += std::ranges::count(floor.reachedBy, true) > 0 ? floor.right - floor.left : 0;
    return length;
}

} // namespace

Essentials::Essentials(const Subject& subject, const Diagnosis& diagnosis, const Site& site)
    : m_subject(subject), m_diagnosis(diagnosis), m_site(site), m_span(subject.world().bounds())
{
    const Room* room = roomNamed(subject.written().properties(), diagnosis.scope);
    if (room != nullptr && subject.written().properties().rooms.size() > 1)
        m_span = spanOf(subject.world(), *room);
    m_budget = 150'000 + 1500 * std::ssize(subject.world().pieces());
    addPieces();
    addActions();
}

void Essentials::add(Role role, const std::vector<const Entity*>& pieces, std::string name)
{
    if (pieces.empty())
        return;
    Essential& essential = m_all.emplace_back();
    essential.name = std::move(name);
    if (essential.name.empty())
        essential.name = pieces.front()->id;
    essential.role = role;
    for (const Entity* piece : pieces)
        essential.ids.push_back(piece->id);
}

void Essentials::addPieces()
{
    using enum EntityType;
    const Box chief = m_site.foci.front().place;
    const auto isAtTheSite = [&](const Entity& piece) {
        const Box box = extentOf(piece);
        return isWithin(10, box, m_span) &&
               (m_site.doubtOf(box) < 600 || isWithin(kScreenTilesWide, box, chief));
    };
    const auto near = [&](std::size_t most, auto wanted) {
        return m_subject.nearest(chief, most,
                                 [&](const Entity& piece) { return wanted(piece) && isAtTheSite(piece); });
    };
    const auto ofType = [](EntityType type) {
        return [type](const Entity& piece) { return piece.type == type; };
    };

    std::vector<const Entity*> linked;
    for (const Entity* piece :
         near(24, [](const Entity& one) { return specOf(one.type).linkRole != LinkRole::None; })) {
        if (opensDoors(piece->type))
            add(Role::Opener, {piece});
        if (std::ranges::any_of(linked, [&](const Entity* other) { return areLinked(*piece, *other); }))
            continue;
        linked.push_back(piece);
        const auto doors = m_subject.nearest(chief, kMostEntities, [&](const Entity& door) {
            return isAnyDoor(door.type) && (&door == piece || areLinked(*piece, door));
        });
        add(Role::Gate, doors, doors.size() > 1 ? "the doors like " + doors.front()->id : "");
        for (std::size_t at = 0; doors.size() > 1 && at < std::min<std::size_t>(doors.size(), 4); ++at)
            add(Role::Passage, {doors[at]});
    }
    const auto addEach = [&](Role role, std::size_t most, auto wanted) {
        for (const Entity* piece : near(most, wanted))
            add(role, {piece});
    };
    addEach(Role::Hazard, 6, [&](const Entity& piece) {
        return isHazard(piece.type) && m_site.doubtOf(piece.rect.box()) < 600;
    });
    addEach(Role::Ride, 4, ofType(MovingPlatform));
    addEach(Role::Passage, 4, ofType(ShadowWall));
    addEach(Role::Other, 2, ofType(Veil));
    const auto shrines = near(kMostEntities, [&](const Entity& piece) {
        return piece.type == Shrine && isWithin(2, piece.rect.box(), m_span);
    });
    add(Role::Shrines, shrines, "the shrines");
    for (std::size_t at = 0; shrines.size() > 1 && at < std::min<std::size_t>(shrines.size(), 4); ++at)
        add(Role::Other, {shrines[at]});
    if (m_subject.world().rules().mirrorWorld)
        add(Role::MirrorWorld,
            near(12, [](const Entity& piece) { return piece.text(Field::World) != "both"; }),
            "the Mirror World");
    addEach(Role::Stone, 10, [&](const Entity& piece) {
        return (piece.type == Platform || piece.type == Ledge || piece.type == Crumble) &&
               piece.rect.w <= 6 && (piece.rect.h <= 3 || m_site.suspects.contains(piece.id));
    });
}

void Essentials::addActions()
{
    const World& world = m_subject.world();
    const auto limit = [&](Role role, Action action, int most) {
        // These are the likeliest to rule a mend out, so they are tested first.
        Essential& essential = m_all.emplace_front();
        essential.name = std::string{nameOf(action)} + ' ' + std::to_string(most);
        essential.role = role;
        essential.most[action] = most;
    };
    if (world.actors().size() > 1)
        for (const Actor actor : world.actors())
            add(Role::Actor, {&world.entity(world.pieceOf(actor))});
    if (m_subject.holds(Actor::Shadow) && std::ranges::any_of(m_all, [&](const Essential& one) {
            return one.role == Role::Gate && world.level().find(one.ids.front())->type == EntityType::Door;
        }))
        limit(Role::Actor, Action::Throw, 0);
    if (!m_subject.holds(Actor::Light))
        return;
    // Where rooms say how many casts they need, the search for cheese holds a mend to that.
    const bool isStated = std::ranges::any_of(world.level().properties().rooms,
                                              [](const Room& room) { return room.needs.casts > 0; });
    limit(world.actors().size() == 1 && !isStated ? Role::Casting : Role::Other, Action::Cast, 0);
    if (!isStated)
        limit(Role::Other, Action::Cast, 1);
}

LevelEdit Essentials::handicap(const World& world, const Essential& essential) const
{
    LevelEdit edit;
    if (essential.role == Role::MirrorWorld) {
        edit.properties = world.level().properties();
        edit.properties->rules.mirrorWorld = false;
        return edit;
    }
    for (const std::string& id : essential.ids) {
        Entity piece = *world.level().find(id);
        if (isHazard(piece.type)) {
            edit.put = wallsOver(world, piece);
        } else if (isAnyDoor(piece.type)) {
            edit.put.push_back(piece.set(specOf(piece.type).linkField, std::string{"\nsealed"}));
        } else if (piece.type == EntityType::ShadowWall) {
            edit.put.emplace_back(piece).type = EntityType::Wall;
        } else if (opensDoors(piece.type)) {
            // It is not removed, since a door that needs all its triggers would then open on the rest.
            edit.put.emplace_back(piece).rect.y = world.level().properties().height + kScreenTilesHigh;
        } else {
            edit.remove.push_back(id);
        }
    }
    return edit;
}

const Essentials::Past& Essentials::pastOf(const Essential& essential) const
{
    // It is charged to no budget, since which candidate asks first depends on the threads.
    std::call_once(essential.isKnown, [&] {
        const World& world = m_subject.world();
        const Task task{.room = m_diagnosis.scope, .most = essential.most};
        const LevelEdit disabling = handicap(world, essential);
        const Variant handicapped{world.level(), disabling};
        Past& past = essential.past;
        if (m_diagnosis.proof.route) {
            past.wins =
                solveScope(m_subject, handicapped.world(), task, 8 * m_budget, {&*m_diagnosis.proof.route})
                    .route.has_value();
            return;
        }
        std::int64_t spent = 0;
        const Reach without = quickReach(handicapped.world(), m_subject.stop(), spent);
        past.guards = touchedIn(world, m_subject.reach());
        if (essential.role == Role::Gate || essential.role == Role::Passage ||
            essential.role == Role::Hazard) {
            const Variant freed{world.level(), {.remove = essential.ids}};
            const Reach open = quickReach(freed.world(), m_subject.stop(), spent);
            past.guards.merge(touchedIn(freed.world(), open));
            past.wins = solveScope(m_subject, freed.world(), task, 2 * m_budget).route.has_value();
            past.isDecoy = mayComeTo(without, world.level().find(essential.ids.front())->rect.box().feet() +
                                                  Point{-kTile, -kTile / 2}) &&
                           (floorReached(open) - floorReached(without)) / kTile <= 4;
        }
        for (const std::string& id : touchedIn(handicapped.world(), without))
            past.guards.erase(id);
        if (essential.role == Role::Passage && without.complete)
            for (const Surface& floor : m_subject.reach().surfaces)
                if (std::ranges::count(floor.reachedBy, true) > 0 && !standsOn(without, floor))
                    past.guardedFloors.push_back(floor);
        const Proof& proof = m_diagnosis.proof;
        if (const std::optional<Point> last = proof.blocker    ? std::optional{proof.blocker->from}
                                              : proof.furthest ? std::optional{proof.furthest->place}
                                                               : std::nullopt)
            past.leadsToObstacle = mayComeTo(m_subject.reach(), *last) && !mayComeTo(without, *last);
        // What leads to the room's own start is idle in every win of the room. Its `guards` still hold a mend
        // to it. The Mirror World may be needed both before the room and at the fault.
        if (const Room* room = roomNamed(world.level().properties(), m_diagnosis.scope);
            room != nullptr && past.guards.contains(room->from) &&
            (essential.role != Role::MirrorWorld || !isNear(essential, m_site.foci.front().place)))
            past.leadsToObstacle = false;
        if (essential.role == Role::Hazard && m_site.miss) {
            const Box flight = boxAt(m_site.miss->from).united(boxAt(m_site.miss->to)).swept({0, -kTile});
            past.leadsToObstacle =
                past.leadsToObstacle || std::ranges::any_of(disabling.put, [&](const Entity& wall) {
                    return wall.rect.h > 2 && wall.rect.box().overlaps(flight);
                });
        }
    });
    return essential.past;
}

bool Essentials::isNear(const Essential& essential, const Box& changed) const
{
    return std::ranges::any_of(essential.ids, [&](const std::string& id) {
        const Box box = extentOf(*m_subject.world().level().find(id));
        return isWithin(2, box, m_span) &&
               (isWithin(6, box, changed) || isWithin(4, box, m_site.foci.front().place));
    });
}

bool Essentials::addsAStandIn(const Candidate& candidate, const Essential& essential) const
{
    const Level& level = m_subject.world().level();
    const Entity& piece = *level.find(essential.ids.front());
    const bool isOutOfPlay =
        m_subject.isBuried(piece) ||
        (opensDoors(piece.type) && !m_subject.reach().mayTouch(m_subject.world().pieceWithId(piece.id)));
    return std::ranges::any_of(candidate.put, [&](const Entity& added) {
        const bool isAlike = isFixedGround(piece.type) ? isFixedGround(added.type) &&
                                                             piece.rect.box().sharesColumns(added.rect.box())
                                                       : areLinked(added, piece);
        return level.find(added.id) == nullptr && isAlike &&
               isWithin(4, added.rect.box(), piece.rect.box()) && (isOutOfPlay || isFixedGround(piece.type));
    });
}

bool Essentials::isBypassed(const Essential& essential, const World& mended, const World& handicapped,
                            const Candidate& candidate, std::int64_t& spent) const
{
    if (m_diagnosis.proof.route)
        return !pastOf(essential).wins;
    const Level& level = m_subject.world().level();
    if (essential.role == Role::Casting || essential.role == Role::Shrines)
        return true;
    if (essential.role >= Role::Actor)
        return false;
    const Entity* piece = level.find(essential.ids.front());
    switch (essential.role) {
    case Role::Stone:
        return !candidate.changes(piece->id) && pastOf(essential).leadsToObstacle;
    case Role::Opener:
        // Another has been given its job.
        return std::ranges::any_of(candidate.put, [&](const Entity& rival) {
            const Entity* before = level.find(rival.id);
            return rival.id != piece->id && opensDoors(rival.type) && areLinked(rival, *piece) &&
                   !m_subject.reach().mayTouch(m_subject.world().pieceWithId(piece->id)) &&
                   (before == nullptr ||
                    (m_site.suspects.contains(piece->id) && !m_subject.isBuried(*before)));
        });
    default:
        break;
    }
    // A Shadow Wall may itself be what a careless edit put in the way.
    if (piece->type == EntityType::ShadowWall && candidate.changes(piece->id) &&
        candidate.demerit < 100 + 100 * costOf(level, candidate.edit()))
        return false;
    const Past& past = pastOf(essential);
    // A way over a lantern is as common as a way past it, so one counts only where it is the obstacle.
    if (past.wins || piece->type == EntityType::Lantern)
        return past.wins;
    if (past.leadsToObstacle)
        return true;
    const bool isPresumed = essential.role != Role::Passage && essential.role != Role::Hazard &&
                            !past.isDecoy && isNear(essential, changedArea(level, candidate));
    if (past.guards.empty() && past.guardedFloors.empty() && !isPresumed)
        return false;
    const Reach reach = quickReach(handicapped, m_subject.stop(), spent);
    if (std::ranges::any_of(past.guardedFloors, [&](const Surface& floor) { return standsOn(reach, floor); }))
        return true;
    const std::set<std::string> without = touchedIn(handicapped, reach);
    if (std::ranges::any_of(past.guards, [&](const std::string& id) {
            return without.contains(id) && !candidate.changes(id);
        }))
        return true;
    // One that is at the fault must at least still lead to something, such as a shard.
    return isPresumed && without == touchedIn(mended, quickReach(mended, m_subject.stop(), spent));
}

Score Essentials::demeritOfIdle(const Essential& essential) const
{
    if (m_diagnosis.proof.route)
        return 120;
    if (essential.role == Role::Actor)
        return 450;
    if (essential.role != Role::Stone)
        return 120;
    // A stone that is buried, could not be got onto, or is named by the blocker, was most likely meant to be
    // used.
    const Entity& stone = *m_subject.world().level().find(essential.ids.front());
    if (m_subject.isBuried(stone))
        return 800;
    const Box box = stone.rect.box();
    const bool wasReached = std::ranges::any_of(m_subject.reach().surfaces, [&](const Surface& floor) {
        return floor.y == box.top && floor.left < box.right && box.left < floor.right &&
               std::ranges::count(floor.reachedBy, true) > 0;
    });
    return wasReached && !m_site.suspects.contains(essential.ids.front()) ? 300 : 500;
}

std::optional<std::map<std::string, Score>> Essentials::idleIn(const World& mended,
                                                               const Candidate& candidate,
                                                               const Replay& route, std::int64_t& spent) const
{
    // A stored win that plays again as it was recorded shows what the designer meant.
    std::vector<const Replay*> meant = m_subject.storedWins(m_diagnosis.scope);
    std::erase_if(meant, [&](const Replay* win) {
        const ReplayResult result = playToEnd(mended, *win);
        return m_diagnosis.proof.route || result.drift || !result.passed() || win->tracks.empty();
    });
    struct Test {
        bool isIdle = false;
        bool isMeant = false;
        bool isBypassed = false;
        std::int64_t spent = 0;
    };
    const auto run = [&](const Essential& essential, Test& test) {
        const Variant handicapped{mended.level(), handicap(mended, essential)};
        // With the light most searches end undecided, and so spend all that they are given.
        const bool isBrief =
            essential.role >= Role::Opener && m_subject.holds(Actor::Light) && !m_diagnosis.proof.route;
        const Proof proof =
            solveScope(m_subject, handicapped.world(), {.room = m_diagnosis.scope, .most = essential.most},
                       isBrief ? m_budget / 2 : 2 * m_budget, {&route});
        test.spent = handicapped.ticks() + proof.simulated;
        test.isIdle = proof.route.has_value();
        test.isMeant = test.isIdle && !essential.ids.empty() && !addsAStandIn(candidate, essential) &&
                       std::ranges::any_of(meant, [&](const Replay* win) {
                           return playToEnd(handicapped.world(), *win).outcome == Outcome::Win;
                       });
        // That shrines and casts matter is only presumed. A piece that is back where a stored win had it
        // outweighs that.
        const bool isAsItWas =
            (essential.role == Role::Shrines || essential.role == Role::Casting) && !meant.empty() &&
            m_subject.written().find(candidate.put.front().id) != nullptr && candidate.put.size() == 1;
        test.isMeant = test.isMeant || isAsItWas;
        test.isBypassed = test.isIdle && !test.isMeant &&
                          isBypassed(essential, mended, handicapped.world(), candidate, test.spent);
    };
    constexpr std::size_t kAtOnce = 6;
    std::map<std::string, Score> idle;
    for (std::size_t first = 0; first < m_all.size(); first += kAtOnce) {
        std::vector<Test> tests(std::min(kAtOnce, m_all.size() - first));
        forEachInParallel(tests.size(), m_subject.stop(),
                          [&](std::size_t at) { run(m_all[first + at], tests[at]); });
        for (std::size_t at = 0; at < tests.size(); ++at) {
            spent += tests[at].spent;
            if (tests[at].isIdle)
                idle.emplace(m_all[first + at].name,
                             tests[at].isMeant ? 0 : demeritOfIdle(m_all[first + at]));
        }
        if (std::ranges::any_of(tests, &Test::isBypassed))
            return std::nullopt;
    }
    return idle;
}

} // namespace weaver::mend
