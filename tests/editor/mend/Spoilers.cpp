#include "tests/editor/mend/Spoilers.h"

#include "editor/proof/Solver.h"
#include "shared/sim/Shapes.h"

namespace weaver::test {
namespace {

using enum EntityType;

bool isDoorOfAnyKind(const Entity& piece)
{
    return piece.type == Door || piece.type == LockedDoor;
}

Unit distanceToGoal(const Level& level)
{
    const auto entities = level.entities();
    const auto actor =
        std::ranges::find_if(entities, [](const Entity& one) { return specOf(one.type).isActor; });
    return length(std::ranges::find(entities, Goal, &Entity::type)->rect.box().centre() -
                  actor->rect.box().centre());
}

/// Whether a half tile of the spikes has no platform or wall on it, or within four tiles above.
bool lieOpen(const Level& level, const Entity& spikes)
{
    const Box box = shapeOf(spikes);
    for (Unit x = box.left; x < box.right; x += kUnitsPerTile / 2) {
        const Box air{x, box.top - 4 * kUnitsPerTile, x + 1, box.bottom};
        if (std::ranges::none_of(level.entities(), [&](const Entity& one) {
                return (one.type == Platform || one.type == Wall) && one.text(Field::World) == "both" &&
                       one.rect.box().overlaps(air);
            }))
            return true;
    }
    return false;
}

/// The level with a door walled up, a trigger far below the level, or any other piece gone.
Level withDisabled(Level level, const std::string& id)
{
    Entity piece = *level.find(id);
    if (isDoorOfAnyKind(piece))
        piece = Entity{id, Wall, piece.rect}.change(Field::World, piece.text(Field::World));
    else
        piece.rect.y = level.properties().height + 50;
    const bool stays = piece.type == Wall || piece.type == Plate || piece.type == Switch;
    applyEdit(level, stays ? LevelEdit{.put = {piece}} : LevelEdit{.remove = {id}});
    return level;
}

} // namespace

std::string spoilerOf(const FlawedLevel& flawed, const Level& mended, const Replay& route)
{
    for (const Entity& piece : flawed.level.entities()) {
        const Entity* now = mended.find(piece.id);
        const bool mustStay = specOf(piece.type).isActor || piece.type == Spikes || piece.type == Lantern ||
                              (isDoorOfAnyKind(piece) && flawed.flaw == Flaw::NoWin);
        const Entity* meant = flawed.original.find(piece.id);
        if (mustStay && (now == nullptr || (now->rect != piece.rect && now->rect != meant->rect)))
            return "it moves " + piece.id;
        if (piece.type == Spikes && lieOpen(flawed.original, *meant) && lieOpen(flawed.level, piece) &&
            !lieOpen(mended, piece))
            return "it covers " + piece.id;
    }
    if (distanceToGoal(mended) < distanceToGoal(flawed.original) / 4 * 3)
        return "it brings the goal near";

    const auto isLost = [&](const Level& original, const Level& now, const Task& task) {
        const Proof proof =
            *solveWith(World{now}, task, {.budget = 200'000, .known = {&route}, .explains = false});
        return proof.route && !solveWith(World{original}, task,
                                         {.budget = 3'000'000, .known = {&*proof.route}, .explains = false})
                                   ->route;
    };
    for (const Entity& piece : flawed.original.entities()) {
        const bool isSmallGround =
            (piece.type == Platform || piece.type == Ledge) && piece.rect.w <= 6 && piece.rect.h <= 3;
        const bool isOfThePuzzle = specOf(piece.type).linkRole != LinkRole::None ||
                                   specOf(piece.type).isActor || piece.type == MovingPlatform ||
                                   piece.type == Shrine || piece.text(Field::World) != "both";
        if ((isOfThePuzzle || isSmallGround) && flawed.level.find(piece.id) != nullptr &&
            isLost(withDisabled(flawed.original, piece.id), withDisabled(mended, piece.id), {}))
            return "it is won without " + piece.id;
    }
    for (const Action action : kAllActions) {
        Task task;
        task.most[action] = 0;
        if (isLost(flawed.original, mended, task))
            return "it is won with no " + std::string{nameOf(action)};
    }
    return {};
}

} // namespace weaver::test
