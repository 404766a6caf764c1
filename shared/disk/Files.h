#pragma once

#include "shared/core/Result.h"
#include "shared/format/Messages.h"
#include "shared/format/PathText.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

/// A file's bytes as UTF-8 text. They are UTF-8 unless a byte-order mark says UTF-16 or UTF-32. Bytes that do
/// not decode, and a NUL, are refused with their place.
Result<std::string> decodeText(std::string_view bytes, std::string_view fileName);

/// The file's text, decoded. Refuses all but a plain file within the size limit.
Result<std::string> readTextFile(const std::filesystem::path& path);

/// Refuses what plainly cannot be written: a folder, a device, or a file in a folder that is missing.
Result<> checkWritable(const std::filesystem::path& path);

/// Makes a write past the file-size limit fail, where it would kill the program. Each program calls it first.
void surviveFileSizeLimit();

/// The words for the `errno` of a write.
std::string causeOfFailedWrite(int error);

/// Writes beside the file, then renames: on any failure the old file is whole. The folder must exist. A link
/// is followed, and the file keeps its permissions.
Result<> writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// What a folder holds, sorted, without the names that begin with a dot.
Result<std::vector<std::filesystem::path>> listFolder(const std::filesystem::path& folder,
                                                      std::vector<std::filesystem::path>* hidden = nullptr);

} // namespace weaver
