#pragma once

#include "shared/sim/Memory.h"

#include <cstdint>

namespace weaver {

/// A ghost, which a cast makes from the light's memory. It follows `path`, one place a tick, stands at the
/// last place, and fades. Its body is the light's: see World::body.
struct Ghost {
    /// Never empty. If the ghost was cast at a shrine, these places are already reflected.
    Memory path;
    /// Ticks since the cast.
    std::int16_t age = 0;
    /// The age at which it stops: the length of its path, or less once a veil has stopped it.
    std::int16_t arrival = 1;
    /// It was cast at a shrine. Only the view cares.
    bool reflected = false;

    Point feetAt(Tick anAge) const { return path[std::clamp<Tick>(anAge, 1, arrival) - 1]; }
    Point feet() const { return feetAt(age); }

    /// The ages at which it starts to fade, and at which it is gone.
    Tick fadeAge() const { return arrival + tuning::kGhostStandTicks; }
    Tick endAge() const { return fadeAge() + tuning::kGhostFadeTicks; }
    /// Until it fades it presses plates, cracks crumble and carries riders.
    bool isSolid() const { return age < fadeAge(); }

    bool operator==(const Ghost&) const = default;
};

/// The ghosts that exist, oldest first.
class Ghosts {
public:
    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    bool full() const { return m_size == m_ghosts.size(); }
    Ghost* begin() { return m_ghosts.data(); }
    Ghost* end() { return begin() + m_size; }
    const Ghost* begin() const { return m_ghosts.data(); }
    const Ghost* end() const { return begin() + m_size; }
    const Ghost& operator[](std::size_t index) const { return m_ghosts[index]; }

    /// There must be room.
    void add(Ghost ghost) { m_ghosts[m_size++] = std::move(ghost); }

    void remove(std::size_t index)
    {
        std::move(begin() + index + 1, end(), begin() + index);
        m_ghosts[--m_size] = {};
    }

    bool operator==(const Ghosts&) const = default;

private:
    std::array<Ghost, tuning::kMostGhosts> m_ghosts;
    std::uint8_t m_size = 0;
};

} // namespace weaver
