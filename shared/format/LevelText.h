#pragma once

#include "shared/format/Messages.h"
#include "shared/level/Level.h"

#include <string>
#include <string_view>
#include <vector>

namespace weaver {

constexpr std::string_view kLevelFormatName = "weaver-level";
/// The newest version. Version 2 marks a level that needs version 2 of the rules, or that has a room with
/// `start` or `arrive`.
constexpr int kLevelFormatVersion = 2;

/// The oldest version of the format that plays the level and its rooms rightly. A file states this one.
int formatVersionOf(const Level& level);

struct LoadedLevel {
    Level level;
    /// In the order of the file.
    std::vector<Warning> warnings;
};

/// `text` is UTF-8. `fileName` is for messages; if it ends in .json, the text is never taken for a diagram.
Result<LoadedLevel> parseLevel(std::string_view text, std::string_view fileName);

/// Level JSON: one entity a line, in the order of their ids, with its comments.
std::string formatLevel(const Level& level);

} // namespace weaver
