#include "shared/sim/ReplayPainting.h"

#include "shared/sim/RequiredPieces.h"

namespace weaver {
namespace {

/// The pieces of its type that now lie where it lay. None if it is as it was.
std::vector<std::string> groundThatReplaces(const std::string& id, const World& before, const World& after)
{
    const Entity* was = before.level().find(id);
    const Entity* now = after.level().find(id);
    std::vector<std::string> heirs;
    if (was != nullptr && (now == nullptr || now->rect != was->rect))
        for (const Entity& piece : after.level().entities())
            if (piece.type == was->type && piece.rect.box().overlaps(was->rect.box()))
                heirs.push_back(piece.id);
    return heirs;
}

} // namespace

ReplayFollower followPainting(std::vector<Painted::Place> from, std::vector<Painted::Place> to)
{
    return [painted = Painted{.crumbleBefore = std::move(from), .crumbleAfter = std::move(to)}](
               const Replay& replay, const World& before, const World& after) {
        Replay followed = replay;
        if (followed.start)
            followed.start = repainted(std::move(*followed.start), painted);
        passRequiredPieces(followed, after,
                           [&](const std::string& id) { return groundThatReplaces(id, before, after); });
        return followed;
    };
}

} // namespace weaver
