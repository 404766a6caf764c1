#include "editor/audit/Footing.h"
#include "editor/audit/Survey.h"
#include "shared/core/Text.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/level/Patterns.h"
#include "shared/sim/Names.h"

#include <fmt/core.h>

#include <cmath>
#include <map>

namespace weaver {
namespace {

bool shouldStand(Survey& survey, const Piece& piece)
{
    using enum EntityType;
    const World& world = survey.world();
    switch (piece.type) {
    case Plate:
        // A reflection can rest where the light never could.
        return !survey.holdsTheLight() || !world.has(trait::kReflects);
    case Lantern:
    case Spikes:
    case Checkpoint:
    case Goal:
    case Sign:
    case Shrine:
        return true;
    default:
        return actorOf(piece.type).has_value();
    }
}

/// Spikes may also line the bottom of the level, hang from a solid, or lie on more spikes.
bool areSpikesFixed(Survey& survey, PieceIndex index)
{
    const Box box = survey.world().entity(index).rect.box();
    bool fixed = box.bottom >= survey.world().bounds().bottom;
    survey.forEachIn(box.grown(1).swept({0, kUnitsPerTile}), [&](const Piece& other, PieceIndex otherIndex) {
        const Box rect = survey.world().entity(otherIndex).rect.box();
        const bool touches = rect.overlaps(box.grown(1)) && (rect.sharesColumns(box) || rect.sharesRows(box));
        fixed = fixed || (touches && other.has(trait::kSolid) && !other.has(trait::kMoves)) ||
                (touches && other.type == EntityType::Spikes && rect.top == box.bottom);
    });
    return fixed;
}

/// The y of the first floor below, within two screens.
std::optional<Unit> floorBelow(Survey& survey, const Piece& piece)
{
    const Box& box = piece.box;
    for (const int tiles : {2, 8, 2 * kScreenTilesHigh})
        if (const auto floor =
                floorIn(survey, piece, {box.left, box.bottom, box.right, box.bottom + tiles * kUnitsPerTile}))
            return floor;
    return std::nullopt;
}

Fix dropEntity(Entity entity, Unit floor)
{
    entity.rect.y = tidy(toTiles(floor) - tidy(entity.rect.h));
    return {"Stand it on the floor", {.put = {std::move(entity)}}};
}

/// What is known of the instances of one pattern.
struct Flock {
    /// How far each is above its floor, if all float by the same amount.
    std::optional<Unit> gap;
    bool offered = false;
};

std::optional<Fix> dropPattern(const Level& written, const Pattern& pattern, std::optional<Unit> gap)
{
    const bool random = specOf(pattern.kind).random;
    if (random ? pattern.dropToFloor : !gap || pattern.kind == PatternKind::Mirror)
        return std::nullopt;
    LevelProperties level = written.properties();
    Pattern& dropped = *std::ranges::find(level.patterns, pattern.id, &Pattern::id);
    if (random)
        dropped.dropToFloor = true;
    else
        dropped.origin.second = tidy(pattern.origin.second + toTiles(*gap));
    if (pattern.kind == PatternKind::Line)
        dropped.to.second = tidy(pattern.to.second + toTiles(*gap));
    return Fix{"Drop the pattern to the floor", {.properties = std::move(level)}};
}

std::string gapText(std::optional<Unit> gap)
{
    if (!gap)
        return ", with no floor near below it";
    const double tiles = std::max(std::round(toTiles(*gap) * 100) / 100, 0.01);
    return fmt::format(" {} {} above the floor", formatNumber(tiles), tiles == 1 ? "tile" : "tiles");
}

} // namespace

void auditFloating(Survey& survey)
{
    const World& world = survey.world();
    std::vector<std::pair<PieceIndex, std::optional<Unit>>> floaters;
    std::map<const Pattern*, Flock> flocks;
    survey.forEachPiece([&](const Piece& piece, PieceIndex index) {
        if (!shouldStand(survey, piece) || realmsOf(world, piece) == 0)
            return;
        std::optional<Unit> gap;
        if (!standsAt(survey, piece, piece.box) &&
            !(piece.type == EntityType::Spikes && areSpikesFixed(survey, index))) {
            if (const std::optional<Unit> floor = floorBelow(survey, piece))
                gap = *floor - piece.box.bottom;
            floaters.emplace_back(index, gap);
        }
        if (const Pattern* pattern = patternBehind(survey.written(), survey.idOf(index)))
            if (Flock& flock = flocks.try_emplace(pattern, Flock{gap}).first->second; flock.gap != gap)
                flock.gap.reset();
    });

    // Each fix of a pattern holds a copy of every pattern.
    int patternFixesLeft = 50;
    for (const auto& [index, gap] : floaters) {
        const Box& box = world.piece(index).box;
        Finding finding{.message = survey.nameOf(index) + " floats" + gapText(gap),
                        .entities = {survey.idOf(index)},
                        .place = box};
        const Pattern* pattern = patternBehind(survey.written(), survey.idOf(index));
        if (pattern == nullptr && gap)
            finding.fix = dropEntity(world.entity(index), box.bottom + *gap);
        else if (pattern != nullptr && !std::exchange(flocks[pattern].offered, true) &&
                 patternFixesLeft-- > 0)
            finding.fix = dropPattern(survey.written(), *pattern, flocks[pattern].gap);
        survey.report(std::move(finding));
    }
}

} // namespace weaver
