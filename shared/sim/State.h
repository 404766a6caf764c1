#pragma once

#include "shared/core/BitSet.h"
#include "shared/core/Geometry.h"
#include "shared/core/InlineArray.h"
#include "shared/level/Input.h"
#include "shared/level/StateParts.h"
#include "shared/sim/Cracks.h"
#include "shared/sim/Ghost.h"
#include "shared/sim/Tuning.h"

#include <array>
#include <cstdint>
#include <limits>

namespace weaver {

/// The index of a piece in its World, and of its entity in the Level. Indexes follow the order of ids.
using PieceIndex = std::uint32_t;
constexpr PieceIndex kNoPiece = std::numeric_limits<PieceIndex>::max();

enum class Outcome : std::uint8_t { Running, Win, GameOver };

/// All that changes while a level is played: a plain value, which means something only beside its World.
/// Copying allocates nothing in a level of up to 6 lanterns and 256 flags. Static pieces are not in it.
struct State {
    /// The level's clock. Moving platforms are a function of it.
    Tick tick = 0;
    /// The last one touched, or kNoPiece.
    PieceIndex checkpoint = kNoPiece;
    /// Indexed by Actor. The entry of an actor that the level lacks is unused.
    std::array<ActorState, kActorCount> actors;
    ThrowState shadowThrow;
    Outcome outcome = Outcome::Running;
    Actor active = Actor::Aria;
    Realm realm = Realm::Normal;
    Realm checkpointRealm = Realm::Normal;
    /// Always 0 in a level without hearts.
    std::uint8_t hearts = 0;
    std::uint8_t blinkTicks = 0;
    /// The last tick's input, which tells a press from a hold.
    Input held;
    /// What is taken, set, pressed and open. The World's Wiring says which bit is which.
    BitSet flags;
    /// In the order of World::lanterns().
    InlineArray<LanternState, 6> lanterns;
    /// Empty in a level without the light.
    Memory memory;
    Ghosts ghosts;
    Cracks cracks;

    ActorState& actor(Actor which) { return actors[indexOf(which)]; }
    const ActorState& actor(Actor which) const { return actors[indexOf(which)]; }

    bool operator==(const State&) const = default;
};

} // namespace weaver
