#pragma once

#include "shared/sim/State.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace weaver {

enum class EventKind : std::uint8_t {
    Jumped,
    Landed,
    Swapped,
    Flipped,
    FlipRefused,
    Threw,
    ThrowEnded,
    /// `piece` is the shrine, if one reflected it.
    Cast,
    /// The oldest ghost was removed to make room for a third.
    GhostDropped,
    GhostFaded,
    /// For these three, `place` is the centre of the tile.
    CrumbleCracked,
    CrumbleBroke,
    CrumbleGrew,
    ShardTaken,
    KeyTaken,
    DoorUnlocked,
    SwitchSet,
    /// `piece` is the first door of the channel.
    DoorsOpened,
    DoorsClosed,
    CheckpointSet,
    LanternAlerted,
    LanternStunned,
    /// `piece` is the lantern, spikes or moving platform; there is none for a fall or `respawn`.
    Hurt,
    GameOver,
    Won,
};

/// Something that happened in a tick, for the view to turn into sound, toasts and dust.
struct Event {
    EventKind kind = EventKind::Jumped;
    /// Who did it or suffered it; otherwise the active actor.
    Actor actor = Actor::Aria;
    PieceIndex piece = kNoPiece;
    Point place;

    bool operator==(const Event&) const = default;
};

/// The events of one tick, in order. The list holds 32 and never allocates. When it is full a new event
/// replaces the last one, so the event that ended the tick is always there.
class Events {
public:
    void clear() { m_count = 0; }

    void add(const Event& event)
    {
        m_count = std::min(m_count + 1, m_events.size());
        m_events[m_count - 1] = event;
    }

    const Event* begin() const { return m_events.data(); }
    const Event* end() const { return m_events.data() + m_count; }
    bool empty() const { return m_count == 0; }

    bool has(EventKind kind) const { return std::ranges::find(*this, kind, &Event::kind) != end(); }

private:
    std::array<Event, 32> m_events;
    std::size_t m_count = 0;
};

} // namespace weaver
