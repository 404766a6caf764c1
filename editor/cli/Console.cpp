#include "editor/cli/Console.h"

#include "editor/exchange/Import.h"
#include "editor/exchange/ReadSource.h"
#include "shared/core/Text.h"
#include "shared/disk/LevelFile.h"

#include <fmt/core.h>

#include <condition_variable>
#include <csignal>
#include <cstdio>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace weaver {
namespace {

constexpr std::chrono::milliseconds kProgressInterval{100};
constexpr std::string_view kWipeLine = "\r\x1b[K";

std::atomic<bool> interrupted = false;

void noteInterrupt(int signal)
{
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

bool errorsGoToATerminal()
{
#if __has_include(<unistd.h>)
    return isatty(STDERR_FILENO) != 0;
#else
    return false;
#endif
}

void writeToStandardError(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace

bool printOut(std::string_view text)
{
    return std::fwrite(text.data(), 1, text.size(), stdout) == text.size();
}

bool printJson(const JsonWriter& object)
{
    // On one line, such characters can only be inside strings.
    const auto escape = [](std::uint32_t code) { return fmt::format("\\u{:04x}", code); };
    // In parts, so that a large object is not copied again.
    constexpr std::size_t kPartBytes = 65'536;
    const std::string whole = object.finish();
    for (std::string_view rest = whole; !rest.empty();) {
        std::size_t size = std::min(rest.size(), kPartBytes);
        while (size < rest.size() && continuesCharacter(rest[size]))
            ++size;
        if (!printOut(withControlsReplaced(rest.substr(0, size), escape)))
            return false;
        rest.remove_prefix(size);
    }
    return printOut("\n");
}

void printError(std::string_view line)
{
    writeToStandardError(printable(line) + '\n');
}

void printWarnings(std::span<const Warning> warnings)
{
    for (const Warning& warning : warnings)
        printError(
            Error{"warning: " + warning.message, warning.file, warning.line, warning.column}.describe());
}

Result<Level> openLevel(const std::filesystem::path& path, std::vector<Warning>* warnings)
{
    Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded && exchange::isForeignMap(path))
        if (std::optional<Level> exported = exchange::loadExport(path))
            return std::move(*exported);
    if (!loaded)
        return fail(loaded.error());
    printWarnings(loaded->warnings);
    if (warnings != nullptr)
        *warnings = std::move(loaded->warnings);
    return std::move(loaded->level);
}

void watchForInterrupt()
{
    std::signal(SIGINT, noteInterrupt);
}

const std::atomic<bool>& stopRequested()
{
    return interrupted;
}

Error stoppedError()
{
    return {"stopped before it was done"};
}

InterruptRelay::InterruptRelay(std::function<void()> meanwhile)
    : m_watcher([stop = m_stop, meanwhile = std::move(meanwhile)](const std::stop_token& done) mutable {
          constexpr std::chrono::milliseconds kInterval{20};
          std::mutex mutex;
          std::unique_lock lock{mutex};
          std::condition_variable_any wake;
          while (!wake.wait_for(lock, done, kInterval, [&] { return done.stop_requested(); })) {
              if (stopRequested())
                  stop.request_stop();
              if (meanwhile)
                  meanwhile();
          }
      })
{
}

ProgressLine::ProgressLine()
    : m_onTerminal(errorsGoToATerminal()), m_next(std::chrono::steady_clock::now() + kProgressInterval)
{
}

ProgressLine::~ProgressLine()
{
    if (m_shown)
        writeToStandardError(kWipeLine);
}

void ProgressLine::show(std::string_view line)
{
    if (!m_onTerminal)
        return;
    const std::scoped_lock lock{m_showing};
    if (const auto now = std::chrono::steady_clock::now(); now >= m_next) {
        m_next = now + kProgressInterval;
        m_shown = true;
        writeToStandardError(std::string{kWipeLine} + printable(line));
    }
}

} // namespace weaver
