#pragma once

#include "shared/core/Result.h"
#include "shared/format/Messages.h"
#include "shared/format/PathText.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

/// The file's text as UTF-8; see decodeText. Refuses all but a plain file within the size limit.
Result<std::string> readTextFile(const std::filesystem::path& path);

/// Writes beside the file, then renames: on any failure the old file is whole. The folder must exist. A link
/// is followed, and the file keeps its permissions.
Result<> writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// What a folder holds, sorted, less the names that begin with a dot.
Result<std::vector<std::filesystem::path>> listFolder(const std::filesystem::path& folder);

} // namespace weaver
