#pragma once

#include "tests/support/Checks.h"
#include "tests/support/Shipped.h"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

namespace weaver::test {

/// A temporary folder. Its name is not ASCII, so that every test of files also tests that.
class Scratch {
public:
    Scratch() { std::filesystem::create_directory(path()); }

    std::filesystem::path path(std::string_view relative = {}) const
    {
        const std::filesystem::path folder =
            std::filesystem::path{m_folder.path().toStdString()} / "Štěpán 关卡";
        return relative.empty() ? folder : folder / relative;
    }

    /// Makes any missing folders too.
    std::filesystem::path write(std::string_view relative, std::string_view bytes) const
    {
        std::filesystem::create_directories(path(relative).parent_path());
        std::ofstream{path(relative), std::ios::binary} << bytes;
        return path(relative);
    }

    std::ptrdiff_t fileCount() const
    {
        return std::distance(std::filesystem::directory_iterator{path()}, {});
    }

private:
    QTemporaryDir m_folder;
};

} // namespace weaver::test
