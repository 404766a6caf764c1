#pragma once

#include "shared/level/Pattern.h"

#include <unordered_map>

namespace weaver {

/// Instances may hold this much text between them: ids, channels, signs and notes.
constexpr std::uint64_t kMostInstanceMegabytes = 256;

/// What a level's patterns would make, and in what order, found without making anything.
/// Patterns are named by their index. It must not outlive them.
struct PatternPlan {
    /// The entities are the level's own, in the order of their ids. `unread` more count towards the limit.
    PatternPlan(std::span<const Pattern> patterns, std::span<const Entity> entities, std::size_t unread = 0);

    /// The order in which to expand the patterns: rings, grids and lines, then random ground, then other
    /// random pieces, each followed by its mirrors. Ties go by id. Mirrors that depend on a cycle of mirrors
    /// are left out, and so is everything from `pastLimit` on.
    std::vector<std::size_t> order;
    /// How many instances each asks for.
    std::vector<std::uint64_t> wanted;
    /// The first pattern that takes the level past the limit on entities or, if `tooMuchText`, on text.
    std::optional<std::size_t> pastLimit;
    bool tooMuchText = false;
    std::unordered_map<std::string_view, std::size_t> indexOfId;
};

} // namespace weaver
