#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

// All parallel work of a process draws on one stock of threads. So calls may nest, as when each of many
// levels is searched, and no more threads run than the limit allows.

namespace weaver {

/// How many cores this process may run on. It is the limit on threads unless a JobLimit sets another.
std::size_t coreCount();

/// Limits the process's parallel work to so many threads, the calling one included, for as long as it lives.
class JobLimit {
public:
    explicit JobLimit(std::size_t jobs);
    JobLimit(const JobLimit&) = delete;
    JobLimit& operator=(const JobLimit&) = delete;
    ~JobLimit();

private:
    std::size_t m_before;
};

/// Calls `work(index)` for each index below `count`, until a stop. The calls begin in order, on this thread
/// and on any that are spare, so none may wait for a later one. What `work` throws is thrown again here.
///
/// For a result that is the same with any number of threads, give each call its own Budget, fixed beforehand,
/// and its own place for its result.
void forEachInParallel(std::size_t count, const std::stop_token& stop,
                       const std::function<void(std::size_t)>& work);

} // namespace weaver
