#include "editor/proof/heuristics/Floors.h"

#include "shared/core/StableSort.h"

#include <algorithm>

namespace weaver::proof {
namespace {

constexpr std::int64_t kTicksAFloor = 20;

/// The tops of all that can be stood on, joined where a body can walk from one to the next.
std::vector<Floor> joinedTops(const World& world)
{
    const Unit halfBody = world.tuningOf(Actor::Light).width / 2;
    std::vector<Floor> tops;
    for (const Piece& piece : world.pieces())
        if (piece.has(trait::kSolid | trait::kLedge) && !piece.has(trait::kMoves))
            tops.push_back({piece.box.top, piece.box.left - halfBody + 1, piece.box.right + halfBody - 1});
    std::ranges::sort(tops, {}, [](const Floor& top) { return std::pair{top.y, top.left}; });
    std::vector<Floor> joined;
    for (const Floor& top : tops) {
        if (!joined.empty() && joined.back().y == top.y && top.left <= joined.back().right)
            joined.back().right = std::max(joined.back().right, top.right);
        else
            joined.push_back(top);
    }
    return joined;
}

/// Adds what walls and spikes leave of a top.
void addFreeParts(const World& world, Floor rest, std::vector<Floor>& floors)
{
    const Unit halfBody = world.tuningOf(Actor::Light).width / 2;
    std::vector<const Piece*> inTheWay;
    for (const PieceIndex index : world.spatialIndex().itemsIn(rest.room(world)))
        if (const Piece& piece = world.piece(index);
            isPermanentWall(piece) || piece.type == EntityType::Spikes)
            inTheWay.push_back(&piece);
    stableSort(inTheWay, {}, [](const Piece* piece) { return piece->box.left; });

    for (const Piece* piece : inTheWay) {
        const FloorEnd kind = isPermanentWall(*piece) ? FloorEnd::Wall : FloorEnd::Spikes;
        if (const Unit last = piece->box.left - halfBody; last >= rest.left)
            floors.push_back({rest.y, rest.left, last, rest.leftEnd, kind});
        if (const Unit first = piece->box.right + halfBody; first > rest.left) {
            rest.left = first;
            rest.leftEnd = kind;
        }
    }
    if (rest.left <= rest.right)
        floors.push_back(rest);
}

} // namespace

Box Floor::room(const World& world) const
{
    return world.tuningOf(Actor::Light).bodyAt({left, y}).swept({right - left, 0});
}

bool isPermanentWall(const Piece& piece)
{
    return piece.has(trait::kSolidToShadow) && !piece.has(trait::kOpens | trait::kMoves | trait::kCrumbles) &&
           piece.existsIn(Realm::Normal) && piece.existsIn(Realm::Mirror);
}

std::optional<Floors> Floors::make(const World& world, Budget& budget)
{
    if (!budget.spend(kTicksAFloor * std::ssize(world.pieces())))
        return std::nullopt;
    Floors floors;
    for (const Floor& top : joinedTops(world))
        addFreeParts(world, top, floors.m_floors);
    for (FloorIndex index = 0; index < floors.m_floors.size(); ++index) {
        const Floor& floor = floors[index];
        floors.m_index.place(index, {floor.left, floor.y, floor.right + 1, floor.y + 1});
    }
    return floors;
}

std::optional<FloorIndex> Floors::at(Point feet) const
{
    const auto found =
        std::ranges::lower_bound(m_floors, std::pair{feet.y, feet.x}, {},
                                 [](const Floor& floor) { return std::pair{floor.y, floor.right}; });
    if (found == m_floors.end() || found->y != feet.y || found->left > feet.x)
        return std::nullopt;
    return static_cast<FloorIndex>(found - m_floors.begin());
}

std::optional<FloorIndex> Floors::below(Point place, Unit depth) const
{
    const std::vector<FloorIndex> under = within({place.x, place.y + 1, place.x + 1, place.y + depth + 1});
    return under.empty() ? std::nullopt : std::optional{under.front()};
}

} // namespace weaver::proof
