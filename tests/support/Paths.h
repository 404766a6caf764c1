#pragma once

#include <filesystem>
#include <string_view>

namespace weaver::test {

/// A file or folder of the checkout, such as "levels/campaign".
std::filesystem::path sourcePath(std::string_view relative);

/// A built program: "weaver", "weaver-editor" or "weaver-shadow".
std::filesystem::path programPath(std::string_view name);

} // namespace weaver::test
