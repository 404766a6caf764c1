#pragma once

#include "shared/sim/Replay.h"

namespace weaver::refit {

/// The track of a count, with 0 where there is none.
class CountTrack {
public:
    CountTrack(const Replay& replay, std::string_view field)
        : m_values(static_cast<std::size_t>(replay.length()) + 1)
    {
        TrackCursor cursor{replay.tracks, field};
        for (std::size_t tick = 0; tick < m_values.size() && !cursor.ended(); ++tick)
            m_values[tick] = std::clamp(cursor.next(), 0, 1 << 28);
    }

    int at(Tick tick) const
    {
        return m_values[std::min(static_cast<std::size_t>(tick), m_values.size() - 1)];
    }
    int riseAt(Tick tick) const { return at(tick) - at(tick - 1); }

private:
    std::vector<int> m_values;
};

} // namespace weaver::refit
