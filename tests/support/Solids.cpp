#include "tests/support/Solids.h"

#include "shared/sim/Crumble.h"

namespace weaver::test {
namespace {

bool overlapsAWholeTile(const World& world, const State& state, PieceIndex crumble, const Box& body)
{
    bool found = false;
    forEachTileIn(world.piece(crumble), crumble, body,
                  [&](CrumbleTile tile) { found = found || !isBroken(state, tile); });
    return found;
}

} // namespace

bool anyoneInASolid(const World& world, const State& state)
{
    using enum EntityType;
    for (PieceIndex index = 0; index < world.pieces().size(); ++index) {
        const Piece& piece = world.piece(index);
        const bool shut = (piece.type == Door || piece.type == LockedDoor) && !state.flags.test(piece.flag);
        const bool solid =
            shut || piece.type == Platform || piece.type == Wall || piece.type == MovingPlatform;
        for (const Actor actor : world.actors()) {
            const bool stops =
                solid || piece.type == Crumble || (piece.type == ShadowWall && actor != Actor::Shadow);
            if (stops && piece.existsIn(state.realm) &&
                world.boxAt(piece, state.tick).overlaps(world.body(state, actor)) &&
                (piece.type != Crumble || overlapsAWholeTile(world, state, index, world.body(state, actor))))
                return true;
        }
    }
    return false;
}

} // namespace weaver::test
