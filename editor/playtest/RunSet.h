#pragma once

#include "shared/format/Runs.h"

#include <filesystem>
#include <functional>
#include <stop_token>

namespace weaver::playtest {

/// How far the work on a playtest has come.
struct Progress {
    enum class Stage : std::uint8_t { Reading, Playing };

    Stage stage = Stage::Reading;
    std::size_t done = 0;
    std::size_t total = 0;

    /// "playing run 120 of 1,000"
    std::string describe() const;
};

/// It is called after each file and each run, from any thread. It may be empty.
using OnProgress = std::function<void(const Progress&)>;

/// A run, and where it was read. Its replay has no tracks.
struct FiledRun : PlayedRun {
    std::string file;
    /// Its place in a file of runs, from 1. It is 0 for a replay or a bug report.
    int number = 0;
    bool fromBugReport = false;
};

/// The runs in some files, whatever their levels.
struct RunSet {
    /// In the order of the files, each once.
    std::vector<FiledRun> runs;
    /// How many were left out because another is the same run, or goes on from it.
    std::size_t repeats = 0;
    /// Why each damaged file could not be read.
    std::vector<Error> skipped;
    std::vector<Warning> warnings;
    /// The length of the folder that all the files' paths begin with.
    std::size_t commonFolder = 0;

    /// A short name that no other run of the set has: "ana/monday, run 3".
    std::string nameOf(std::size_t run) const;
};

struct RunFile {
    std::filesystem::path path;
    /// It was found in a folder. If it is another kind of our files, such as a level, it is passed over.
    bool found = false;
};

/// The `format` that a JSON text states, in small letters, or nothing. The rest may still be broken.
std::string statedFormatOf(std::string_view text);

/// Any thread may call it.
using ReadText = std::function<Result<std::string>(const std::filesystem::path&)>;

/// Reads files of runs, replays and bug reports, which it tells apart by their `format`. After a stop the
/// result lacks some.
RunSet readRuns(std::span<const RunFile> files, const ReadText& readText, const OnProgress& onProgress = {},
                const std::stop_token& stop = {});

} // namespace weaver::playtest
