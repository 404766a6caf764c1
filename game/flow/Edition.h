#pragma once

#include <filesystem>

namespace weaver {

/// What a Game holds.
struct Edition {
    /// The one pack or level that takes the place of the shipped game. Empty for the shipped game.
    std::filesystem::path only;
    /// It goes straight into that, and keeps no progress: a designer is trying it.
    bool trial = false;

    bool isShipped() const { return only.empty(); }
};

} // namespace weaver
