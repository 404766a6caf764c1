#pragma once

#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <map>
#include <stop_token>

namespace weaver::exchange {

/// What threatens the active actor.
enum class Danger : std::uint8_t { None, Lantern, Spikes, Fall, Crumble };

/// How near spikes must be to count, in tiles. A lantern counts from one tile outside its sight.
constexpr int kDangerTiles = 2;
/// A passage counts as a choke point up to this height, in tiles.
constexpr int kNarrowTiles = 2;

/// Where a route goes, and what it meets on the way.
struct Pacing {
    struct Step {
        Actor actor = Actor::Aria;
        /// Of its body.
        Point centre;
        /// It did not get here from the last step: control has passed, or it has respawned.
        bool isBreak = false;
        Danger danger = Danger::None;
    };

    struct Stretch {
        Danger danger = Danger::None;
        /// Indexes of `steps`, the last not included.
        std::size_t from = 0;
        std::size_t to = 0;
    };

    struct Choke {
        std::size_t step = 0;
        /// The door or Shadow Wall that it goes through, or else the solid overhead.
        PieceIndex piece = kNoPiece;
        /// From floor to ceiling. 0 for a door or a Shadow Wall.
        Unit height = 0;
    };

    /// One for each tick.
    std::vector<Step> steps;
    /// They cover all steps. A lull of under half a second belongs to the danger around it.
    std::vector<Stretch> stretches;
    std::vector<Choke> chokes;
    /// Around the active actor's body, all the way.
    Box extent;
    std::map<std::string, int> actions;
    int hurts = 0;
    int shards = 0;

    Tick ticks() const { return static_cast<Tick>(steps.size()); }
    Tick dangerousTicks() const;
};

/// Plays the route, or the first hour of a longer one.
Pacing measurePacing(const World& world, const Replay& route, const std::stop_token& stop = {});

} // namespace weaver::exchange
