#include "editor/proof/Parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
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

/// One call of `forEachInParallel`.
struct ParallelLoop {
    std::size_t count;
    const std::stop_token& stop;
    const std::function<void(std::size_t)>& work;
    std::atomic<std::size_t> next = 0;

    // The pool's mutex guards changes to these.
    std::atomic<std::size_t> working = 1;
    std::exception_ptr failure;
    std::condition_variable finished;

    /// Works until no index is left. Returns what the work threw, if it did.
    std::exception_ptr drain()
    {
        std::exception_ptr thrown;
        try {
            for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++)
                work(index);
        } catch (...) {
            thrown = std::current_exception();
        }
        next = count;
        return thrown;
    }
};

/// Lets go of the lock for a moment, or until `isReady`. The loops of a search follow each other sooner than
/// a sleeping thread wakes.
template <class IsReady>
void lingerUntil(std::unique_lock<std::mutex>& lock, IsReady isReady)
{
    constexpr int kMostYields = 1000;
    lock.unlock();
    for (int yields = 0; yields < kMostYields && !isReady(); ++yields)
        std::this_thread::yield();
    lock.lock();
}

/// The threads that help with loops. A loop never waits for one that has not begun on it, so a busy machine
/// costs it little.
class ThreadPool {
public:
    ~ThreadPool()
    {
        {
            const std::scoped_lock lock{m_mutex};
            m_isClosing = true;
        }
        m_wanted.notify_all();
        for (std::thread& thread : m_threads)
            thread.join();
    }

    std::size_t setLimit(std::size_t jobs)
    {
        const std::scoped_lock lock{m_mutex};
        return std::exchange(m_limit, std::max<std::size_t>(jobs, 1));
    }

    void run(ParallelLoop& loop)
    {
        std::unique_lock lock{m_mutex};
        m_loops.push_back(&loop);
        ++m_loopsBegun;
        workOn(loop, lock);
        std::erase(m_loops, &loop);
        // A caller that waits lends its place to another loop.
        if (loop.working > 0) {
            recruit();
            lingerUntil(lock, [&] { return loop.working == 0; });
        }
        loop.finished.wait(lock, [&] { return loop.working == 0; });
    }

private:
    /// The outermost loop with work left, if the limit allows another thread.
    ParallelLoop* loopToJoin() const
    {
        const auto open =
            std::ranges::find_if(m_loops, [](const ParallelLoop* loop) { return loop->next < loop->count; });
        return m_helping + 1 < m_limit && open != m_loops.end() ? *open : nullptr;
    }

    /// Calls one more thread, which calls the next. If none can be started, the others do its share.
    void recruit()
    {
        if (loopToJoin() == nullptr)
            return;
        if (m_idle > 0) {
            m_wanted.notify_one();
            return;
        }
        try {
            m_threads.emplace_back([this] { serve(); });
            ++m_idle;
        } catch (const std::system_error&) {
            m_limit = m_helping + 1;
        }
    }

    void workOn(ParallelLoop& loop, std::unique_lock<std::mutex>& lock)
    {
        recruit();
        lock.unlock();
        std::exception_ptr thrown = loop.drain();
        lock.lock();
        if (thrown)
            loop.failure = std::move(thrown);
        // The last to finish leaves its place to the caller.
        if (--loop.working > 0)
            --m_helping;
        else
            loop.finished.notify_one();
    }

    void serve()
    {
        for (std::unique_lock lock{m_mutex}; !m_isClosing;) {
            ParallelLoop* const loop = loopToJoin();
            if (loop == nullptr) {
                m_wanted.wait(lock);
                continue;
            }
            --m_idle;
            ++m_helping;
            ++loop->working;
            workOn(*loop, lock);
            ++m_idle;
            if (loopToJoin() == nullptr)
                lingerUntil(lock, [&, begun = m_loopsBegun.load()] { return m_loopsBegun != begun; });
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_wanted;
    std::size_t m_limit = coreCount();
    /// The threads at work, beyond one for each outermost caller.
    std::size_t m_helping = 0;
    std::size_t m_idle = 0;
    std::atomic<std::size_t> m_loopsBegun = 0;
    bool m_isClosing = false;
    std::vector<ParallelLoop*> m_loops;
    std::vector<std::thread> m_threads;
};

ThreadPool& threadPool()
{
    static ThreadPool pool;
    return pool;
}

} // namespace

std::size_t coreCount()
{
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return static_cast<std::size_t>(CPU_COUNT(&allowed));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

JobLimit::JobLimit(std::size_t jobs) : m_before(threadPool().setLimit(jobs)) {}

JobLimit::~JobLimit()
{
    threadPool().setLimit(m_before);
}

void forEachInParallel(std::size_t count, const std::stop_token& stop,
                       const std::function<void(std::size_t)>& work)
{
    ParallelLoop loop{count, stop, work};
    if (count > 1)
        threadPool().run(loop);
    else
        loop.failure = loop.drain();
    if (loop.failure)
        std::rethrow_exception(loop.failure);
}

} // namespace weaver
