#include "editor/audit/Footing.h"
#include "editor/audit/Survey.h"
#include "editor/proof/Exits.h"
#include "shared/level/Limits.h"
#include "shared/sim/Cover.h"
#include "shared/sim/Names.h"
#include "shared/sim/Solids.h"
#include "shared/sim/Step.h"

#include <fmt/core.h>

#include <cmath>

namespace weaver {
namespace {

Unit highestJump(const World& world)
{
    Unit highest = 0;
    for (const Actor actor : kAllActors)
        highest = std::max(highest, world.tuningOf(actor).rise());
    return highest;
}

bool isWalledAllTheWay(const World& world, bool left)
{
    const State state = initialState(world);
    const Unit x = left ? 0 : world.bounds().right;
    for (Unit y = 0; y < world.bounds().bottom;) {
        const PieceIndex wall =
            solidOverlapping(world, state, {x - 1, y, x + 1, y + 1}, trait::kSolidToShadow);
        if (wall == kNoPiece || !isFixedSolid(world.piece(wall)))
            return false;
        y = world.piece(wall).box.bottom;
    }
    return true;
}

/// The wall stands just outside the level, where it covers nothing, and rises above any jump from inside.
Fix wallAlong(const World& world, bool left)
{
    Unit highest = 0;
    for (const Piece& piece : world.pieces()) {
        const Box box = coverOf(piece, world.paths());
        if (box.sharesColumns(world.bounds()))
            highest = std::min(highest, box.top);
    }
    const LevelProperties& level = world.level().properties();
    const int top =
        std::max(kLeastCoordinate, static_cast<int>(std::floor(toTiles(highest - highestJump(world)))));

    Fix fix{fmt::format("Add a wall along the {} side", left ? "left" : "right")};
    for (int y = top; y < level.height; y += kMostTilesPerSide)
        fix.edit.put.push_back({world.level().newId(EntityType::Wall),
                                EntityType::Wall,
                                {left ? -1.0 : level.width, static_cast<double>(y), 1,
                                 static_cast<double>(std::min(level.height - y, kMostTilesPerSide))}});
    return fix;
}

} // namespace

void auditOpenBoundary(Survey& survey)
{
    const World& world = survey.world();
    for (const int side : {-1, 1}) {
        const char* name = side < 0 ? "left" : "right";
        Finding finding;
        std::string who;
        bool undecided = false;
        for (const Actor actor : world.actors()) {
            ExitReport exit = findExit(world, survey.tryReach(), actor, side, survey.stop());
            undecided = undecided || exit.verdict == Verdict::Unknown;
            if (exit.verdict != Verdict::Solved)
                continue;
            who.append(who.empty() ? "" : " and ").append(specOf(typeOf(actor)).label);
            finding.entities.push_back(survey.idOf(world.pieceOf(actor)));
            finding.place = finding.place.value_or(exit.place);
            if (exit.replay && !finding.replay)
                finding.replay = std::make_shared<const Replay>(std::move(*exit.replay));
        }
        if (finding.place) {
            finding.message =
                fmt::format("{} can fall off the {} side, near row {}{}; wall it higher than a jump reaches",
                            who, name, static_cast<int>(std::floor(toTiles(finding.place->centre().y))),
                            finding.replay ? "" : ", if play gets that far");
            finding.fix = wallAlong(world, side < 0);
            survey.report(std::move(finding));
        } else if (undecided && !isWalledAllTheWay(world, side < 0) && survey.spend(0)) {
            survey.report({.message = fmt::format("no way off the {} side was found, but {}", name,
                                                  survey.tryReach().complete
                                                      ? "none was ruled out"
                                                      : "the level is too large to try every one")},
                          Severity::Note);
        }
    }
}

} // namespace weaver
