#pragma once

#include <functional>
#include <stop_token>
#include <thread>

namespace weaver {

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

} // namespace weaver
