#pragma once

#include "shared/scene/EchoGauges.h"

#include <optional>

namespace weaver {

/// A label and its value, such as "Keys 2".
struct HudFigure {
    std::string label;
    std::string value;
    Colour colour = colour::kWhite;
    /// A sample of the widest value. That much room is kept, so that the panel does not change size.
    std::string widest = "0";

    bool operator==(const HudFigure&) const = default;
};

using HudLine = std::vector<HudFigure>;

/// What the HUD says, from top to bottom. To add a figure or a line, see `hudLinesOf` in HudFacts.cpp.
struct HudFacts {
    std::string levelName;
    int hearts = 0;
    /// None in a level that counts no hearts.
    std::optional<int> mostHearts;
    std::vector<HudLine> lines;
    /// None in a level without the light.
    std::optional<EchoFacts> echoes;
    std::string hints;

    bool operator==(const HudFacts&) const = default;
};

/// `ticks` is how long the level has been played, and `carriedShards` are those of earlier levels.
HudFacts hudFactsOf(const World& world, const State& state, Tick ticks, int carriedShards, std::string hints);

} // namespace weaver
