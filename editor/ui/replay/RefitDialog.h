#pragma once

#include "editor/ui/actions/Shell.h"

namespace weaver {

/// Refits the current level's replays in the background. It then shows what became of each, with its old and
/// new trails, and applies them all as one undo step.
void refitAll(const Shell& shell);

} // namespace weaver
