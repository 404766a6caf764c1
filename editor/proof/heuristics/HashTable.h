#pragma once

#include "shared/core/Hash.h"

#include <utility>
#include <vector>

namespace weaver::proof {

/// A map from hashes to small values, in one array. A search asks it about every state, where
/// std::unordered_map would spend most of its time on cache misses. Threads may call `find` together.
template <class Value>
class HashTable {
public:
    /// Null if there is none. Good until the next `insert`.
    const Value* find(Hash key) const
    {
        const Slot& slot = m_slots[slotOf(key)];
        return slot.first != kFree ? &slot.second : nullptr;
    }

    /// Adds the value unless the key has one. Returns the key's value, and whether it is new.
    std::pair<Value&, bool> insert(Hash key, Value value = {})
    {
        if (3 * m_size >= 2 * m_slots.size())
            for (const Slot& old : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size())))
                if (old.first != kFree)
                    m_slots[slotOf(old.first)] = old;
        Slot& slot = m_slots[slotOf(key)];
        const bool isNew = slot.first == kFree;
        if (isNew) {
            slot = {key | kUsed, value};
            ++m_size;
        }
        return {slot.second, isNew};
    }

    std::size_t bytes() const { return m_slots.size() * sizeof(Slot); }

private:
    using Slot = std::pair<Hash, Value>;
    static constexpr Hash kFree = 0;
    static constexpr Hash kUsed = Hash{1} << 63U;

    std::size_t slotOf(Hash key) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t index = key & mask;
        while (m_slots[index].first != kFree && m_slots[index].first != (key | kUsed))
            index = (index + 1) & mask;
        return index;
    }

    std::vector<Slot> m_slots = std::vector<Slot>(64);
    std::size_t m_size = 0;
};

} // namespace weaver::proof
