#include "editor/replay/Timeline.h"

namespace weaver {
namespace {

/// A seek plays at most this many, which takes about a tenth of a millisecond.
constexpr Tick kKeyframeTicks = 600;

bool isWorthAMark(EventKind kind)
{
    // Jumps, throws and swaps can be read from the lanes. Of a crumble tile, its break is enough.
    return kind != EventKind::Jumped && kind != EventKind::Landed && kind != EventKind::Threw &&
           kind != EventKind::ThrowEnded && kind != EventKind::Swapped && kind != EventKind::CrumbleCracked &&
           kind != EventKind::CrumbleGrew;
}

} // namespace

std::shared_ptr<const Timeline> Timeline::build(std::shared_ptr<const World> world,
                                                std::shared_ptr<const Replay> replay,
                                                const std::stop_token& stop)
{
    auto timeline = std::make_shared<Timeline>();
    Playback playback{*world, *replay};
    timeline->m_keyframes.push_back(playback);
    for (Events events; !playback.finished();) {
        if (stop.stop_requested())
            return nullptr;
        playback.step(events);
        for (const Event& event : events)
            if (isWorthAMark(event.kind))
                timeline->m_marks.push_back({playback.ticks(), event.kind});
        if (playback.ticks() % kKeyframeTicks == 0)
            timeline->m_keyframes.push_back(playback);
    }
    timeline->m_result = playback.result();
    timeline->m_world = std::move(world);
    timeline->m_replay = std::move(replay);
    return timeline;
}

Playback Timeline::at(Tick tick) const
{
    tick = std::clamp(tick, 0, end());
    Playback playback = m_keyframes[static_cast<std::size_t>(tick / kKeyframeTicks)];
    for (Events events; playback.ticks() < tick;)
        playback.step(events);
    return playback;
}

} // namespace weaver
