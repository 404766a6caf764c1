#pragma once

#include "shared/core/Random.h"
#include "shared/format/Runs.h"
#include "shared/sim/RoomEnd.h"
#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"
#include "tests/support/Shipped.h"

namespace weaver::test {

/// Plays a shipped level of several rooms as a learner might. In each room it thinks, tries the stored
/// replays with sloppy timing and asks for a respawn, until its time for the room is up. Then it plays the
/// room's win, or now and then gives up. The level must count no hearts, and have a stored win for each room.
class GeneratedPlayer {
public:
    explicit GeneratedPlayer(const std::filesystem::path& level) : m_world(shippedLevel(level))
    {
        for (const std::filesystem::path& path : shippedReplaysOf(level))
            m_replays.push_back(shippedReplay(path));
    }

    /// A run of about that many ticks, if it comes to the last room. It gives up in one room of `quitsOneIn`.
    PlayedRun play(std::uint64_t seed, Tick ticks, int quitsOneIn) const
    {
        const std::vector<Room>& rooms = m_world.level().properties().rooms;
        Random random{seed};
        Replay replay{.levelHash = m_world.hash(), .levelName = m_world.level().properties().name};
        State state = initialState(m_world);
        Tick played = 0;
        for (Tick number = 1; const Room& room : rooms) {
            const RoomEnd end = roomEndOf(m_world, room);
            const auto isOpen = [&] { return outcomeInRoom(m_world, state, end) == Outcome::Running; };
            const auto hold = [&](Input input, Tick count) {
                for (Events events; count > 0 && isOpen(); --count, ++played) {
                    step(m_world, state, input, events);
                    replay.append(input);
                }
            };
            const auto tryOne = [&](const Replay& route, int sloppiness) {
                hold({Button::Respawn}, played > 0 ? 1 : 0);
                for (const auto& [count, input] : route.inputs) {
                    hold(input, std::max(1, count + random.between(-sloppiness, sloppiness)));
                    if (sloppiness > 0 && random.oneIn(12))
                        hold({}, random.oneIn(15) ? random.between(300, 900) : random.between(5, 60));
                }
            };
            std::vector<const Replay*> known;
            for (const Replay& stored : m_replays)
                if (stored.room == room.name)
                    known.push_back(&stored);
            const Replay& win = **std::ranges::find(known, Expectation::Win, &Replay::expect);
            const Tick due = ticks * number++ / static_cast<Tick>(rooms.size()) - win.length();
            while (isOpen() && played < due)
                tryOne(*known[random.next() % known.size()], 9);
            if (isOpen() && random.oneIn(quitsOneIn))
                break;
            tryOne(win, 0);
        }
        replay.hashes = {{played, stateHash(m_world, state)}};
        return {scramble(seed), state.outcome == Outcome::Win ? RunEnd::Won : RunEnd::Left,
                std::move(replay)};
    }

private:
    World m_world;
    std::vector<Replay> m_replays;
};

} // namespace weaver::test
