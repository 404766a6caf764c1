#pragma once

#include "shared/core/Geometry.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace weaver {

/// Finds boxes by position, through Box2D's dynamic trees. The trees use floats, so each box that they return
/// is checked again in integers, and the answers are exact. Several threads may query at once.
class SpatialIndex {
public:
    /// The caller's number for a box. Numbers index an array, so keep them dense.
    using Item = std::uint32_t;

    SpatialIndex();
    ~SpatialIndex();
    SpatialIndex(SpatialIndex&&) noexcept;
    SpatialIndex& operator=(SpatialIndex&&) noexcept;

    /// Adds the item, or moves it if it is already there.
    void place(Item item, const Box& box);
    void remove(Item item);

    /// Calls `visit(item)` for each item whose box overlaps `area`, in no particular order.
    template <class Visit>
    void forEachIn(const Box& area, Visit visit) const
    {
        query(area, &visit, [](void* context, Item item) { (*static_cast<Visit*>(context))(item); });
    }

    /// The items whose boxes overlap `area`, in rising order.
    std::vector<Item> itemsIn(const Box& area) const;

private:
    struct Entry {
        Box box;
        std::int32_t proxy = -1;
    };
    struct Trees;

    void query(const Box& area, void* context, void (*visit)(void*, Item)) const;

    std::unique_ptr<Trees> m_trees;
    std::vector<Entry> m_entries;
};

} // namespace weaver
