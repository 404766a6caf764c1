#pragma once

#include "shared/format/HintsJson.h"

#include <stop_token>

namespace weaver::exchange {

/// What a level's hints file holds. Each room gets its kind route: the easiest of the `stored` wins that
/// meets the slack bar, or else one that the solver finds and slack eases, or else any win. A win of the
/// whole level comes last. Without `withRoutes` there is only its time. It depends on its arguments alone.
LevelHints proveHints(const World& world, std::vector<Replay> stored, bool withRoutes,
                      const std::stop_token& stop = {});

} // namespace weaver::exchange
