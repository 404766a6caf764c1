#pragma once

#include "shared/core/CopyOnWrite.h"
#include "shared/sim/Tuning.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace weaver {

/// One tile of a crumble piece, counted from the piece's top left corner.
struct CrumbleTile {
    std::uint32_t piece = 0;
    std::uint16_t row = 0;
    std::uint16_t column = 0;

    auto operator<=>(const CrumbleTile&) const = default;
};

/// A tile that has been stood on, and has not grown back yet.
struct Crack {
    CrumbleTile tile;
    /// The level's clock when it cracked.
    Tick since = 0;

    /// Ticks since it cracked. The count stops once the tile is due to grow back and only waits to be clear.
    Tick ageAt(Tick tick) const
    {
        return std::min(tick - since, tuning::kCrumbleBreakTicks + tuning::kCrumbleRegrowTicks);
    }
    bool isBrokenAt(Tick tick) const { return tick - since >= tuning::kCrumbleBreakTicks; }

    bool operator==(const Crack&) const = default;
};

/// The cracked and broken tiles, in order. Whole ones cost nothing, and copies share one record.
class Cracks {
public:
    std::span<const Crack> all() const
    {
        return m_cracks.get() != nullptr ? *m_cracks.get() : std::span<const Crack>{};
    }
    bool empty() const { return all().empty(); }

    /// Null for a whole tile.
    const Crack* find(CrumbleTile tile) const
    {
        const std::span<const Crack> cracks = all();
        const auto found = std::ranges::lower_bound(cracks, tile, {}, &Crack::tile);
        return found != cracks.end() && found->tile == tile ? &*found : nullptr;
    }

    /// The tile must be whole.
    void add(const Crack& crack)
    {
        std::vector<Crack>& cracks = m_cracks.edit();
        cracks.insert(std::ranges::lower_bound(cracks, crack.tile, {}, &Crack::tile), crack);
    }

    void remove(std::size_t index)
    {
        std::vector<Crack>& cracks = m_cracks.edit();
        cracks.erase(cracks.begin() + static_cast<std::ptrdiff_t>(index));
    }

    bool operator==(const Cracks& other) const { return std::ranges::equal(all(), other.all()); }

private:
    CopyOnWrite<std::vector<Crack>> m_cracks;
};

} // namespace weaver
