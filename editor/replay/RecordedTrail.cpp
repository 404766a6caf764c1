#include "editor/replay/RecordedTrail.h"

namespace weaver {

Trail recordedTrail(const Replay& replay)
{
    TrackCursor active{replay.tracks, kActiveField};
    std::vector<std::pair<TrackCursor, TrackCursor>> cursors;
    cursors.reserve(kActorCount);
    for (const Actor actor : kAllActors)
        cursors.emplace_back(TrackCursor{replay.tracks, xFieldOf(actor)},
                             TrackCursor{replay.tracks, yFieldOf(actor)});

    Trail trail;
    for (Tick tick = 0; tick <= kMostTrailTicks && !active.ended(); ++tick) {
        const auto whose = static_cast<std::size_t>(active.next());
        for (const Actor actor : kAllActors) {
            auto& [x, y] = cursors[indexOf(actor)];
            if (x.ended() || y.ended())
                continue;
            // Bounded, so that the numbers of a mistyped track cannot overflow.
            constexpr Unit kFarthest = std::numeric_limits<Unit>::max() / 4;
            const Point feet{std::clamp(x.next(), -kFarthest, kFarthest),
                             std::clamp(y.next(), -kFarthest, kFarthest)};
            if (indexOf(actor) != whose)
                continue;
            const Point centre =
                Box::standingAt(feet, tuning::of(actor).width, tuning::of(actor).height).centre();
            // A respawn is the only way to go two tiles in a tick.
            const bool goesOn = !trail.legs.empty() && trail.legs.back().actor == actor &&
                                length(centre - trail.legs.back().path.back()) < 2 * kUnitsPerTile;
            if (!goesOn)
                trail.legs.push_back({actor, {centre}});
            else if (centre != trail.legs.back().path.back())
                trail.legs.back().path.push_back(centre);
        }
    }
    return trail;
}

} // namespace weaver
