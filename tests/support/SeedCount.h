#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cstdint>

namespace weaver::test {

/// More than `usual` if WEAVER_SOUNDNESS_SEEDS asks for a longer run.
inline std::uint64_t seedCount(int usual)
{
    return static_cast<std::uint64_t>(
        std::max(usual, qEnvironmentVariableIntValue("WEAVER_SOUNDNESS_SEEDS")));
}

} // namespace weaver::test
