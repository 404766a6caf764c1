#include "editor/mend/Forbidden.h"

#include "shared/level/Patterns.h"
#include "shared/sim/Shapes.h"

namespace weaver::mend {
namespace {

/// The longest stretch of the spikes that no lasting ground covers, between them and `top`.
Unit openStretchOf(const Subject& subject, const Box& spikes, Unit top, const Candidate* candidate)
{
    const Box above{spikes.left, top - 1, spikes.right, spikes.bottom};
    std::vector<std::pair<Unit, Unit>> lids{{spikes.right, spikes.right}};
    const auto note = [&](const Entity& piece) {
        if (const Box box = piece.rect.box(); isLasting(piece) && box.overlaps(above) && box.top >= above.top)
            lids.emplace_back(box.left, box.right);
    };
    subject.forEachNear(above, [&](const Entity& piece) {
        if (candidate == nullptr || !candidate->changes(piece.id))
            note(piece);
    });
    if (candidate != nullptr)
        std::ranges::for_each(candidate->put, note);
    std::ranges::sort(lids);
    Unit longest = 0;
    Unit covered = spikes.left;
    for (const auto& [left, right] : lids) {
        longest = std::max(longest, left - covered);
        covered = std::max(covered, right);
    }
    return longest;
}

/// Whether the new ground leaves alone what it comes near.
bool sparesNeighbours(const Subject& subject, const Candidate& candidate, const Entity* before,
                      const Entity& ground)
{
    constexpr Unit kPitDepth = 6 * kTile;
    const Box now = ground.rect.box();
    const Box was = before != nullptr ? before->rect.box() : Box{};
    bool spares = true;
    subject.forEachNear(
        now.united(before != nullptr ? was : now).swept({0, kPitDepth}).grown(3 * kTile),
        [&](const Entity& other) {
            const bool isFixed = isHazard(other.type) || isAnyDoor(other.type) || specOf(other.type).isActor;
            if (!spares || candidate.changes(other.id) || !shareAWorld(ground, other) ||
                (!isFixed && other.type != EntityType::Crumble))
                return;
            const Box box = other.rect.box();
            Box zone = box;
            if (other.type == EntityType::Lantern)
                zone = box.moved({toUnits(other.pair(Field::Patrol).first), 0})
                           .united(box.moved({toUnits(other.pair(Field::Patrol).second), 0}));
            const auto carries = [&](const Box& floor) {
                return floor.top == box.bottom && floor.sharesColumns(box);
            };
            spares = sharedArea(now, zone) <= sharedArea(was, zone) &&
                     (!isFixed || !carries(was) || carries(now) || subject.stands(other, ground.id));
            if (spares && other.type == EntityType::Spikes && isLasting(ground) && now.sharesColumns(box) &&
                now.top < box.bottom && box.top - now.top <= kPitDepth)
                spares = openStretchOf(subject, box, now.top, &candidate) >=
                         std::min(openStretchOf(subject, box, now.top, nullptr), 2 * kTile);
        });
    return spares;
}

/// The area of the solids that a moving platform passes through.
std::int64_t groundCrossedBy(const Subject& subject, const Entity& ride)
{
    std::int64_t area = 0;
    subject.forEachNear(extentOf(ride), [&](const Entity& other) {
        if (isLasting(other) || isAnyDoor(other.type))
            area += sharedArea(extentOf(ride), other.rect.box());
    });
    return area;
}

/// How near the piece is to where an actor starts, or with `respawns` also to a checkpoint.
Unit gapToAStart(const Subject& subject, const Entity& piece, bool respawns)
{
    const Box box = piece.rect.box();
    Unit least = std::numeric_limits<Unit>::max();
    for (const Actor actor : subject.world().actors())
        least = std::min(least,
                         gapBetween(box, subject.world().entity(subject.world().pieceOf(actor)).rect.box()));
    if (respawns)
        subject.forEachNear(box, [&](const Entity& other) {
            if (other.type == EntityType::Checkpoint)
                least = std::min(least, gapBetween(box, other.rect.box()));
        });
    return least;
}

bool isPieceAllowed(const Subject& subject, Flaw flaw, const Candidate& candidate, const Entity& piece)
{
    const Entity* before = subject.written().find(piece.id);
    if ((before != nullptr && !subject.mayEdit(piece.id)) || isHazard(piece.type) ||
        specOf(piece.type).isActor)
        return false;
    const bool moves = before == nullptr || before->rect != piece.rect;
    const Box& bounds = subject.world().bounds();
    if (moves && !bounds.overlaps(piece.rect.box()))
        return false;
    if (isAnyDoor(piece.type))
        return !moves || flaw == Flaw::Slack || flaw == Flaw::Cheese;
    if (piece.type == EntityType::MovingPlatform &&
        groundCrossedBy(subject, piece) > (before != nullptr ? groundCrossedBy(subject, *before) : 0))
        return false;
    if (isFixedGround(piece.type) || piece.type == EntityType::MovingPlatform)
        return sparesNeighbours(subject, candidate, before, piece);
    if (opensDoors(piece.type) && moves)
        return gapToAStart(subject, piece, true) >=
               std::min(kTile, before != nullptr ? gapToAStart(subject, *before, true) : kTile);
    if (piece.type == EntityType::Goal && before != nullptr)
        return costOf(before, piece) <= 6 &&
               gapToAStart(subject, piece, false) >= gapToAStart(subject, *before, false) / 4 * 3;
    return true;
}

} // namespace

bool isAllowed(const Subject& subject, Flaw flaw, const Candidate& candidate)
{
    const auto fits = [&](const Entity& piece) { return isPieceAllowed(subject, flaw, candidate, piece); };
    return std::ranges::all_of(candidate.put, fits) && std::ranges::all_of(candidate.riders, fits);
}

bool sparesPatterns(const Subject& subject, const Candidate& candidate, const World& mended)
{
    if (subject.written().properties().patterns.empty())
        return true;
    const LevelEdit difference = editBetween(subject.world().level(), mended.level());
    const auto mayChange = [&](const Entity& piece) {
        if (candidate.changes(piece.id))
            return true;
        const Pattern* pattern = patternBehind(subject.written(), piece.id);
        return pattern != nullptr && !subject.kept().contains(piece.id) &&
               !subject.kept().contains(pattern->id) &&
               (piece.type == EntityType::Shard || piece.type == EntityType::Sign ||
                (pattern->kind == PatternKind::Mirror && !isAnyDoor(piece.type)));
    };
    return difference.remove.empty() && std::ranges::all_of(difference.put, mayChange);
}

} // namespace weaver::mend
