#include "shared/scene/HudFacts.h"

#include "shared/scene/Labels.h"
#include "shared/sim/Pickups.h"

namespace weaver {
namespace {

/// The HUD's lines of figures. Add a figure or a whole line here: `Hud` lays out whatever this returns, and
/// it is asked again after every tick.
std::vector<HudLine> hudLinesOf(const World& world, const State& state, int carriedShards)
{
    constexpr std::array kActorColours{colour::kWhite, colour::kPaleBlue, colour::kLight};
    // A level with the light shows only the figures that can change in it.
    const bool all = world.pieceOf(Actor::Light) == kNoPiece;
    HudLine status;
    if (all || world.wiring().keys.size() > 0)
        status.push_back({"Keys", std::to_string(keysHeld(world, state)), colour::kGold});
    if (all || carriedShards > 0 || world.wiring().shards.size() > 0)
        status.push_back(
            {"Collectibles", std::to_string(carriedShards + shardsTaken(world, state)), colour::kCyan});
    if (all || world.actors().size() > 1)
        status.push_back({"Active", labelOf(state.active), kActorColours[indexOf(state.active)],
                          labelOf(all ? Actor::Shadow : Actor::Light)});
    if (all || world.rules().mirrorWorld)
        status.push_back({"World", labelOf(state.realm),
                          state.realm == Realm::Normal ? colour::kWhite : colour::kPurple,
                          labelOf(Realm::Normal)});
    return {std::move(status)};
}

} // namespace

HudFacts hudFactsOf(const World& world, const State& state, Tick ticks, int carriedShards, std::string hints)
{
    return {.levelName = labelOf(world.level()),
            .hearts = state.hearts,
            .mostHearts = world.rules().hearts,
            .lines = hudLinesOf(world, state, carriedShards),
            .echoes = echoFactsOf(world, state, ticks),
            .hints = std::move(hints)};
}

} // namespace weaver
