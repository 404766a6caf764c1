#include "tests/shared/sim/Allocations.h"

#include <cstdlib>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define WEAVER_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define WEAVER_SANITIZED
#endif
#endif

#if defined(__GLIBC__) && !defined(WEAVER_SANITIZED)

namespace {
thread_local std::size_t allocationCount = 0;
}

// The standard library's `operator new` and Box2D both end up here.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): glibc's name
extern "C" void* __libc_malloc(std::size_t size);

extern "C" void* malloc(std::size_t size) noexcept
{
    ++allocationCount;
    return __libc_malloc(size);
}

std::optional<std::size_t> weaver::test::allocationsSoFar()
{
    return allocationCount;
}

#else

std::optional<std::size_t> weaver::test::allocationsSoFar()
{
    return std::nullopt;
}

#endif
