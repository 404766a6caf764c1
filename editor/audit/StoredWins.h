#pragma once

#include "editor/audit/Survey.h"

#include <functional>

namespace weaver {

/// Called after each tick of a win, with the state before it. It adds what it finds wrong to `faults`.
using WinWatcher = std::function<void(const State& before, const State& after, const Events& events,
                                      std::vector<Finding>& faults)>;

/// Plays the stored wins of each room, or those of the whole level if no room has one, each with a new
/// watcher. A fault is reported only if every win of its room has one, as the player can avoid it otherwise.
void reportFaultsOfEveryWin(Survey& survey, const std::function<WinWatcher()>& makeWatcher);

} // namespace weaver
