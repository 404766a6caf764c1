#pragma once

#include "editor/check/WhatIf.h"

#include <filesystem>

namespace weaver {

/// Reads the replays beside a level's file. `warnings` are those of reading the level.
CheckSources loadCheckSources(const std::filesystem::path& levelPath, std::vector<Warning> warnings);

/// The report on one file, which may be a level, a pack or a folder.
struct CheckedFile {
    std::string path;
    CheckReport report;
    /// The paths of its stored replays.
    std::vector<std::string> replays;
    /// What other figures do to the level, if it was checked with any.
    std::optional<Impact> impact;

    /// The path of the file that the finding is about: this one, or one of its replays.
    const std::string& fileOf(const Finding& finding) const
    {
        return finding.file.empty() ? path : finding.file;
    }
};

/// Reads a level and its replays, and checks them. If `level` is not null, it is given what was read.
CheckedFile checkLevelFile(const std::filesystem::path& path, const Effort& effort,
                           const std::stop_token& stop, Level* level = nullptr);

/// Checks the level as if its file had those figures, and gives their impact.
CheckedFile checkLevelFileWith(std::span<const FigureSetting> settings, const std::filesystem::path& path,
                               const Effort& effort, const std::stop_token& stop);

} // namespace weaver
