#pragma once

#include "shared/scene/EchoLooks.h"

#include <optional>

// The HUD's row for the light: a slot for each ghost that there can be, and the time.

namespace weaver {

/// It counts in tenths of a second, so that the HUD seldom changes.
struct EchoFacts {
    /// Oldest first.
    std::vector<GhostFacts> ghosts;
    /// "1:07.2"
    std::string time;

    bool operator==(const EchoFacts&) const = default;
};

/// None in a level without the light. `ticks` is how long the level has been played.
std::optional<EchoFacts> echoFactsOf(const World& world, const State& state, Tick ticks);

/// The pixels that the row needs. In less width it leaves out its labels.
Vec2 echoGaugesSize(double scale);
void drawEchoGauges(DrawList& list, const EchoFacts& facts, Vec2 corner, double width, double scale);

} // namespace weaver
