#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace weaver::test {

/// More than `usual` if WEAVER_SOUNDNESS_SEEDS asks for a longer run.
inline std::uint64_t seedCount(int usual)
{
    const char* const asked = std::getenv("WEAVER_SOUNDNESS_SEEDS");
    return std::max<std::uint64_t>(usual, asked != nullptr ? std::strtoull(asked, nullptr, 10) : 0);
}

} // namespace weaver::test
