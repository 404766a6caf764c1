#include "shared/sim/ReplayComparison.h"

namespace weaver {

std::string describeChange(const ReplayResult& before, const ReplayResult& after)
{
    if (before.passed() != after.passed())
        return (after.passed() ? "no longer fails: " : "no longer passes: ") + after.describe();
    if (before.outcome == after.outcome && before.ticks == after.ticks && (before.drift || !after.drift))
        return {};
    return (after.passed() ? "passes, but plays differently: " : "still fails: ") + after.describe();
}

} // namespace weaver
