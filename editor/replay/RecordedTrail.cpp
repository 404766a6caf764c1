#include "editor/replay/RecordedTrail.h"

namespace weaver {

Trail recordedTrail(const Replay& replay, const Figures& figures)
{
    TrackCursor active{replay.tracks, kActiveField};
    std::vector<std::pair<TrackCursor, TrackCursor>> cursors;
    cursors.reserve(kActorCount);
    for (const Actor actor : kAllActors)
        cursors.emplace_back(TrackCursor{replay.tracks, xFieldOf(actor)},
                             TrackCursor{replay.tracks, yFieldOf(actor)});

    std::array<tuning::ActorTuning, kActorCount> tunings;
    for (const Actor actor : kAllActors)
        tunings[indexOf(actor)] = tuningOf(figures, actor);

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
            const tuning::ActorTuning& own = tunings[indexOf(actor)];
            const Point centre = own.bodyAt(feet).centre();
            // A respawn is the only way to go this far in a tick.
            const Unit leap = std::max(2 * kUnitsPerTile, own.run + std::max(own.jump, own.fastestFall));
            const bool goesOn = !trail.legs.empty() && trail.legs.back().actor == actor &&
                                length(centre - trail.legs.back().path.back()) < leap;
            if (!goesOn)
                trail.legs.push_back({actor, {centre}});
            else if (centre != trail.legs.back().path.back())
                trail.legs.back().path.push_back(centre);
        }
    }
    return trail;
}

} // namespace weaver
