#pragma once

#include "shared/sim/Playback.h"
#include "tests/support/LevelBuilder.h"

namespace weaver::test {

/// A diagram of a room that one cast wins.
constexpr std::string_view kOnePlate = R"(
##################
#..........#.....#
#..........A.....#
#.0...a....A...>.#
##################)";

/// Aria, and a goal beyond a gap of so many tiles that begins at x = 12.
inline LevelBuilder gapOf(double gap)
{
    using enum EntityType;
    LevelBuilder builder;
    builder.add(Aria, {1, 9}).add(Platform, {0, 10, 12, 1}).add(Platform, {12 + gap, 10, 12, 1});
    return builder.add(Goal, {22 + gap, 9});
}

inline bool wins(const World& world, const Replay& replay)
{
    const ReplayResult result = playToEnd(world, replay);
    return result.passed() && result.outcome == Outcome::Win;
}

inline int castsOf(const World& world, const Replay& replay)
{
    int casts = 0;
    Playback playback{world, replay};
    for (Events events; !playback.finished(); casts += static_cast<int>(events.has(EventKind::Cast)))
        playback.step(events);
    return casts;
}

} // namespace weaver::test
