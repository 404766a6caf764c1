#include "shared/sim/ReplayPainting.h"

namespace weaver {

ReplayFollower followCracks(std::vector<Painted::Place> from, std::vector<Painted::Place> to)
{
    return [painted = Painted{.crumbleBefore = std::move(from), .crumbleAfter = std::move(to)}](
               const Replay& replay, const World& /*before*/, const World& /*after*/) {
        Replay followed = replay;
        if (followed.start)
            followed.start = repainted(std::move(*followed.start), painted);
        return followed;
    };
}

} // namespace weaver
