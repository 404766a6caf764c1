#pragma once

#include "editor/proof/Task.h"
#include "shared/sim/Events.h"

namespace weaver {

/// Adds one to the count of the action that the event reports, if it reports one.
inline void countAction(const Event& event, PerAction<int>& taken)
{
    taken[Action::Swap] += static_cast<int>(event.kind == EventKind::Swapped);
    taken[Action::Throw] += static_cast<int>(event.kind == EventKind::Threw);
    taken[Action::Mirror] += static_cast<int>(event.kind == EventKind::Flipped);
    taken[Action::Cast] += static_cast<int>(event.kind == EventKind::Cast);
}

} // namespace weaver
