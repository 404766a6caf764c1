#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/World.h"

#include <string>
#include <vector>

namespace weaver {

/// How many switches and plates a channel has, and how many of them are on.
struct TriggerCount {
    int on = 0;
    int all = 0;

    bool operator==(const TriggerCount&) const = default;
};

TriggerCount triggersOf(const State& state, const Channel& channel);

/// Presses the plates under actors and ghosts, and opens and closes doors to match.
void updateDoors(const World& world, State& state, Events& events);

/// Opens the doors that actors have been placed in, and changes nothing else.
void holdDoorsOpen(const World& world, State& state);

/// Sets a switch for good, if it is not set yet. Its doors follow in the next tick.
void setSwitch(const World& world, State& state, PieceIndex piece, Actor by, Events& events);

/// Makes the next tick update this channel. Call it after changing the channel's flags from outside a tick.
void wakeChannel(const World& world, State& state, std::uint32_t channel);

/// The names of the channels that have a door open, or that have no door and a trigger on. In order.
std::vector<std::string> openChannels(const World& world, const State& state);

} // namespace weaver
