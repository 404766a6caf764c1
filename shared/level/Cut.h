#pragma once

#include <algorithm>
#include <cstdint>

namespace weaver {

enum class CutAxis : std::uint8_t { Columns, Rows };

/// Columns or rows to insert or delete.
struct Cut {
    CutAxis axis = CutAxis::Columns;
    /// The first column or row that is inserted or deleted, from 0.
    int at = 0;
    /// Above 0 it inserts that many, and below 0 it deletes them.
    int count = 0;

    /// Where a place on the axis goes. One that is on the cut moves, and one that is deleted ends on the cut.
    /// The place is counted in `perTile`ths of a tile.
    constexpr std::int64_t moved(std::int64_t place, std::int64_t perTile) const
    {
        return place < at * perTile ? place : std::max(at * perTile, place + count * perTile);
    }

    constexpr bool deletes(std::int64_t place, std::int64_t perTile) const
    {
        return place >= at * perTile && place < (std::int64_t{at} - count) * perTile;
    }

    bool operator==(const Cut&) const = default;
};

/// One of the four edges of a level.
struct LevelEdge {
    CutAxis axis = CutAxis::Columns;
    /// The right or the bottom one.
    bool isFar = false;

    bool operator==(const LevelEdge&) const = default;
};

} // namespace weaver
