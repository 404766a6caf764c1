#pragma once

#include "editor/proof/Solver.h"

#include <filesystem>

namespace weaver::test {

/// What a solver made of one level.
struct Timed {
    Verdict verdict = Verdict::Unknown;
    double milliseconds = 0;
};

/// The first release's `weaver`: the program that WEAVER_RELEASE names, or else the one that `build-release`
/// made.
class Released {
public:
    Released();
    Released(const Released&) = delete;
    Released& operator=(const Released&) = delete;
    ~Released();

    bool isThere() const { return !m_program.empty(); }
    /// Its processor time, less that of starting and of reading a small level. Throws if it gives no verdict.
    Timed solve(const Level& level, const std::string& room, std::int64_t budget) const;

private:
    std::string m_program;
    std::filesystem::path m_folder;
    double m_startMilliseconds = 0;
};

} // namespace weaver::test
