#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace weaver {

/// A background thread that runs one job at a time. A new job cancels the older ones, and posting never
/// waits.
class Worker {
public:
    /// It should return soon after its token asks it to stop.
    using Job = std::function<void(const std::stop_token&)>;

    Worker();
    /// Cancels, and waits for the job that is running.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Asks the running job to stop, and takes the place of one that has not started.
    void post(Job job);
    void cancel() { post({}); }

private:
    void serve(const std::stop_token& closing);

    std::mutex m_mutex;
    std::condition_variable_any m_posted;
    Job m_next;
    std::stop_source m_running;
    std::jthread m_thread;
};

} // namespace weaver
