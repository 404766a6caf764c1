#include "editor/audit/Survey.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// The pieces of one channel, or of one lock.
struct Linked {
    std::vector<PieceIndex> sources;
    std::vector<PieceIndex> doors;
};

/// Takes the doors out of the way, and leaves every piece its index.
LevelEdit withoutDoors(const World& world, std::span<const PieceIndex> doors)
{
    LevelEdit edit;
    for (const PieceIndex door : doors)
        edit.put.push_back({world.entity(door).id, EntityType::Sign, world.entity(door).rect});
    return edit;
}

} // namespace

void auditBehindOwnDoor(Survey& survey)
{
    const World& world = survey.world();
    if (world.actors().empty() || !world.has(trait::kOpens))
        return;
    const Reach& reach = survey.reach();
    std::map<std::pair<Field, std::uint32_t>, Linked> links;
    survey.forEachPiece([&](const Piece& piece, PieceIndex index) {
        const TypeSpec& type = specOf(piece.type);
        if (type.linkRole == LinkRole::Target)
            links[{type.linkField, piece.row}].doors.push_back(index);
        else if (type.linkRole == LinkRole::Source && !reach.mayTouch(index))
            links[{type.linkField, piece.row}].sources.push_back(index);
    });

    for (const auto& [name, linked] : links) {
        if (linked.sources.empty() || linked.doors.empty())
            continue;
        const std::optional<Reach> unbarred = survey.reachIf(withoutDoors(world, linked.doors));
        for (const PieceIndex source : linked.sources) {
            if (!unbarred || !unbarred->mayTouch(source))
                continue;
            const Point place = world.piece(source).box.centre();
            const PieceIndex door = std::ranges::min(linked.doors, {}, [&](PieceIndex one) {
                return lengthSquared(world.piece(one).box.centre() - place);
            });
            if (!survey.spend(std::ssize(linked.doors)))
                return;
            survey.report(
                {.message = fmt::format("{} can only be reached through its own {}; move it to the near side",
                                        survey.nameOf(source), survey.nameOf(door)),
                 .entities = {survey.idOf(source), survey.idOf(door)},
                 .place = world.piece(source).box});
        }
    }
}

} // namespace weaver
