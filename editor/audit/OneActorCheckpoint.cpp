#include "editor/audit/Survey.h"
#include "shared/sim/Names.h"

#include <fmt/format.h>

namespace weaver {

void auditOneActorCheckpoint(Survey& survey)
{
    const World& world = survey.world();
    if (world.actors().size() < 2)
        return;
    // Once one actor has touched a checkpoint, damage brings everybody there. So ask of shards in their
    // places.
    std::vector<PieceIndex> checkpoints;
    LevelEdit asShards;
    survey.forEachPiece([&](const Piece& piece, PieceIndex index) {
        if (piece.type != EntityType::Checkpoint)
            return;
        checkpoints.push_back(index);
        asShards.put.emplace_back(world.entity(index)).type = EntityType::Shard;
    });
    const std::optional<Reach> reach =
        checkpoints.empty() ? std::nullopt : survey.reachIf(std::move(asShards));
    if (!reach)
        return;

    for (const PieceIndex checkpoint : checkpoints) {
        std::vector<std::string_view> left;
        for (const Actor actor : world.actors())
            if ((reach->touchers[checkpoint] >> indexOf(actor) & 1U) == 0)
                left.push_back(specOf(typeOf(actor)).label);
        if (!left.empty() && left.size() < world.actors().size())
            survey.report({.message = fmt::format("{} cannot reach {}, but damage carries everybody there",
                                                  fmt::join(left, " and "), survey.nameOf(checkpoint)),
                           .entities = {survey.idOf(checkpoint)},
                           .place = world.piece(checkpoint).box});
    }
}

} // namespace weaver
