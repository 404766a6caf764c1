#pragma once

#include "editor/model/Change.h"
#include "shared/core/SpatialIndex.h"
#include "shared/level/Level.h"

namespace weaver {

/// All that an entity covers on the canvas: its rectangle, its travel, its patrol and its vision.
Box extentOf(const Entity& entity);

/// Finds a level's entities by place, and follows its edits.
class PlaceIndex {
public:
    explicit PlaceIndex(const Level& level);

    void follow(const Level& level, const Change& change);

    /// Calls `visit(row)` for each entity whose extent overlaps `area`, in no particular order.
    template <class Visit>
    void forEachIn(const Box& area, Visit visit) const
    {
        m_tree.forEachIn(area, [&](SpatialIndex::Item item) { visit(m_rowOfItem[item]); });
    }

    /// The same entities, in rising order.
    std::vector<Row> rowsIn(const Box& area) const;

private:
    void renumber(const Change& change, std::size_t count);
    void place(const Level& level, Row row);

    // An entity keeps its item while rows move, so adding one piece does not rebuild the tree.
    SpatialIndex m_tree;
    std::vector<Box> m_extentOfItem;
    /// A box round every extent that has ever been indexed.
    Box m_whole;
    std::vector<Row> m_rowOfItem;
    std::vector<SpatialIndex::Item> m_itemOfRow;
    std::vector<SpatialIndex::Item> m_freeItems;
};

} // namespace weaver
