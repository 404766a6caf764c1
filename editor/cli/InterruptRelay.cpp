#include "editor/cli/InterruptRelay.h"

#include "editor/cli/Console.h"

#include <condition_variable>

namespace weaver {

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

} // namespace weaver
