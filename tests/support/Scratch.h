#pragma once

#include "shared/core/Result.h"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

/// Fails the test, and shows the text, unless it holds `part`.
#define QVERIFY_HAS(text, part)                                                                              \
    do {                                                                                                     \
        const std::string& shownText = (text);                                                               \
        QVERIFY2(shownText.find(part) != std::string::npos, shownText.c_str());                              \
    } while (false)

/// Lets QCOMPARE show a std::string.
template <>
inline char* QTest::toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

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

inline std::string bytesOf(const std::filesystem::path& path)
{
    std::ostringstream bytes;
    bytes << std::ifstream{path, std::ios::binary}.rdbuf();
    return bytes.str();
}

/// The text with the first `from` replaced. It must be there.
inline std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to);
}

/// The error as a user sees it, or "no error".
template <class Value>
std::string complaintOf(const Result<Value>& result)
{
    return result ? "no error" : result.error().describe();
}

} // namespace weaver::test
