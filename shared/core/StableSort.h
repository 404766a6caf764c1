#pragma once

#include <cstddef>
#include <functional>
#include <iterator>
#include <utility>
#include <vector>

namespace weaver {

/// The indexes below `count`, in the stable order of `comesBefore`, which is called with `context`.
std::vector<std::size_t> sortedIndexes(std::size_t count, const void* context,
                                       bool (*comesBefore)(const void*, std::size_t, std::size_t));

/// Gives the order of `std::ranges::stable_sort`. It sorts indexes, so that a large item such as an entity
/// moves only once, and the algorithm is compiled once and not for each use.
template <class Items, class Less = std::less<>, class Key = std::identity>
void stableSort(Items&& items, Less less = {}, Key key = {})
{
    if (std::size(items) < 2)
        return;
    auto* const first = std::data(items);
    const auto comesBefore = [&](std::size_t one, std::size_t other) -> bool {
        return less(std::invoke(key, first[one]), std::invoke(key, first[other]));
    };
    std::vector<std::size_t> sources = sortedIndexes(
        std::size(items), &comesBefore, [](const void* context, std::size_t one, std::size_t other) {
            return (*static_cast<decltype(comesBefore)*>(context))(one, other);
        });

    for (std::size_t start = 0; start < sources.size(); ++start) {
        if (sources[start] == start)
            continue;
        auto held = std::move(first[start]);
        std::size_t at = start;
        for (; sources[at] != start; at = std::exchange(sources[at], at))
            first[at] = std::move(first[sources[at]]);
        first[at] = std::move(held);
        sources[at] = at;
    }
}

} // namespace weaver
