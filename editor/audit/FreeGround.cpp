#include "editor/audit/FreeGround.h"

#include <algorithm>

namespace weaver {
namespace {

/// The floors to try. A level has few wide ones, and a ceiling is often one of them.
constexpr std::size_t kFloorsTried = 8;

std::vector<Box> widestFloors(const World& world)
{
    std::vector<Box> floors;
    for (const Piece& piece : world.pieces())
        if (piece.has(trait::kSolidToShadow | trait::kLedge) &&
            !piece.has(trait::kOpens | trait::kMoves | trait::kCrumbles) && piece.existsIn(Realm::Normal) &&
            piece.box.top >= kUnitsPerTile && piece.box.overlaps(world.bounds()))
            floors.push_back(piece.box);
    const std::size_t kept = std::min(floors.size(), kFloorsTried);
    std::ranges::partial_sort(floors, floors.begin() + static_cast<std::ptrdiff_t>(kept), {},
                              [](const Box& box) { return std::tuple{-box.width(), -box.top, box.left}; });
    floors.resize(kept);
    return floors;
}

} // namespace

std::optional<Fix> addOnFreeGround(const World& world, EntityType type, Facing end, std::string label)
{
    for (const Box& floor : widestFloors(world)) {
        const int first = (std::max(floor.left, 0) + kUnitsPerTile - 1) / kUnitsPerTile;
        const int last = std::min(floor.right, world.bounds().right) / kUnitsPerTile - 1;
        for (int step = 0; step <= last - first; ++step) {
            const int x = end == Facing::Left ? first + step : last - step;
            Entity entity{.type = type, .rect = {static_cast<double>(x), tidy(toTiles(floor.top) - 1)}};
            if (!world.spatialIndex().itemsIn(entity.rect.box()).empty())
                continue;
            entity.id = world.level().newId(type);
            return Fix{std::move(label), {.put = {std::move(entity)}}};
        }
    }
    return std::nullopt;
}

} // namespace weaver
