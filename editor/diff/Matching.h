#pragma once

#include "shared/level/Level.h"

#include <cassert>
#include <map>
#include <utility>

namespace weaver {

/// One thing in both versions. Either is null if that version lacks it.
template <class Item>
struct Match {
    const Item* before = nullptr;
    const Item* after = nullptr;
};

/// Of a match's two items, the newer one that there is.
template <class Item>
const Item& latestOf(const Item* before, const Item* after)
{
    assert(before != nullptr || after != nullptr);
    return after != nullptr ? *after : *before;
}

/// Pairs the items of two versions by one key after another. The items must outlive it.
template <class Item>
class Matcher {
public:
    Matcher(std::span<const Item> before, std::span<const Item> after)
    {
        for (const Item& item : before)
            m_before.push_back(&item);
        for (const Item& item : after)
            m_after.push_back(&item);
    }

    /// Pairs those that are still single and have the same `keyOf(item)`, in their order. An empty key pairs
    /// nothing.
    template <class Key>
    void pairBy(Key keyOf)
    {
        std::multimap<std::string, const Item**> waiting;
        for (const Item*& item : m_before)
            if (std::string key = keyOf(*item); !key.empty())
                waiting.emplace(std::move(key), &item);
        for (const Item*& item : m_after) {
            const std::string key = keyOf(*item);
            if (const auto found = waiting.lower_bound(key); found != waiting.end() && found->first == key) {
                m_matches.push_back({std::exchange(*found->second, nullptr), std::exchange(item, nullptr)});
                waiting.erase(found);
            }
        }
        std::erase(m_before, nullptr);
        std::erase(m_after, nullptr);
    }

    std::vector<Match<Item>> finish() &&
    {
        for (const Item* item : m_before)
            m_matches.push_back({item, nullptr});
        for (const Item* item : m_after)
            m_matches.push_back({nullptr, item});
        return std::move(m_matches);
    }

private:
    std::vector<const Item*> m_before;
    std::vector<const Item*> m_after;
    std::vector<Match<Item>> m_matches;
};

/// Pieces are the same if their ids are; or else if they have one type and place, which is a rename. Ids that
/// only state a place, as a diagram's do, also pair pieces that were moved or resized.
std::vector<Match<Entity>> matchPieces(std::span<const Entity> before, std::span<const Entity> after);

/// Whether the id only states the piece's type and place, so that it changes when the piece moves.
bool isNamedByPlace(const Entity& entity);

} // namespace weaver
