#pragma once

#include "editor/playtest/RunSet.h"

namespace weaver::playtest {

/// Whether it is a file of runs, by its ending or its `format`, or a folder that has one or a bug report at
/// its top. They may still be broken.
bool holdsRuns(const std::filesystem::path& path);

/// Reads those files, and every `.json` file in and below those folders. A link to a folder is followed only
/// if it is given.
RunSet loadRuns(std::span<const std::filesystem::path> paths, const OnProgress& onProgress,
                const std::stop_token& stop);

} // namespace weaver::playtest
