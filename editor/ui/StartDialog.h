#pragma once

#include "shared/level/Level.h"
#include "shared/sim/Snapshot.h"

#include <set>

class QWidget;

namespace weaver {

/// The choices for play from the pointer. They are offered again the next time.
struct StartChoice {
    Actor actor = Actor::Aria;
    Realm realm = Realm::Normal;
    /// The ids of the keys that are held.
    std::set<std::string> keys;
};

/// Asks, and returns a start with every actor's feet at `feet`. None if the designer cancels.
std::optional<Snapshot> askForStart(QWidget* parent, const Level& level, Point feet, StartChoice& choice);

} // namespace weaver
