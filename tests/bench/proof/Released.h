#pragma once

#include "editor/proof/Solver.h"

#include <filesystem>

namespace weaver::test {

/// What a solver made of one level.
struct Timed {
    Verdict verdict = Verdict::Unknown;
    double milliseconds = 0;
};

struct ProgramRun {
    int status = 0;
    /// In milliseconds.
    double byClock = 0;
    double byProcessor = 0;
};

/// Runs a `weaver`, with a command and a level first, and drops its output. Throws unless it gives an answer.
ProgramRun runQuietly(std::vector<std::string> words);

/// The first release's `weaver`: the program that WEAVER_RELEASE names, or else the one that `build-release`
/// made.
class Released {
public:
    Released();
    Released(const Released&) = delete;
    Released& operator=(const Released&) = delete;
    ~Released();

    bool isThere() const { return !m_program.empty(); }
    const std::string& program() const { return m_program; }
    /// A folder for files of the benchmark, which is removed at the end.
    const std::filesystem::path& folder() const { return m_folder; }
    /// Its processor time, less that of starting and of reading a small level. Throws if it gives no verdict.
    Timed solve(const Level& level, const std::string& room, std::int64_t budget) const;

private:
    std::string m_program;
    std::filesystem::path m_folder;
    double m_startMilliseconds = 0;
};

} // namespace weaver::test
