#pragma once

#include "editor/proof/Budget.h"

#include <functional>
#include <span>

namespace weaver::proof {

/// Calls `work(index, share)` for each limit, in parallel, with a budget of that many ticks. A call that
/// returns true makes the later ones needless: they are stopped, and their results must be ignored.
///
/// Returns how many calls count, and charges `whole` for those. Both are the same with any number of threads.
std::size_t spendInParallel(Budget& whole, std::span<const std::int64_t> limits,
                            const std::function<bool(std::size_t, Budget&)>& work);

} // namespace weaver::proof
