#include "shared/sim/Crumble.h"

namespace weaver {
namespace {

bool isClear(const World& world, const State& state, const Box& box)
{
    return std::ranges::none_of(world.actors(),
                                [&](Actor actor) { return world.body(state, actor).overlaps(box); });
}

void ageCracks(const World& world, State& state, Events& events)
{
    std::span<const Crack> cracks = state.cracks.all();
    for (std::size_t at = 0; at < cracks.size();) {
        const Crack& crack = cracks[at];
        const Tick age = crack.ageAt(state.tick);
        const auto box = [&] { return tileBox(world.piece(crack.tile.piece), crack.tile); };
        if (age == tuning::kCrumbleBreakTicks)
            events.add({EventKind::CrumbleBroke, state.active, crack.tile.piece, box().centre()});
        if (age == tuning::kCrumbleBreakTicks + tuning::kCrumbleRegrowTicks && isClear(world, state, box())) {
            events.add({EventKind::CrumbleGrew, state.active, crack.tile.piece, box().centre()});
            state.cracks.remove(at);
            cracks = state.cracks.all();
        } else {
            ++at;
        }
    }
}

void crackTiles(const Piece& piece, PieceIndex index, State& state, const Box& sole, Actor by, Events& events)
{
    forEachTileIn(piece, index, sole, [&](CrumbleTile tile) {
        const Box box = tileBox(piece, tile);
        if (box.top != sole.top || state.cracks.find(tile) != nullptr)
            return;
        state.cracks.add({tile, state.tick});
        events.add({EventKind::CrumbleCracked, by, index, box.centre()});
    });
}

[[gnu::always_inline]] inline void crackUnder(const World& world, State& state, const Box& body, Actor by,
                                              Events& events)
{
    const Box sole{body.left, body.bottom, body.right, body.bottom + 1};
    world.forEachNear(sole, trait::kCrumbles, state.realm, [&](const Piece& piece, PieceIndex index) {
        if (piece.box.overlaps(sole))
            crackTiles(piece, index, state, sole, by, events);
    });
}

} // namespace

void updateCrumble(const World& world, State& state, Events& events)
{
    ageCracks(world, state, events);
    for (const Actor actor : world.actors())
        if (state.actor(actor).grounded)
            crackUnder(world, state, world.body(state, actor), actor, events);
    for (const Ghost& ghost : state.ghosts)
        if (ghost.isSolid())
            crackUnder(world, state, world.body(ghost), Actor::Light, events);
}

} // namespace weaver
