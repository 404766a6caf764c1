#include "editor/audit/Footing.h"
#include "editor/audit/Survey.h"
#include "shared/sim/Names.h"
#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// It stays where it is put, and a player has to tell it from its neighbours. Terrain may overlap freely.
bool wantsItsOwnPlace(const Piece& piece)
{
    return !piece.has(trait::kSolid | trait::kLedge | trait::kStopsGhosts) &&
           piece.type != EntityType::Lantern && !actorOf(piece.type);
}

/// Whether they share over half of the smaller.
bool coverEachOther(const Box& one, const Box& other)
{
    const auto areaOf = [](const Box& box) { return std::int64_t{box.width()} * box.height(); };
    const Box shared{std::max(one.left, other.left), std::max(one.top, other.top),
                     std::min(one.right, other.right), std::min(one.bottom, other.bottom)};
    return one.overlaps(other) && 2 * areaOf(shared) > std::min(areaOf(one), areaOf(other));
}

bool areTwins(const Entity& one, const Entity& other)
{
    const auto same = [&](Field field) {
        return field == Field::Note || field == Field::OutlineGroup || one.value(field) == other.value(field);
    };
    return one.type == other.type && one.rect == other.rect &&
           std::ranges::all_of(specOf(one.type).fields, same);
}

/// Whether deleting it would lose a note, or leave a room or a pattern naming nothing.
bool isSpokenFor(Survey& survey, const Entity& entity)
{
    const LevelProperties& level = survey.written().properties();
    const auto names = [&](const std::vector<std::string>& ids) {
        return !survey.spend(1 + std::ssize(ids)) || std::ranges::count(ids, entity.id) > 0;
    };
    return !entity.text(Field::Note).empty() || std::ranges::any_of(level.patterns, names, &Pattern::of) ||
           std::ranges::any_of(level.rooms, [&](const Room& room) {
               return room.from == entity.id || room.to == entity.id || names(room.needs.uses) ||
                      (room.start && names(idsNamedBy(*room.start)));
           });
}

} // namespace

void auditStackedPieces(Survey& survey)
{
    const World& world = survey.world();
    survey.forEachPiece([&](const Piece& piece, PieceIndex index) {
        PieceIndex twin = kNoPiece;
        PieceIndex under = kNoPiece;
        survey.forEachIn(piece.box, [&](const Piece& other, PieceIndex otherIndex) {
            if (otherIndex >= index || (realmsOf(world, piece) & other.realms) == 0)
                return;
            if (otherIndex < twin && other.box == piece.box &&
                areTwins(world.entity(index), world.entity(otherIndex)))
                twin = otherIndex;
            else if (wantsItsOwnPlace(piece) && wantsItsOwnPlace(other) &&
                     coverEachOther(piece.box, other.box))
                under = std::min(under, otherIndex);
        });
        const PieceIndex other = twin != kNoPiece ? twin : under;
        if (other == kNoPiece)
            return;
        const char* how = twin != kNoPiece ? "is a copy lying exactly on" : "is on top of";
        Finding finding{.message = fmt::format("{} {} {}", survey.nameOf(index), how, survey.nameOf(other)),
                        .entities = {survey.idOf(index), survey.idOf(other)},
                        .place = piece.box};
        for (const PieceIndex copy : {index, twin})
            if (twin != kNoPiece && !finding.fix && !isSpokenFor(survey, world.entity(copy)))
                finding.fix = Fix{"Delete the copy", {.remove = {survey.idOf(copy)}}};
        survey.report(std::move(finding));
    });
}

} // namespace weaver
