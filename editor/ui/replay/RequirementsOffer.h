#pragma once

#include "shared/sim/Replay.h"

#include <QFrame>

#include <functional>

namespace weaver {

/// Offers what a run has achieved as its requirements, a box to tick for each. It deletes itself once it is
/// answered.
class RequirementsOffer : public QFrame {
public:
    /// What the replay requires already is listed and ticked. If that is nothing, all but the time is ticked.
    RequirementsOffer(const QString& name, const World& world, const Replay& replay,
                      std::function<void(const Requirements&)> accept);
};

} // namespace weaver
