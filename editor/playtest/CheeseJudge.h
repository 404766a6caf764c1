#pragma once

#include "editor/playtest/Trace.h"
#include "editor/proof/Needs.h"

#include <map>
#include <memory>
#include <mutex>

namespace weaver::playtest {

/// Finds the needs that players' wins break. `needsBrokenBy` decides, but it plays a whole run again, and
/// once more for each entity that a room uses. So it is asked only about the needs that the trace leaves in
/// doubt: an action that was taken too seldom, or an entity without which the last try at the room still
/// wins. Threads may share one. The World must outlive it.
class CheeseJudge {
public:
    explicit CheeseJudge(const World& world) : m_world(world) {}

    /// The run must win, and begin where the level or its room does.
    std::vector<Breach> judge(const Replay& replay, const Trace& trace, const std::stop_token& stop);

private:
    const World& worldWithout(const std::string& id);
    bool lastTryWinsWithout(const std::string& id, const Replay& replay, const RoomVisit& visit);

    const World& m_world;
    std::mutex m_mutex;
    std::map<std::string, std::unique_ptr<const World>> m_without;
};

} // namespace weaver::playtest
