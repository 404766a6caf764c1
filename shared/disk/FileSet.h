#pragma once

#include "shared/core/Result.h"

#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace weaver {

/// The new text of one file among several that belong together.
struct FileUpdate {
    std::filesystem::path path;
    std::string text;
    /// If given, the file is replaced only while `readTextFile` still gives this.
    std::optional<std::string> was;
};

/// Writes every file or none. All are first written beside their places, and only then renamed; if one rename
/// fails, the earlier ones are taken back. The folders must exist. Links are followed, and files keep their
/// permissions.
Result<> writeFilesTogether(std::span<const FileUpdate> files);

} // namespace weaver
