#pragma once

#include "editor/exchange/OutputRule.h"
#include "shared/level/Level.h"
#include "shared/sim/Replay.h"

namespace weaver {

/// A level and its stored replays, as `weaver edit` reads them, changes them and writes them again.
struct EditedFiles {
    struct StoredRun {
        std::filesystem::path path;
        std::string text;
        Replay original;
        Replay replay;

        bool changed() const { return replay != original; }
    };

    /// Prints the level's warnings. A replay that cannot be read goes to `unreadable`.
    static Result<EditedFiles> read(const std::filesystem::path& levelPath);

    /// Refuses a place that the level cannot be written to. Call it before the work. An empty `out` is in
    /// place.
    Result<> allows(const std::filesystem::path& out, const exchange::OutputRule& rule) const;
    /// Writes all that must be written, or nothing, and returns those files with the level's last. In place
    /// that is what has changed. Elsewhere it is the level, and every readable replay beside it.
    Result<std::vector<std::filesystem::path>> write(const std::filesystem::path& out,
                                                     const exchange::OutputRule& rule) const;
    /// The replays that are stored for `out` already, and that none of ours replaces.
    std::vector<std::filesystem::path> strangersAt(const std::filesystem::path& out) const;

    std::filesystem::path path;
    std::string text;
    Level original;
    Level level;
    std::vector<StoredRun> replays;
    std::vector<Error> unreadable;
};

} // namespace weaver
