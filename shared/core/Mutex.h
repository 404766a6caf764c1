#pragma once

#include <mutex>

namespace weaver {

#ifdef __wasi__
// WebAssembly runs on one thread, and its standard library has no mutex.
struct Mutex {};
struct MutexLock {
    explicit MutexLock(Mutex& /*mutex*/) {}
};
#else
using Mutex = std::mutex;
using MutexLock = std::scoped_lock<std::mutex>;
#endif

} // namespace weaver
