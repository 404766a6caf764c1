#pragma once

#include "editor/mend/candidates/Site.h"

namespace weaver::mend {

/// A stored win that no longer wins. Its tracks show where the level was different when it was recorded.
class LostWin {
public:
    /// The one that goes wrong soonest, of that room's and the whole level's. The subject must outlive it.
    static std::optional<LostWin> find(const Subject& subject, const std::string& room);

    void addTo(Site& site, const Subject& subject) const;
    /// Where the active actor's feet were at the end of the recording, if it has tracks.
    std::optional<Point> recordedEnd() const { return m_end; }
    const std::string& room() const { return m_replay->room; }

    enum class Revival : std::uint8_t { None, GoesFurther, Wins, AsRecorded };
    /// How the replay fares in another version of the level.
    Revival playIn(const World& world, std::int64_t& spent) const;

private:
    LostWin(const Subject& subject, const Replay& replay);
    void readTracks(const Subject& subject);

    const Replay* m_replay;
    /// The first tick that differs from the recording, if its tracks tell. Otherwise that of its first
    /// damage.
    Tick m_tick = 0;
    bool m_isTracked = false;
    /// What differs is an actor's place, and not a door, a key or the like.
    bool m_isOfMotion = true;
    /// Within a few seconds before that tick, it flipped into the Mirror World.
    bool m_hadJustFlipped = false;
    /// The bodies of the actors that matter, and of the ghosts, at that tick.
    std::vector<Box> m_bodies;
    std::vector<Box> m_lostFloors;
    std::optional<Point> m_end;
};

} // namespace weaver::mend
