#pragma once

#include "editor/refit/Trial.h"

namespace weaver::refit {

/// Records a plan that fits. All else is the replay's own, with each note and comment at the moment that it
/// was pinned to.
Replay recordPlan(Trial& trial, const Plan& plan, const Replay& replay);

} // namespace weaver::refit
