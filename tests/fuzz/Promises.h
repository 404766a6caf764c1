#pragma once

#include "shared/core/Result.h"
#include "shared/level/Level.h"
#include "shared/sim/Replay.h"

#include <stdexcept>

// What must hold of anything that a reader gives back. Each function throws BrokenPromise if it does not.
namespace weaver::fuzz {

struct BrokenPromise : std::logic_error {
    using std::logic_error::logic_error;
};

void require(bool holds, std::string_view promise);

/// The error names its file and its cause, in UTF-8.
void requireClear(const Error& error);

/// For reading back what we have just written.
template <class Value>
Value reopened(Result<Value> read)
{
    if (!read)
        throw BrokenPromise{"what was saved does not open: " + read.error().describe()};
    return std::move(*read);
}

/// It saves, opens as the same level, and plays.
void requireSound(const Level& level);

/// The replay saves and opens as the same, and its first seconds play in that level.
void requireSound(const Level& level, const Replay& replay);

} // namespace weaver::fuzz
