#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace weaver::test {

/// More than `usual` if WEAVER_SOUNDNESS_SEEDS asks for a longer run.
inline std::uint64_t seedCount(int usual)
{
    const char* const asked = std::getenv("WEAVER_SOUNDNESS_SEEDS");
    return static_cast<std::uint64_t>(std::max(usual, asked != nullptr ? std::atoi(asked) : 0));
}

} // namespace weaver::test
