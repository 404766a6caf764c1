#pragma once

#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"
#include "tests/support/LevelBuilder.h"

#include <cmath>
#include <map>

namespace weaver::test {

constexpr Unit kPixel = kUnitsPerPixel;
constexpr Unit kTile = kUnitsPerTile;

inline constexpr Input kIdle;
inline constexpr Input kLeft{Button::Left};
inline constexpr Input kRight{Button::Right};
inline constexpr Input kJump{Button::Jump};

/// A level of 60 by 20 tiles, with a floor whose top is at 10.
inline LevelBuilder onFloor()
{
    return LevelBuilder{}.add(EntityType::Platform, {0, 10, 60, 2}, "floor");
}

/// A level being played.
struct Trial {
    explicit Trial(const LevelBuilder& builder) : world(builder.build()), state(initialState(world)) {}

    void hold(Input input, int ticks = 1)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            step(world, state, input, events);
            for (const Event& event : events) {
                ++counts[event.kind];
                latest[event.kind] = event;
            }
        }
    }

    /// One tick down and one tick up.
    void tap(Button button)
    {
        hold({button});
        hold(kIdle);
    }

    /// Returns how many ticks it took until `done()`, or -1 if 2,000 were not enough.
    template <class Done>
    int holdUntil(Input input, Done done)
    {
        for (int ticks = 1; ticks <= 2000; ++ticks) {
            hold(input);
            if (done())
                return ticks;
        }
        return -1;
    }

    int holdFor(Input input, EventKind kind)
    {
        return holdUntil(input, [&] { return events.has(kind); });
    }

    /// Runs until the active actor's centre has passed `x` tiles, and stops. Returns whether it got there.
    bool runTo(double x)
    {
        const int way = sign(toUnits(x) - active().feet.x);
        const int ticks =
            holdUntil(way < 0 ? kLeft : kRight, [&] { return way * (active().feet.x - toUnits(x)) >= 0; });
        hold(kIdle, 6);
        return ticks > 0;
    }

    ActorState& active() { return state.actor(state.active); }
    ActorState& aria() { return state.actor(Actor::Aria); }
    ActorState& shadow() { return state.actor(Actor::Shadow); }
    LanternState& lantern() { return state.lanterns[0]; }
    const Piece& piece(std::string_view id) const { return world.piece(world.pieceWithId(id)); }
    /// Whether the piece is taken, on or open.
    bool isSet(std::string_view id) const { return state.flags.test(piece(id).flag); }
    Hash hash() const { return stateHash(world, state); }

    World world;
    State state;
    Events events;
    std::map<EventKind, int> counts;
    std::map<EventKind, Event> latest;
};

inline int rounded(double value)
{
    return static_cast<int>(std::lround(value));
}

} // namespace weaver::test
