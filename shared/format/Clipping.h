#pragma once

#include "shared/core/Result.h"
#include "shared/level/Pattern.h"

namespace weaver {

/// Entities and patterns with no level around them: a selection, the clipboard or a prefab.
struct Clipping {
    std::vector<Entity> entities;
    std::vector<Pattern> patterns;

    std::size_t size() const { return entities.size() + patterns.size(); }

    bool operator==(const Clipping&) const = default;
};

std::string formatClipping(const Clipping& clipping);
/// The entities come back in the order of their ids.
Result<Clipping> parseClipping(std::string_view text, std::string_view fileName = {});

} // namespace weaver
