#pragma once

#include "editor/proof/Budget.h"
#include "editor/refit/Repairs.h"

#include <functional>

namespace weaver::refit {

/// A plan, and how it ended.
struct Attempt {
    Plan plan;
    Cursor end;
};

/// Judges a plan that seems to fit, as a whole.
using Acceptance = std::function<bool(const Plan&)>;

/// Looks for a plan that fits, best first: it plays a plan up to its first fault, tries the repairs of the
/// legs before that, and goes on from those that get furthest. It returns a plan with no fault, one that
/// escapes, or else the one that got furthest.
///
/// An attempt that must lose is never bent until it does: if it escapes as soon as it makes its decisions, or
/// with a fair share of the very timings among which one would lose, the escape is returned.
Attempt searchRepairs(Trial& trial, const Acceptance& accepts, Budget& budget);

} // namespace weaver::refit
