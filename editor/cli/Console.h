#pragma once

#include "shared/format/JsonWriter.h"
#include "shared/format/Messages.h"
#include "shared/level/Level.h"

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <mutex>
#include <span>
#include <stop_token>
#include <string_view>
#include <thread>

// The terminal: the two output streams, progress and Ctrl+C.

namespace weaver {

/// Writes to standard output. Returns false once that has failed.
bool printOut(std::string_view text);
/// Writes the object as one line, with control and direction characters as JSON escapes.
bool printJson(const JsonWriter& object);
/// Writes one line to standard error, with its control characters spelt out.
void printError(std::string_view line);
void printWarnings(std::span<const Warning> warnings);

/// Loads a level, and prints its warnings on standard error. `warnings` gets them too.
Result<Level> openLevel(const std::filesystem::path& path, std::vector<Warning>* warnings = nullptr);

/// Makes Ctrl+C set `stopRequested`. A second one ends the program at once.
void watchForInterrupt();
const std::atomic<bool>& stopRequested();
/// What a command returns when it gives up for that reason.
Error stoppedError();

/// While it lives, it passes Ctrl+C on to its token. A signal handler may not request a stop itself.
class InterruptRelay {
public:
    /// `meanwhile`, if given, is called many times a second on the relay's own thread.
    explicit InterruptRelay(std::function<void()> meanwhile = {});

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::jthread m_watcher;
};

/// One line on standard error that is written over, and wiped at the end. It shows only on a terminal, and
/// only once the work has lasted a moment. Any thread may call it, as often as it likes.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();

    void show(std::string_view line);

private:
    bool m_onTerminal;
    bool m_shown = false;
    std::chrono::steady_clock::time_point m_next;
    std::mutex m_showing;
};

} // namespace weaver
