#include "editor/proof/Reach.h"

#include "editor/proof/reach/ReachableSet.h"

#include <algorithm>

namespace weaver {
namespace {

using namespace proof;

std::vector<Box> regionOf(const World& world, const ConfigSpace& space, const ReachableSet& reached)
{
    const tuning::ActorTuning& figures = world.tuningOf(space.actor());
    const Box near = world.bounds().grown(8 * kUnitsPerTile);
    std::vector<Box> feet;
    for (CellIndex index = 0; index < space.cells().size(); ++index) {
        const Box& cell = space.cell(index).box;
        const Box box{std::max(cell.left, near.left),
                      std::max(reached.highestRowIn(space.actor(), index), near.top),
                      std::min(cell.right, near.right), std::min(cell.bottom, near.bottom)};
        if (box.width() <= 0 || box.height() <= 0)
            continue;
        if (!feet.empty() && feet.back().left == box.left && feet.back().bottom == box.top)
            feet.back().bottom = box.bottom;
        else
            feet.push_back(box);
    }

    std::ranges::sort(feet, {}, [](const Box& box) { return std::tuple{box.top, box.bottom, box.left}; });
    std::vector<Box> bodies;
    for (const Box& box : feet) {
        const Box body = Box::standingAt({box.left, box.top}, figures.width, figures.height)
                             .swept({box.width() - 1, box.height() - 1});
        if (!bodies.empty() && bodies.back().top == body.top && bodies.back().bottom == body.bottom &&
            bodies.back().right >= body.left)
            bodies.back().right = body.right;
        else
            bodies.push_back(body);
    }
    return bodies;
}

/// Where something begins (+1) or ends (-1) along a row.
struct SurfaceEdge {
    Unit y = 0;
    Unit x = 0;
    /// Counted apart: each actor's standing places, those with no cast, anyone's room to stand, and the tops
    /// of pieces.
    std::size_t kind = 0;
    int change = 0;

    auto operator<=>(const SurfaceEdge&) const = default;
};

std::vector<Surface> surfacesOf(const ReachModel& model, const ReachableSet& reached,
                                const ReachableSet& unaided)
{
    constexpr std::size_t kUnaided = kActorCount;
    constexpr std::size_t kRoom = 2 * kActorCount;
    constexpr std::size_t kTop = kRoom + 1;
    std::vector<SurfaceEdge> edges;
    const auto add = [&](Unit y, Unit left, Unit right, std::size_t kind) {
        edges.insert(edges.end(), {{y, left, kind, 1}, {y, right, kind, -1}});
    };
    for (const Piece& piece : model.world().pieces())
        if (piece.has(trait::kSolid | trait::kLedge) && !piece.has(trait::kMoves))
            add(piece.box.top, piece.box.left, piece.box.right, kTop);
    for (const Actor actor : model.world().actors()) {
        const Unit half = model.world().tuningOf(actor).width / 2;
        CellIndex index = 0;
        for (const Cell& cell : model.space(actor).cells()) {
            const auto addFloor = [&](std::size_t kind) {
                add(cell.floorRow(), cell.box.left - half, cell.box.right - 1 + half, kind);
            };
            if (cell.floor)
                addFloor(reached.mayStandIn(actor, index) ? indexOf(actor) : kRoom);
            if (cell.floor && unaided.mayStandIn(actor, index))
                addFloor(kUnaided + indexOf(actor));
            ++index;
        }
    }
    std::ranges::sort(edges);

    std::vector<Surface> surfaces;
    std::array<int, kTop + 1> depth{};
    for (std::size_t at = 0; at + 1 < edges.size(); ++at) {
        depth[edges[at].kind] += edges[at].change;
        Surface surface{edges[at].x, edges[at + 1].x, edges[at].y};
        bool hasRoom = depth[kRoom] > 0;
        for (std::size_t actor = 0; actor < kActorCount; ++actor) {
            surface.reachedBy[actor] = depth[actor] > 0;
            surface.needsCast[actor] = depth[actor] > 0 && depth[kUnaided + actor] == 0;
            hasRoom = hasRoom || depth[actor] > 0;
        }
        if (depth[kTop] == 0 || !hasRoom || surface.left == surface.right)
            continue;
        if (!surfaces.empty() && surfaces.back().y == surface.y && surfaces.back().right == surface.left &&
            surfaces.back().reachedBy == surface.reachedBy && surfaces.back().needsCast == surface.needsCast)
            surfaces.back().right = surface.right;
        else
            surfaces.push_back(surface);
    }
    return surfaces;
}

} // namespace

Reach analyseReach(const World& world, std::int64_t budget, const std::stop_token& stop)
{
    Budget work{budget, stop};
    const SearchProblem problem = *SearchProblem::make(world, {});
    const auto model = ReachModel::make(problem, work);
    const auto reached = model ? expandOverKeyChoices({*model, problem.start()}, work, false) : std::nullopt;
    if (!reached)
        return {};

    std::optional<ReachableSet> unaided;
    if (problem.allows(Action::Cast)) {
        ReachableSet castless{*model, problem.start()};
        castless.forbidCasts();
        unaided = expandOverKeyChoices(std::move(castless), work, false);
    }

    Reach reach{.complete = true, .surfaces = surfacesOf(*model, *reached, unaided ? *unaided : *reached)};
    for (const Actor actor : world.actors())
        reach.regions[indexOf(actor)] = regionOf(world, model->space(actor), *reached);
    for (PieceIndex index = 0; index < world.pieces().size(); ++index) {
        reach.touchers.push_back(reached->touchers(index));
        for (const Actor actor : world.actors())
            if (world.piece(index).has(trait::kOpens) && reached->isOpenFor(world.piece(index).flag, actor))
                reach.openDoors[indexOf(actor)].push_back(index);
    }
    return reach;
}

} // namespace weaver
