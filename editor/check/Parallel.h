#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <stop_token>
#include <vector>

namespace weaver {

/// Calls `work(index)` for each index below `count`, on up to `jobs` threads, until a stop. What `work`
/// throws is thrown again here.
template <class Work>
void forEachInParallel(std::size_t count, std::size_t jobs, const std::stop_token& stop, Work work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++)
            work(index);
    };
    // With both policies, a thread that cannot be started is not an error: the others do its share.
    std::vector<std::future<void>> helpers;
    for (std::size_t helper = 1; helper < std::min(jobs, count); ++helper)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace weaver
