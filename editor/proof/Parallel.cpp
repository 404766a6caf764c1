#include "editor/proof/Parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace weaver {
namespace {

/// Counts the threads that work beside their callers.
class ThreadStock {
public:
    std::size_t setLimit(std::size_t jobs) { return m_limit.exchange(std::max<std::size_t>(jobs, 1)); }

    bool take()
    {
        for (std::size_t taken = m_taken; taken + 1 < m_limit;)
            if (m_taken.compare_exchange_weak(taken, taken + 1))
                return true;
        return false;
    }

    void giveBack() { --m_taken; }

private:
    std::atomic<std::size_t> m_limit = coreCount();
    std::atomic<std::size_t> m_taken = 0;
};

ThreadStock& threadStock()
{
    static ThreadStock stock;
    return stock;
}

/// One call of `forEachInParallel`.
class ParallelLoop {
public:
    ParallelLoop(std::size_t count, const std::stop_token& stop, const std::function<void(std::size_t)>& work)
        : m_count(count), m_stop(stop), m_work(work)
    {
    }

    void run()
    {
        drain();
        // No index is left by now, so no thread is added while these are joined.
        for (std::thread& helper : m_helpers)
            helper.join();
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    void drain()
    {
        std::unique_lock lock{m_mutex};
        while (m_next < m_count && !m_stop.stop_requested()) {
            const std::size_t index = m_next++;
            recruit();
            lock.unlock();
            try {
                m_work(index);
                lock.lock();
            } catch (...) {
                lock.lock();
                m_failure = std::current_exception();
                m_next = m_count;
            }
        }
        m_next = m_count;
        // The last to finish keeps its place, for the caller to go on with. A caller that waits frees one.
        if (--m_working > 0)
            threadStock().giveBack();
    }

    /// Starts one more thread, which starts the next. If none can be started, the others do its share.
    void recruit()
    {
        if (m_next == m_count || !threadStock().take())
            return;
        try {
            m_helpers.emplace_back([this] { drain(); });
            ++m_working;
        } catch (const std::system_error&) {
            threadStock().giveBack();
        }
    }

    std::size_t m_count;
    const std::stop_token& m_stop;
    const std::function<void(std::size_t)>& m_work;

    std::mutex m_mutex;
    std::size_t m_next = 0;
    std::size_t m_working = 1;
    std::vector<std::thread> m_helpers;
    std::exception_ptr m_failure;
};

} // namespace

std::size_t coreCount()
{
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return static_cast<std::size_t>(CPU_COUNT(&allowed));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

JobLimit::JobLimit(std::size_t jobs) : m_before(threadStock().setLimit(jobs)) {}

JobLimit::~JobLimit()
{
    threadStock().setLimit(m_before);
}

void forEachInParallel(std::size_t count, const std::stop_token& stop,
                       const std::function<void(std::size_t)>& work)
{
    ParallelLoop{count, stop, work}.run();
}

} // namespace weaver
