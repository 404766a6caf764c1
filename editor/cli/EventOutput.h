#pragma once

#include "shared/sim/Contacts.h"

namespace weaver {

/// The events of a run, as `weaver replay` lists them: the simulation's own, and each press of a plate.
class EventLog {
public:
    /// Call it after each tick. It returns that tick's events, each as a JSON object.
    const std::vector<std::string>& add(const World& world, const State& state, const Events& events,
                                        Tick tick);

private:
    std::vector<Contact> m_before;
    std::vector<Contact> m_now;
    std::vector<std::string> m_listed;
};

} // namespace weaver
