#pragma once

#include "editor/exchange/FileKind.h"
#include "shared/core/Result.h"

#include <span>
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
    /// Allows files that replace nothing, such as those of a new pack.
    Result<> allowsNew(std::span<const std::filesystem::path> paths) const;
    Result<> allowsNew(const std::filesystem::path& path) const { return allowsNew(std::span{&path, 1}); }
    /// Allows the pictures that the report of a level, or of a pack, would write beside that path.
    Result<> allowsPicturesOf(const std::filesystem::path& report, bool ofAPack = false) const;

    /// Refuses with that cause, unless forced.
    Result<> needsForce(const std::filesystem::path& path, const std::string& cause) const;
    /// Refuses an input, even if forced.
    Result<> sparesInputs(const std::filesystem::path& path) const
    {
        return sparesInputs(std::span{&path, 1});
    }
    /// Each call looks at every input, so ask about many files in one call.
    Result<> sparesInputs(std::span<const std::filesystem::path> paths) const;
};

} // namespace weaver::exchange
