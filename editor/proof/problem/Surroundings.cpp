#include "editor/proof/problem/Surroundings.h"

#include "editor/proof/problem/Scale.h"
#include "shared/sim/Solids.h"

#include <algorithm>

namespace weaver::proof {

bool isIdleActorUnsafe(const World& world, const State& state)
{
    return std::ranges::any_of(world.actors(), [&](Actor actor) {
        if (actor == state.active)
            return false;
        const Box feeler = world.body(state, actor).moved({0, 1});
        bool safe = false;
        world.forEachNear(feeler, solidityFor(actor) | trait::kLedge | trait::kWired, state.realm,
                          [&](const Piece& piece, PieceIndex) {
                              const bool lasts =
                                  piece.existsIn(Realm::Normal) && piece.existsIn(Realm::Mirror);
                              safe = safe || ((lasts || piece.has(trait::kWired)) &&
                                              world.boxAt(piece, state.tick).overlaps(feeler));
                          });
        return !safe;
    });
}

bool isDoorAhead(const World& world, const State& state, int direction, Unit distance)
{
    const PieceIndex solid =
        solidOverlapping(world, state, world.body(state, state.active).swept({direction * distance, 0}),
                         solidityFor(state.active));
    return solid != kNoPiece && world.piece(solid).type == EntityType::Door;
}

int sideOfDoor(const World& world, const State& state, Actor actor)
{
    State steered = state;
    steered.active = actor;
    for (const Unit distance : {kUnitsPerTile, 3 * kUnitsPerTile})
        for (const int side : {1, -1})
            if (isDoorAhead(world, steered, side, distance))
                return side;
    return 0;
}

const Ghost* ghostUnder(const World& world, const State& state)
{
    const Box body = world.body(state, state.active);
    const Ghost* under = nullptr;
    for (const Ghost& ghost : state.ghosts)
        if (const Box box = world.body(ghost);
            ghost.isSolid() && box.top == body.bottom && box.sharesColumns(body))
            under = &ghost;
    return under;
}

Tick ticksToBreak(const State& state)
{
    return std::max(0, ticksToRegrow(state) - tuning::kCrumbleRegrowTicks);
}

Tick ticksToRegrow(const State& state)
{
    Tick ticks = 0;
    for (const Crack& crack : state.cracks.all())
        ticks = std::max(ticks, tuning::kCrumbleBreakTicks + tuning::kCrumbleRegrowTicks + 1 -
                                    crack.ageAt(state.tick));
    return ticks;
}

Point goalPointOf(const SearchProblem& problem)
{
    const std::span<const Piece> pieces = problem.world().pieces();
    if (const auto& exit = problem.exit())
        return {exit->side < 0 ? -kUnitsPerTile : problem.world().bounds().right + kUnitsPerTile,
                problem.start().actor(exit->actor).feet.y};
    if (problem.roomEnd() != kNoPiece)
        return pieces[problem.roomEnd()].box.feet();
    const auto goal = std::ranges::find(pieces, EntityType::Goal, &Piece::type);
    return goal != pieces.end() ? goal->box.feet() : Point{};
}

Surroundings surroundingsOf(const World& world, const State& state)
{
    // A little more than the longest jump.
    constexpr Unit kUsuallyNear = 10 * kUnitsPerTile;
    const Scale scale{world, state.active};
    const Unit near = std::max({kUsuallyNear, scale.along(kUsuallyNear), scale.up(kUsuallyNear / 2)});
    const Point feet = state.actor(state.active).feet;
    const auto distanceTo = [&](const Box& box) {
        return std::max({0, box.left - feet.x, feet.x - box.right}) +
               std::max({0, box.top - feet.y, feet.y - box.bottom});
    };

    Surroundings around;
    std::array<std::pair<Unit, const Path*>, 3> nearest;
    nearest.fill({near, nullptr});
    world.spatialIndex().forEachIn(world.body(state, state.active).grown(near), [&](PieceIndex index) {
        const Piece& piece = world.piece(index);
        around.hasTwoWorlds =
            around.hasTwoWorlds || !piece.existsIn(Realm::Normal) || !piece.existsIn(Realm::Mirror);
        if (!piece.has(trait::kMoves) || world.paths()[piece.row].pace == 0)
            return;
        const Path& path = world.paths()[piece.row];
        nearest.back() = {distanceTo(piece.box.swept(path.travel)), &path};
        if (nearest.back().first < near)
            std::ranges::sort(nearest);
    });
    around.paths = {nearest[0].second, nearest[1].second};

    Unit least = near;
    for (std::size_t row = 0; row < state.lanterns.size(); ++row) {
        const LanternPost& post = world.lanterns()[row];
        const Unit distance = std::abs(state.lanterns[row].x - feet.x) + 2 * std::abs(post.home.y - feet.y);
        if (distance < least && world.piece(post.piece).existsIn(state.realm)) {
            least = distance;
            around.lantern = &state.lanterns[row];
        }
    }
    return around;
}

} // namespace weaver::proof
