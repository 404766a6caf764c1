#pragma once

#include "editor/exchange/mapping/Choices.h"

namespace weaver::exchange {

/// How much of a level a choice was made for.
struct ChoiceUse {
    const Choice* choice = nullptr;
    std::size_t count = 0;
    /// In tiles.
    double area = 0;
};

/// The weak guesses on which the start, the goal, most of the ground or a danger rests. `pieces` are what the
/// choices made, with every start still among them.
std::vector<Doubt> doubtsOf(std::span<const ChoiceUse> uses, std::span<const Entity> pieces);

/// The things that lie where the player walks and whose names do not say whether they are harmless. `uses`
/// begins with one for each kind, and `pieces` are where the source has them.
std::vector<Doubt> unknownsOf(const SourceLevel& level, std::span<const ChoiceUse> uses,
                              std::span<const Entity> pieces);

} // namespace weaver::exchange
