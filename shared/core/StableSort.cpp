#include "shared/core/StableSort.h"

#include <algorithm>
#include <numeric>

namespace weaver {

std::vector<std::size_t> sortedIndexes(std::size_t count, const void* context,
                                       bool (*comesBefore)(const void*, std::size_t, std::size_t))
{
    std::vector<std::size_t> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    std::ranges::stable_sort(
        indexes, [&](std::size_t one, std::size_t other) { return comesBefore(context, one, other); });
    return indexes;
}

} // namespace weaver
