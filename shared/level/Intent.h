#pragma once

#include "shared/level/Entity.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

/// The kind of level that the designer means it to be. The audit asks each for a different density.
enum class Archetype : std::uint8_t { Tutorial, Puzzle, Gauntlet, Finale };
inline constexpr std::array kAllArchetypes{Archetype::Tutorial, Archetype::Puzzle, Archetype::Gauntlet,
                                           Archetype::Finale};

constexpr std::string_view nameOf(Archetype archetype)
{
    constexpr std::array kNames{"tutorial", "puzzle", "gauntlet", "finale"};
    return kNames[static_cast<std::size_t>(archetype)];
}

/// What the level should make a player feel, such as "challenge" or "discovery", and how it does so.
struct AestheticGoal {
    std::string name;
    std::string how;
    std::vector<UnknownField> unknown;
    std::vector<Comment> comments;

    bool operator==(const AestheticGoal&) const = default;
};

/// An audit rule that the level breaks on purpose.
struct Waiver {
    std::string rule;
    std::string reason;
    /// It covers only the findings that concern one of these ids. With none, it covers all of the rule's.
    std::vector<std::string> entities;
    std::vector<UnknownField> unknown;
    std::vector<Comment> comments;

    bool operator==(const Waiver&) const = default;
};

/// What the designer means the level to be. Play does not depend on it.
struct Intent {
    std::optional<Archetype> archetype;
    /// Why the layout is as it is.
    std::string rationale;
    std::vector<AestheticGoal> goals;
    std::vector<Waiver> waivers;
    std::vector<UnknownField> unknown;

    bool operator==(const Intent&) const = default;
};

} // namespace weaver
