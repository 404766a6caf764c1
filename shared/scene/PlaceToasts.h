#pragma once

#include "shared/scene/Scene.h"
#include "shared/scene/Toasts.h"

namespace weaver {

/// Posts the toasts that come of where the active actor is, and not of an event: the name of a room, that a
/// door needs a key, and the words of a sign that is drawn too small to read. Each comes once on arriving.
class PlaceToasts {
public:
    /// Call it as a run begins, and after each tick.
    void follow(const World& world, const State& state, const Scene& scene, Toasts& toasts);

private:
    /// Not pointers or indexes, so that they outlast an edit of the level.
    std::string m_room;
    std::vector<std::string> m_roomsSeen;
    Actor m_active = Actor::Aria;
    std::string m_lock;
    std::string m_sign;
};

} // namespace weaver
