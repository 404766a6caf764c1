#include "shared/disk/Installed.h"

#include <QCoreApplication>

namespace weaver {

std::filesystem::path shareFolder()
{
    const std::filesystem::path programs{QCoreApplication::applicationDirPath().toStdU16String()};
    return programs.parent_path() / "share" / "weaver-shadow";
}

std::filesystem::path shippedLevelsFolder()
{
    const std::filesystem::path levels = shareFolder() / "levels";
    std::error_code failure;
    const std::filesystem::path real = std::filesystem::canonical(levels, failure);
    return failure ? levels : real;
}

} // namespace weaver
