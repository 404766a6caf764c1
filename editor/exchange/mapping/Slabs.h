#pragma once

#include "shared/level/Entity.h"
#include "shared/level/Limits.h"

#include <compare>
#include <cstdint>
#include <vector>

// Joining and cutting rectangles exactly.

namespace weaver::exchange {

/// Millionths of a tile, so that edges which meet are equal.
using Fine = std::int64_t;

Fine toFine(double tiles);

struct Slab {
    Fine top = 0;
    Fine bottom = 0;
    Fine left = 0;
    Fine right = 0;

    static Slab of(const TileRect& rect);
    TileRect rect() const;

    auto operator<=>(const Slab&) const = default;
};

/// Takes strips from the top down and from left to right. A strip extends the slab above if that has its
/// ends.
class SlabStack {
public:
    void add(const Slab& strip);

    std::vector<Slab>& slabs() { return m_slabs; }

private:
    std::vector<Slab> m_slabs;
    std::vector<std::size_t> m_above;
    std::vector<std::size_t> m_current;
    std::size_t m_next = 0;
};

/// Chunks and layers are merged only at the end, so a map within the limit may pass it for a while.
constexpr std::size_t kMostUnmerged = 2 * kMostEntities;

/// Throws a Refusal if there are more than `most`.
void refusePast(std::size_t most, std::size_t slabs);

/// Joins those of one row that touch or overlap. They must be sorted.
void joinSideways(std::vector<Slab>& slabs);

/// The same area less `holes`, cut anew so that nothing overlaps. Both must be sorted.
std::vector<Slab> unionOf(const std::vector<Slab>& slabs, const std::vector<Slab>& holes = {});

} // namespace weaver::exchange
