#pragma once

#include <cstddef>
#include <optional>

namespace weaver::test {

/// How often this thread has asked for heap memory, by `new` or by `malloc`. None where that cannot be
/// counted: without glibc, or under a sanitizer, which has its own allocator.
std::optional<std::size_t> allocationsSoFar();

} // namespace weaver::test
