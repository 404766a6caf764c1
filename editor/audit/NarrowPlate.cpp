#include "editor/audit/Footing.h"
#include "editor/audit/StoredWins.h"
#include "editor/audit/Survey.h"
#include "shared/sim/Echoes.h"
#include "shared/sim/Shapes.h"

#include <fmt/core.h>

namespace weaver {
namespace {

constexpr int kLeastCells = 2;
/// A ghost that has not moved for this long stands, and is not just turning round.
constexpr Tick kStandTicks = 20;

bool isNarrowPlate(const World& world, PieceIndex index)
{
    // A wider body presses a plate from further away.
    const Unit wider = std::max(0, world.tuningOf(Actor::Light).width - defaultTuningOf(Actor::Light).width);
    return world.piece(index).type == EntityType::Plate &&
           world.entity(index).rect.w + toTiles(wider) < kLeastCells;
}

std::optional<Fix> widen(Survey& survey, PieceIndex index)
{
    const Entity& narrow = survey.world().entity(index);
    for (const double x : {narrow.rect.x, tidy(narrow.rect.x + narrow.rect.w - kLeastCells)}) {
        Entity wide = narrow;
        wide.rect.x = x;
        wide.rect.w = kLeastCells;
        if (isClearAt(survey, index, shapeOf(wide)))
            return Fix{"Make it two cells wide", {.put = {std::move(wide)}}};
    }
    return std::nullopt;
}

Finding faultOf(Survey& survey, PieceIndex plate)
{
    return {.message = fmt::format(
                "a reflection has to stand on {}, which is under two cells wide and hard to aim at",
                survey.nameOf(plate)),
            .entities = {survey.idOf(plate)},
            .place = survey.world().piece(plate).box.grown(kUnitsPerTile),
            .fix = widen(survey, plate)};
}

/// Whether the plate hangs where a pause on firm ground would be reflected to.
bool hangsOppositeAFloor(Survey& survey, const Piece& plate)
{
    if (standsAt(survey, plate, plate.box))
        return false;
    const Unit remembered = tuning::kMemoryTicks * survey.world().tuningOf(Actor::Light).run;
    std::vector<const Piece*> shrines;
    survey.forEachIn(plate.box.grown(remembered), [&](const Piece& piece, PieceIndex) {
        if (piece.has(trait::kReflects))
            shrines.push_back(&piece);
    });
    return std::ranges::any_of(shrines, [&](const Piece* shrine) {
        const Point feet = plate.box.feet();
        const Box opposite = plate.box.moved(reflected(feet, *shrine) - feet);
        const Realm realm = plate.existsIn(Realm::Normal) ? Realm::Normal : Realm::Mirror;
        return standsAt(survey, plate, opposite) && !isInFixedSolids(survey, opposite, realm);
    });
}

} // namespace

void auditNarrowPlate(Survey& survey)
{
    const World& world = survey.world();
    if (!survey.holdsTheLight() || !world.has(trait::kReflects))
        return;
    std::vector<PieceIndex> hanging;
    survey.forEachPiece([&](const Piece& piece, PieceIndex index) {
        if (isNarrowPlate(world, index) && hangsOppositeAFloor(survey, piece)) {
            hanging.push_back(index);
            survey.report(faultOf(survey, index));
        }
    });

    const auto watcher = [&](const State&, const State& state, const Events&, std::vector<Finding>& faults) {
        for (const Ghost& ghost : state.ghosts) {
            // Just as a pause of the replayed memory has become a stand.
            const auto wasHere = [&](Tick ago) { return ghost.feetAt(ghost.age - ago) == ghost.feet(); };
            if (!ghost.reflected || ghost.age <= kStandTicks || ghost.age >= ghost.arrival ||
                !wasHere(kStandTicks) || !wasHere(kStandTicks / 2) ||
                (ghost.age > kStandTicks + 1 && wasHere(kStandTicks + 1)))
                continue;
            survey.forEachIn(world.body(ghost), [&](const Piece&, PieceIndex index) {
                // One that latches is set by the ghost's passing, wherever it stands.
                if (isNarrowPlate(world, index) && !world.entity(index).flag(Field::Latch) &&
                    !std::ranges::binary_search(hanging, index))
                    faults.push_back(faultOf(survey, index));
            });
        }
    };
    reportFaultsOfEveryWin(survey, [&] { return WinWatcher{watcher}; });
}

} // namespace weaver
