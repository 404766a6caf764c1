#pragma once

#include "shared/core/Result.h"
#include "shared/core/Text.h"

#include <string>
#include <string_view>

// What the readers' errors and warnings are made of.

namespace weaver {

constexpr std::size_t kMostFileMegabytes = 256;
constexpr std::size_t kMostFileBytes = kMostFileMegabytes << 20U;

/// Something in a file that was read, but is probably not what its writer meant.
struct Warning {
    /// Its kind, as `weaver check` names it: "unknown-field".
    std::string rule;
    std::string message;
    std::string file;
    /// From 1, or 0 where there is none.
    int line = 0;
    int column = 0;
    /// The id of the entity that it concerns, or empty.
    std::string entity;

    /// "file:line:column: message"
    std::string describe() const { return Error{message, file, line, column}.describe(); }

    bool operator==(const Warning&) const = default;
};

/// A line and a column of a UTF-8 text, both from 1. Columns count characters.
struct TextPlace {
    std::size_t offset = 0;
    int line = 1;
    int column = 1;

    /// Moves on to a later byte, so that many places cost one pass.
    void advanceTo(std::string_view text, std::size_t target);
};

/// An error at that byte of the text.
Error errorAt(std::string_view text, std::size_t offset, std::string_view fileName, std::string message);

/// The end of a message: "past the limit of 24 hours (5,184,000 ticks) a replay".
std::string pastTheReplayLimit();

} // namespace weaver
