#pragma once

#include "editor/proof/Budget.h"
#include "shared/sim/World.h"

#include <optional>
#include <span>
#include <vector>

namespace weaver::proof {

using FloorIndex = std::uint32_t;

enum class FloorEnd : std::uint8_t { Edge, Wall, Spikes };

/// A stretch that the light can walk along while its doors are open and its crumble is whole.
struct Floor {
    Unit y = 0;
    /// The least and greatest x of the feet.
    Unit left = 0;
    Unit right = 0;
    FloorEnd leftEnd = FloorEnd::Edge;
    FloorEnd rightEnd = FloorEnd::Edge;

    Unit end(int side) const { return side < 0 ? left : right; }
    FloorEnd kindOfEnd(int side) const { return side < 0 ? leftEnd : rightEnd; }
    Unit nearest(Unit x) const { return std::clamp(x, left, right); }
    /// The space that the light sweeps as it walks the whole floor.
    Box room(const World& world) const;
};

/// The floors of a level, without its moving platforms. They are measured for the light, whichever actor
/// walks on them. They guide a search, and no verdict rests on them.
class Floors {
public:
    /// None if the budget runs out.
    static std::optional<Floors> make(const World& world, Budget& budget);

    std::span<const Floor> all() const { return m_floors; }
    const Floor& operator[](FloorIndex index) const { return m_floors[index]; }

    /// The floors that overlap the area, by height and then from the left.
    std::vector<FloorIndex> within(const Box& area) const { return m_index.itemsIn(area); }
    /// The floor that these feet are on.
    std::optional<FloorIndex> at(Point feet) const;
    /// The highest floor that is right below the place, by at most `depth`.
    std::optional<FloorIndex> below(Point place, Unit depth) const;

private:
    std::vector<Floor> m_floors;
    SpatialIndex m_index;
};

/// Whether the piece is solid to every actor, in the same place, whatever happens.
bool isPermanentWall(const Piece& piece);

} // namespace weaver::proof
