#include "shared/sim/RequiredPieces.h"

#include "shared/sim/Nearness.h"
#include "shared/sim/Playback.h"

namespace weaver {
namespace {

/// Of the parts of a piece, the one that the run comes nearest to, and the last such.
std::string heirNearRun(const std::vector<std::string>& heirs, const Replay& replay, const World& world)
{
    std::pair nearest{std::numeric_limits<Unit>::max(), heirs.front()};
    Events events;
    for (Playback playback{world, replay}; heirs.size() > 1 && !playback.finished(); playback.step(events)) {
        const Box body = world.body(playback.state(), playback.state().active);
        for (const std::string& id : heirs)
            if (const PieceIndex piece = world.pieceWithId(id); piece != kNoPiece)
                if (const Unit gap = gapBetween(body, world.piece(piece).box); gap <= nearest.first)
                    nearest = {gap, id};
    }
    return nearest.second;
}

} // namespace

std::vector<std::string> piecesNamedBy(const Requirements& requirements)
{
    std::vector<std::string> ids = requirements.touches;
    if (requirements.ends && !requirements.ends->at.empty())
        ids.push_back(requirements.ends->at);
    return ids;
}

void passRequiredPieces(Replay& replay, const World& edited,
                        const std::function<std::vector<std::string>(const std::string&)>& heirsOf)
{
    const auto pass = [&](std::string& id) {
        if (const std::vector<std::string> heirs = heirsOf(id); !heirs.empty())
            id = heirNearRun(heirs, replay, edited);
    };
    std::ranges::for_each(replay.requirements.touches, pass);
    if (replay.requirements.ends)
        pass(replay.requirements.ends->at);
}

} // namespace weaver
