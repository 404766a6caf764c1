#pragma once

#include "shared/core/CopyOnWrite.h"
#include "shared/core/Geometry.h"
#include "shared/sim/Tuning.h"

#include <array>

namespace weaver {

/// Where the light's feet were in each of its last 180 ticks, oldest first. Copies share one record.
class Memory {
public:
    Tick size() const { return m_ring.get() != nullptr ? m_ring.get()->size : 0; }
    bool empty() const { return size() == 0; }

    Point operator[](Tick index) const
    {
        const Ring& ring = *m_ring.get();
        return ring.places[wrapped(ring.oldest + index)];
    }

    /// When it is full, the oldest place is forgotten.
    void add(Point feet)
    {
        Ring& ring = m_ring.edit();
        ring.places[wrapped(ring.oldest + ring.size)] = feet;
        if (ring.size < tuning::kMemoryTicks)
            ++ring.size;
        else
            ring.oldest = static_cast<Tick>(wrapped(ring.oldest + 1));
    }

    bool operator==(const Memory& other) const
    {
        bool same = size() == other.size();
        for (Tick index = 0; same && index < size(); ++index)
            same = (*this)[index] == other[index];
        return same;
    }

private:
    struct Ring {
        std::array<Point, tuning::kMemoryTicks> places;
        Tick oldest = 0;
        Tick size = 0;
    };

    static constexpr std::size_t wrapped(Tick index)
    {
        return static_cast<std::size_t>(index < tuning::kMemoryTicks ? index : index - tuning::kMemoryTicks);
    }

    CopyOnWrite<Ring> m_ring;
};

} // namespace weaver
