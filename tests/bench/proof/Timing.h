#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <vector>

namespace weaver::test {

/// Of the processor.
template <class Work>
double millisecondsOf(Work work)
{
    const std::clock_t began = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

inline double percentile(std::vector<double> times, std::size_t percent)
{
    std::ranges::sort(times);
    return times[std::min(times.size() - 1, times.size() * percent / 100)];
}

/// Of the whole process so far, so run a benchmark alone to see its own.
inline double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

} // namespace weaver::test
