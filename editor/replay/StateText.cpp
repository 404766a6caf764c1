#include "editor/replay/StateText.h"

#include "shared/core/Text.h"
#include "shared/format/SnapshotJson.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Doors.h"
#include "shared/sim/Echoes.h"
#include "shared/sim/Names.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/StateHash.h"

#include <fmt/format.h>

namespace weaver {
namespace {

constexpr std::size_t kMostLanternRows = 8;

std::string nameOfPiece(const World& world, PieceIndex piece)
{
    return nameOfId(world.level(), world.entity(piece).id);
}

std::string actorText(const ActorState& actor)
{
    return fmt::format("{:.3f}, {:.3f}  speed {:.1f}, {:.1f}{}", toTiles(actor.feet.x), toTiles(actor.feet.y),
                       toTiles(actor.vx * kTicksPerSecond), toTiles(actor.vy * kTicksPerSecond),
                       actor.grounded        ? ""
                       : actor.edgeGrace > 0 ? "  grace"
                                             : "  air");
}

std::string ghostText(const Ghost& ghost)
{
    const auto [phase, until] = !ghost.isSolid()            ? std::pair{"fades", ghost.endAge()}
                                : ghost.age < ghost.arrival ? std::pair{"runs", Tick{ghost.arrival}}
                                                            : std::pair{"stands", ghost.fadeAge()};
    return fmt::format("{:.3f}, {:.3f}  {} {}{}", toTiles(ghost.feet().x), toTiles(ghost.feet().y), phase,
                       until - ghost.age, ghost.reflected ? "  reflected" : "");
}

std::string crumbleText(const State& state)
{
    const std::span<const Crack> cracks = state.cracks.all();
    const auto broken =
        std::ranges::count_if(cracks, [&](const Crack& crack) { return crack.isBrokenAt(state.tick); });
    return fmt::format("{} cracked, {} broken", std::ssize(cracks) - broken, broken);
}

} // namespace

std::vector<std::pair<std::string, std::string>> stateRows(const World& world, const State& state)
{
    std::vector<std::pair<std::string, std::string>> rows;
    rows.emplace_back("held", state.held.empty() ? "nothing" : buttonWords(state.held));
    for (const Actor actor : world.actors())
        rows.emplace_back(fmt::format("{}{}", nameOf(actor), actor == state.active ? " ●" : ""),
                          actorText(state.actor(actor)));
    if (world.pieceOf(Actor::Light) != kNoPiece) {
        for (std::size_t index = 0; index < state.ghosts.size(); ++index)
            rows.emplace_back(fmt::format("ghost {}", index + 1), ghostText(state.ghosts[index]));
        const PieceIndex shrine = shrineTouched(world, state);
        const std::string where = shrine != kNoPiece ? ", at " + nameOfPiece(world, shrine) : "";
        rows.emplace_back("memory", fmt::format("{} ticks{}", state.memory.size(), where));
    }
    if (world.has(trait::kCrumbles))
        rows.emplace_back("crumble", crumbleText(state));
    if (world.rules().hearts || world.wiring().keys.size() + world.wiring().shards.size() > 0)
        rows.emplace_back("has", fmt::format("hearts {}, keys {}, shards {}",
                                             world.rules().hearts ? std::to_string(state.hearts) : "–",
                                             keysHeld(world, state), shardsTaken(world, state)));
    const std::vector<std::string> open = openChannels(world, state);
    rows.emplace_back("world", fmt::format("{}{}{}", nameOf(state.realm),
                                           open.empty() ? "" : ", open: ", fmt::join(open, " ")));
    const std::string blink = state.blinkTicks > 0 ? fmt::format(", blinks for {}", state.blinkTicks) : "";
    const std::string respawn = state.checkpoint == kNoPiece ? "start" : nameOfPiece(world, state.checkpoint);
    rows.emplace_back("respawn", respawn + blink);
    if (const ThrowState& flying = state.shadowThrow; flying.inFlight())
        rows.emplace_back("throw",
                          fmt::format("{:.3f}, {:.3f}", toTiles(flying.centre.x), toTiles(flying.centre.y)));
    for (std::size_t row = 0; row < std::min(state.lanterns.size(), kMostLanternRows); ++row)
        rows.emplace_back("lantern", fmt::format("{:.3f}  {}  {}", toTiles(state.lanterns[row].x),
                                                 nameOf(state.lanterns[row].mode),
                                                 nameOfPiece(world, world.lanterns()[row].piece)));
    rows.emplace_back("hash", formatHash(stateHash(world, state)));
    return rows;
}

std::string_view labelOf(EventKind kind)
{
    constexpr std::array kLabels{"Jumped",
                                 "Landed",
                                 "Swapped",
                                 "World flipped",
                                 "Flip refused",
                                 "Threw",
                                 "Throw ended",
                                 "Cast",
                                 "Ghost dropped",
                                 "Ghost faded",
                                 "Crumble cracked",
                                 "Crumble broke",
                                 "Crumble grew back",
                                 "Shard taken",
                                 "Key taken",
                                 "Door unlocked",
                                 "Switch set",
                                 "Doors opened",
                                 "Doors closed",
                                 "Checkpoint set",
                                 "Seen by a lantern",
                                 "Lantern stunned",
                                 "Hurt",
                                 "Game Over",
                                 "Won"};
    static_assert(kLabels.size() == static_cast<std::size_t>(EventKind::Won) + 1);
    return kLabels[static_cast<std::size_t>(kind)];
}

} // namespace weaver
