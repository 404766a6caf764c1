#include "tests/support/Paths.h"

namespace weaver::test {

std::filesystem::path sourcePath(std::string_view relative)
{
    return std::filesystem::path{WEAVER_SOURCE_DIR} / relative;
}

std::filesystem::path programPath(std::string_view name)
{
    return std::filesystem::path{WEAVER_PROGRAM_DIR} / name;
}

} // namespace weaver::test
