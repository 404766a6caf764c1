#pragma once

#include "shared/core/Result.h"
#include "shared/format/Utf8.h"

#include <string>
#include <string_view>

namespace weaver {

/// A file's bytes as UTF-8 with no byte-order mark. Takes UTF-8, UTF-16 and marked UTF-32. Anything else, and
/// a NUL, is refused with its place.
Result<std::string> decodeText(std::string bytes, std::string_view fileName);

} // namespace weaver
