#pragma once

#include "editor/audit/Finding.h"
#include "shared/io/Messages.h"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace weaver {

/// The rule of a finding that says why a file could not be read.
constexpr std::string_view kUnreadableRule = "unreadable";

struct FileFinding {
    Finding finding;
    /// From 1, or 0 where there is none.
    int line = 0;
    int column = 0;
};

/// All that `weaver check` found in one file.
struct CheckedFile {
    std::string path;
    std::vector<FileFinding> findings;

    void addUnreadable(const Error& error);
    void addWarnings(const std::vector<Warning>& warnings);
    /// "file:line:column: severity: message [rule]"
    std::string describe(const FileFinding& found) const;
};

struct CheckedLevel {
    CheckedFile level;
    std::vector<CheckedFile> replays;
};

/// Audits the level and plays its stored replays, on up to `jobs` threads. After Ctrl+C the result is
/// partial. `working` is called now and then, from any of those threads.
CheckedLevel checkLevel(const std::filesystem::path& path, std::size_t jobs,
                        const std::function<void()>& working);

} // namespace weaver
