#include "editor/mend/cures/LostWin.h"

#include "shared/sim/Playback.h"

namespace weaver::mend {
namespace {

std::vector<Point> recordedFeet(const Replay& replay, Actor actor)
{
    std::vector<Point> feet;
    const Tick length = replay.length();
    TrackCursor xs{replay.tracks, xFieldOf(actor)};
    for (TrackCursor ys{replay.tracks, yFieldOf(actor)};
         !xs.ended() && !ys.ended() && std::ssize(feet) <= length;)
        feet.push_back({xs.next(), ys.next()});
    return feet;
}

} // namespace

std::optional<LostWin> LostWin::find(const Subject& subject, const std::string& room)
{
    std::optional<LostWin> soonest;
    for (std::size_t at = 0; at < subject.replays().size(); ++at) {
        const std::optional<ReplayResult>& result = subject.inspection().results[at];
        const Replay* replay = subject.replays()[at].replay.get();
        if (!result || replay->expect != Expectation::Win || result->outcome == Outcome::Win ||
            (!room.empty() && !replay->room.empty() && replay->room != room))
            continue;
        LostWin lost{subject, *replay};
        if (!soonest ||
            std::pair{!lost.m_isTracked, lost.m_tick} < std::pair{!soonest->m_isTracked, soonest->m_tick})
            soonest = std::move(lost);
    }
    if (soonest)
        soonest->readTracks(subject);
    return soonest;
}

LostWin::LostWin(const Subject& subject, const Replay& replay) : m_replay(&replay)
{
    const World& world = subject.world();
    const std::optional<Drift> drift = playToEnd(world, replay).drift;
    m_isTracked = drift && drift->field != "hash" && drift->field != "length";
    Playback playback{world, replay};
    State state = playback.state();
    std::optional<Tick> flip;
    for (Events events; !playback.finished() && (!m_isTracked || playback.ticks() < drift->tick);) {
        playback.step(events);
        if (events.has(EventKind::Flipped))
            flip = playback.ticks();
        if (!events.has(EventKind::Hurt))
            state = playback.state();
        else if (!m_isTracked)
            break;
    }
    m_tick = playback.ticks();
    m_hadJustFlipped = flip && m_tick - *flip < 3 * kTicksPerSecond && state.realm == Realm::Mirror;
    const auto drifted = std::ranges::find_if(world.actors(), [&](Actor actor) {
        return m_isTracked && (drift->field == xFieldOf(actor) || drift->field == yFieldOf(actor));
    });
    m_isOfMotion = !m_isTracked || drifted != world.actors().end();
    m_bodies.push_back(world.body(state, drifted != world.actors().end() ? *drifted : state.active));
    if (m_isOfMotion)
        return;
    for (const Actor actor : world.actors())
        if (actor != state.active)
            m_bodies.push_back(world.body(state, actor));
    for (const Ghost& ghost : state.ghosts)
        m_bodies.push_back(world.body(ghost));
    if (state.shadowThrow.inFlight())
        m_bodies.push_back(boxAt(state.shadowThrow.centre));
}

void LostWin::readTracks(const Subject& subject)
{
    constexpr std::size_t kStandTicks = 3;
    const Box near = subject.world().bounds().grown(kScreenTilesHigh * kTile);
    std::int32_t lastActive = -1;
    TrackCursor active{m_replay->tracks, kActiveField};
    for (Tick left = m_replay->length(); !active.ended() && left >= 0; --left)
        lastActive = active.next();
    const auto isNear = [&](Point place) { return near.overlaps(boxAt(place)); };
    for (const Actor actor : subject.world().actors()) {
        const std::vector<Point> feet = recordedFeet(*m_replay, actor);
        if (!feet.empty() && std::cmp_equal(indexOf(actor), lastActive) && isNear(feet.back()))
            m_end = feet.back();
        // The first floor that it stood on in vain, as far as it ever walked along that.
        std::optional<Box> floor;
        const auto first = static_cast<std::size_t>(std::max(0, m_tick - 1));
        for (std::size_t at = first;
             m_isTracked && at + kStandTicks < feet.size() && (floor || at < first + kTicksPerSecond); ++at) {
            const Point place = feet[at];
            if (feet[at + 1].y != place.y || feet[at + kStandTicks].y != place.y || !isNear(place) ||
                (floor && (floor->top != place.y || !isWithin(8, *floor, boxAt(place)))) ||
                subject.stands({.rect = rectOf(subject.world().tuningOf(actor).bodyAt(place))}))
                continue;
            floor = floor.value_or(boxAt(place)).united(boxAt(place));
        }
        if (floor)
            m_lostFloors.push_back(floor->swept({1, 0}));
    }
}

void LostWin::addTo(Site& site, const Subject& subject) const
{
    for (const Box& body : m_bodies) {
        site.foci.push_back({body, m_isTracked ? 0 : 150});
        const auto isAtHand = [&](const Entity& piece) {
            return !isFixedGround(piece.type) && piece.type != EntityType::Sign &&
                   piece.type != EntityType::Shard && isWithin(m_isOfMotion ? 1 : 5, extentOf(piece), body);
        };
        for (const Entity* piece : subject.nearest(body, 4, isAtHand))
            site.suspect(subject, piece->id, 50);
    }
    site.lostFloors = m_lostFloors;
    site.isLostInTheMirror = m_hadJustFlipped;
}

LostWin::Revival LostWin::playIn(const World& world, std::int64_t& spent) const
{
    Playback playback{world, *m_replay};
    Events events;
    while (!playback.finished() && playback.ticks() < m_tick)
        playback.step(events);
    const bool differsAsSoon = m_isTracked && playback.result().drift;
    while (!playback.finished() && !differsAsSoon)
        playback.step(events);
    spent += playback.ticks();
    const ReplayResult result = playback.result();
    if (result.outcome == Outcome::Win)
        return result.drift ? Revival::Wins : Revival::AsRecorded;
    return m_isTracked && (!result.drift || result.drift->tick > m_tick + kTicksPerSecond)
               ? Revival::GoesFurther
               : Revival::None;
}

} // namespace weaver::mend
