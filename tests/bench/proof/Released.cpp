#include "tests/bench/proof/Released.h"

#include "shared/format/LevelText.h"
#include "tests/bench/proof/Timing.h"
#include "tests/editor/proof/KnownLevel.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <fstream>

namespace weaver::test {
namespace {

std::string variable(const char* name, const std::string& fallback)
{
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

} // namespace

ProgramRun runQuietly(std::vector<std::string> words)
{
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    const auto began = std::chrono::steady_clock::now();
    const bool ran = posix_spawn(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) == 0 &&
                     wait4(child, &status, 0, &usage) == child && WIFEXITED(status);
    ProgramRun run{
        WEXITSTATUS(status),
        std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - began}.count()};
    posix_spawn_file_actions_destroy(&quiet);
    if (!ran || run.status == 2 || run.status > 3)
        throw std::runtime_error{words[0] + " gave no answer on " + words[2]};
    for (const timeval& time : {usage.ru_utime, usage.ru_stime})
        run.byProcessor += static_cast<double>(time.tv_sec) * 1000 + static_cast<double>(time.tv_usec) / 1000;
    return run;
}

Released::Released()
    : m_program(variable("WEAVER_RELEASE", variable("XDG_CACHE_HOME", variable("HOME", "") + "/.cache") +
                                               "/weaver-shadow/release-1/build/bin/weaver"))
{
    std::string folder = (std::filesystem::temp_directory_path() / "weaver-bench-XXXXXX").string();
    if (mkdtemp(folder.data()) == nullptr)
        throw std::runtime_error{"cannot make " + folder};
    m_folder = folder;
    if (!std::filesystem::exists(m_program)) {
        m_program.clear();
        return;
    }
    std::vector<double> starts(15);
    for (double& start : starts)
        start = solve(knownLevel(1, true).level, "", 1).milliseconds;
    m_startMilliseconds = percentile(starts, 50);
}

Released::~Released()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_folder, ignored);
}

Timed Released::solve(const Level& level, const std::string& room, std::int64_t budget) const
{
    static std::atomic<int> count = 0;
    const std::filesystem::path file = m_folder / (std::to_string(count++) + ".level.json");
    std::ofstream{file} << formatLevel(level);
    std::vector<std::string> words{m_program, "solve", file.string(), "--budget", std::to_string(budget)};
    if (!room.empty())
        words.insert(words.end(), {"--room", room});
    const auto [code, byClock, byProcessor] = runQuietly(std::move(words));
    const double milliseconds = byProcessor - m_startMilliseconds;
    return {code == 0   ? Verdict::Solved
            : code == 1 ? Verdict::Unsolvable
                        : Verdict::Unknown,
            std::max(0.0, milliseconds)};
}

} // namespace weaver::test
