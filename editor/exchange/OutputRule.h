#pragma once

#include "editor/exchange/FileKind.h"
#include "shared/core/Result.h"

#include <vector>

namespace weaver::exchange {

/// What an output may replace. Every writer asks before it starts its work, and before it writes anything.
/// A missing or empty file is never in the way.
struct OutputRule {
    /// The user has agreed to lose what is in the way. That never covers an input.
    bool force = false;
    /// Whether a refusal names `--force`. The editor has no such option.
    bool offersForce = true;
    /// The files that are read. They are compared as files, so links and other spellings count.
    std::vector<std::filesystem::path> inputs;

    /// Adds a level and its stored replays to the inputs.
    void addLevel(const std::filesystem::path& path);

    /// Allows a file that can be written, and replaces at most one of the same kind.
    Result<> allows(const std::filesystem::path& path, FileKind kind) const;
    /// Allows a file that replaces nothing, such as one of a new pack.
    Result<> allowsNew(const std::filesystem::path& path) const;
    /// Allows the pictures that a design report at that path would write beside itself.
    Result<> allowsPicturesOf(const std::filesystem::path& report) const;

    /// Refuses with that cause, unless forced.
    Result<> needsForce(const std::filesystem::path& path, const std::string& cause) const;
    /// Refuses an input, even if forced.
    Result<> sparesInputs(const std::filesystem::path& path) const;
};

} // namespace weaver::exchange
