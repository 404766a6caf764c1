#pragma once

#include "editor/proof/slack/ScriptTester.h"

namespace weaver::proof {

/// Makes a route as easy as it can without changing its plan: drops the decisions that it can do without,
/// centres the rest, and reworks those that are under the bar. Stops early if the budget runs out.
/// With `simplifies` false, it drops no decision.
void optimise(ScriptTester& tester, bool simplifies);

} // namespace weaver::proof
