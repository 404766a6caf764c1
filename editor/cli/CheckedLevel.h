#pragma once

#include "editor/audit/Finding.h"
#include "shared/format/Messages.h"

#include <filesystem>
#include <functional>
#include <stop_token>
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
    std::vector<WaivedFinding> waived;

    void addUnreadable(const Error& error);
    void addWarnings(const std::vector<Warning>& warnings);
    /// "file:line:column: severity: message [rule]"
    std::string describe(const FileFinding& found) const;
    /// "file: waived severity: message [rule] because: reason"
    std::string describe(const WaivedFinding& found) const;
};

struct CheckedLevel {
    CheckedFile level;
    std::vector<CheckedFile> replays;
};

struct CheckOptions {
    /// Threads for the stored replays.
    std::size_t jobs = 1;
    /// Of each search. See `auditWithSearches`.
    std::optional<std::int64_t> budget;
    /// After a request, the result is partial.
    std::stop_token stop;
    /// Called now and then, from any of the threads.
    std::function<void()> working;
};

/// Plays the level's stored replays, and audits it.
CheckedLevel checkLevel(const std::filesystem::path& path, const CheckOptions& options);

} // namespace weaver
