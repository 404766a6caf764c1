#pragma once

#include "shared/scene/Scene.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"

#include <memory>
#include <variant>

namespace weaver {

/// One run of a level, played and recorded or else watched, and its scene. It has no clock and no window.
class Session {
public:
    /// `recorder` must be of that World.
    Session(std::shared_ptr<const World> world, Recorder recorder);
    Session(std::shared_ptr<const World> world, Replay watched);

    /// One tick; a replay ignores `input`. Once it has finished, only the scene moves on.
    const Events& step(Input input);
    /// One tick of the scene alone, while the run waits.
    void idle() { m_scene.advance(state(), {}); }

    /// The level is won or lost, or the room is won, or the replay is over.
    bool finished() const;
    /// It finished long enough ago for the last particles to have been seen.
    bool settled() const;

    const std::shared_ptr<const World>& world() const { return m_world; }
    const State& state() const;
    /// Ticks played since it began.
    Tick ticks() const;
    /// The same from the first button on, which is the player's time.
    Tick time() const;
    /// It is Win also when a run of a room has won that room.
    Outcome outcome() const;
    /// Of the room that the player is playing.
    RoomEnd roomEnd() const;
    bool isWatching() const { return m_watched != nullptr; }
    /// The run so far, or the replay that is being watched.
    Replay replay() const;

    Scene& scene() { return m_scene; }
    const Scene& scene() const { return m_scene; }

private:
    std::shared_ptr<const World> m_world;
    std::unique_ptr<const Replay> m_watched;
    std::variant<Recorder, Playback> m_driver;
    Scene m_scene;
    Events m_events;
    Tick m_ticksSinceFinish = 0;
};

} // namespace weaver
