#pragma once

#include "shared/sim/Playback.h"

#include <memory>
#include <stop_token>

namespace weaver {

/// A replay that has been played through once, and can then be entered at any tick at once.
/// "At tick N" means once N ticks have been played.
class Timeline {
public:
    struct Mark {
        Tick tick = 0;
        EventKind kind = EventKind::Jumped;
    };

    /// Null if it is stopped first.
    static std::shared_ptr<const Timeline> build(std::shared_ptr<const World> world,
                                                 std::shared_ptr<const Replay> replay,
                                                 const std::stop_token& stop = {});

    const World& world() const { return *m_world; }
    const ReplayResult& result() const { return m_result; }
    /// Where it stops, which is before its inputs do if it wins or loses first.
    Tick end() const { return m_result.ticks; }
    /// The events that are worth a look, in order.
    std::span<const Mark> marks() const { return m_marks; }

    /// A tick outside it gives its start or its end. The Timeline must outlive the Playback.
    Playback at(Tick tick) const;

private:
    std::shared_ptr<const World> m_world;
    std::shared_ptr<const Replay> m_replay;
    /// One for each kKeyframeTicks, from 0.
    std::vector<Playback> m_keyframes;
    std::vector<Mark> m_marks;
    ReplayResult m_result;
};

} // namespace weaver
