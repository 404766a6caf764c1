#include "editor/proof/heuristics/Landmarks.h"

#include "editor/proof/problem/Scale.h"
#include "shared/core/StableSort.h"
#include "shared/sim/Crumble.h"
#include "shared/sim/Echoes.h"

#include <algorithm>

namespace weaver::proof {
namespace {

using tuning::pixels;

/// Landmarks that are nearer than this are merged.
constexpr Unit kMergeDistance = pixels(5);
constexpr Unit kLongestGap = 6 * kUnitsPerTile;
constexpr std::size_t kMostLandmarks = 200'000;
constexpr std::int64_t kTicksALandmark = 10;

} // namespace

class LandmarkBuilder {
public:
    LandmarkBuilder(const SearchProblem& problem, Floors floors, Budget& budget)
        : m_problem(problem), m_world(problem.world()), m_budget(budget), m_byFloor(floors.all().size())
    {
        m_result.m_floors = std::move(floors);
        for (const Actor actor : kAllActors)
            m_result.m_arcs.emplace_back(m_world.tuningOf(actor));
        for (const Actor actor : m_world.actors())
            m_leastRise = std::min(m_leastRise, m_world.tuningOf(actor).rise());
    }

    std::optional<Landmarks> make()
    {
        listPieces();
        // Of two landmarks at one place the first stays where it is, so those that must be exact come first.
        for (const auto pass :
             {&LandmarkBuilder::markPieces, &LandmarkBuilder::markEnds, &LandmarkBuilder::markReflections,
              &LandmarkBuilder::markTakeOffs, &LandmarkBuilder::markDocks})
            for (FloorIndex floor = 0; floor < m_byFloor.size() && goesOn(); ++floor)
                (this->*pass)(floor);
        markUnderHighPieces();
        for (FloorIndex floor = 0; floor < m_byFloor.size() && goesOn(); ++floor)
            finish(floor);
        if (!goesOn())
            return std::nullopt;
        m_result.m_firstLandmarks.push_back(static_cast<LandmarkIndex>(m_result.m_landmarks.size()));
        stableSort(m_result.m_boardingSpots, {}, [](const BoardingSpot& spot) { return spot.at.x; });
        return std::move(m_result);
    }

private:
    const Floors& floors() const { return m_result.m_floors; }
    bool goesOn() const { return m_count < kMostLandmarks && !m_budget.exhausted(); }

    bool isTrapdoor(const Piece& door) const
    {
        const auto floor = floors().at({door.box.centre().x, door.box.top});
        return floor && floors()[*floor].left < door.box.left - m_light.width / 2;
    }

    void listPieces()
    {
        m_opensTrapdoor.resize(m_world.wiring().channels.size());
        for (PieceIndex index = 0; index < m_world.pieces().size(); ++index) {
            const Piece& piece = m_world.piece(index);
            if (piece.has(trait::kReflects))
                m_result.m_shrines.push_back(index);
            if (piece.type == EntityType::Door && isTrapdoor(piece))
                m_opensTrapdoor[piece.row] = true;
            if (piece.type != EntityType::Plate)
                continue;
            const Channel& channel = m_world.wiring().channels[piece.row];
            if (channel.any.firstDoor != kNoPiece || channel.all.firstDoor != kNoPiece)
                m_result.m_plates.push_back(index);
            m_result.m_widestPlate = std::max(m_result.m_widestPlate, piece.box.width());
        }
        for (std::vector<PieceIndex>* list : {&m_result.m_plates, &m_result.m_shrines})
            stableSort(*list, {}, [&](PieceIndex index) { return m_world.piece(index).box.left; });
    }

    Landmark& add(FloorIndex index, Unit x, LandmarkRoles roles)
    {
        std::vector<Landmark>& landmarks = m_byFloor[index];
        m_budget.spend(kTicksALandmark + std::ssize(landmarks) / 64);
        x = floors()[index].nearest(x);
        auto landmark = std::ranges::find_if(
            landmarks, [&](const Landmark& old) { return std::abs(old.at.x - x) < kMergeDistance; });
        if (landmark == landmarks.end()) {
            landmark = landmarks.insert(landmark, {{x, floors()[index].y}, index});
            ++m_count;
        }
        landmark->roles |= roles;
        return *landmark;
    }

    bool isWorthTouching(const Piece& piece) const
    {
        if (piece.type == EntityType::Shard)
            return m_problem.task().allShards;
        return piece.type != EntityType::Spikes && !piece.has(trait::kSolid) &&
               piece.has(trait::kTouched | trait::kWired | trait::kReflects);
    }

    /// Notes the rows of the piece that are level with `way`, if it is a crumble.
    void addObstructingCrumble(PieceIndex index, const Box& way)
    {
        const Piece& piece = m_world.piece(index);
        if (!piece.has(trait::kCrumbles))
            return;
        std::vector<CrumbleRow>& rows = m_result.m_obstructingCrumble;
        forEachTileIn(piece, index, {piece.box.left, way.top, piece.box.left + 1, way.bottom},
                      [&](CrumbleTile tile) {
                          const CrumbleRow row{index, tileBox(piece, tile).top};
                          if (const auto place = std::ranges::lower_bound(rows, row);
                              place == rows.end() || *place != row)
                              rows.insert(place, row);
                      });
    }

    void markPieces(FloorIndex index)
    {
        const Floor& floor = floors()[index];
        const Box room = floor.room(m_world);
        const Box area{room.left, room.top - m_light.rise(), room.right, room.bottom + 1};
        for (const PieceIndex near : m_world.spatialIndex().itemsIn(area)) {
            const Piece& piece = m_world.piece(near);
            const Box& box = piece.box;
            const auto addBothSides = [&](Unit gap, LandmarkRoles roles) {
                add(index, box.left - m_light.width / 2 - gap, roles);
                add(index, box.right + m_light.width / 2 + gap, roles);
            };
            if (isWorthTouching(piece) && box.top < floor.y) {
                const LandmarkRoles presses = piece.type == EntityType::Plate ? role::kPresses : 0;
                add(index, box.centre().x, box.overlaps(room) ? presses : role::kReachesUp);
                if (piece.type == EntityType::Goal && m_problem.needsAll())
                    addBothSides(kGoalArrivalMargin / 2, 0);
                if (presses != 0 && box.overlaps(room) && m_opensTrapdoor[piece.row] &&
                    piece.flag < m_world.wiring().lasting().end)
                    addBothSides(brakingRoomOf(m_world), role::kLeaps | role::kBeforeRisk);
            } else if (piece.has(trait::kStopsGhosts) && box.overlaps(room)) {
                addBothSides(pixels(2), 0);
            } else if (isPermanentWall(piece) || !piece.has(trait::kSolid) || piece.has(trait::kMoves)) {
                continue;
            } else if (box.overlaps(room)) {
                addBothSides(0, role::kLeaps);
                add(index, box.centre().x, role::kInDoor).door = near;
                // Only a reflection can get on top of one that walls the light off.
                if (!m_result.m_shrines.empty())
                    addObstructingCrumble(near, room);
            } else if (box.top == floor.y) {
                addBothSides(brakingRoomOf(m_world), role::kLeaps | role::kBeforeRisk);
                add(index, box.centre().x, 0);
            } else if (piece.has(trait::kCrumbles) && floor.y - box.top < m_light.rise()) {
                for (const Unit x : {box.left + kUnitsPerTile / 2, box.right - kUnitsPerTile / 2})
                    add(index, x, role::kUnderCrumble).crumble = near;
                addObstructingCrumble(near, box);
            }
        }
    }

    /// Marks the floor under each thing that hangs higher than a jump.
    void markUnderHighPieces()
    {
        for (const Piece& piece : m_world.pieces()) {
            if (!isWorthTouching(piece) || piece.has(trait::kReflects) || !goesOn())
                continue;
            const auto under = floors().below({piece.box.centre().x, piece.box.top}, m_highestClimb);
            if (under && floors()[*under].y - piece.box.bottom >= m_light.rise() + m_light.height)
                add(*under, piece.box.centre().x, role::kStep);
        }
    }

    void markEnds(FloorIndex index)
    {
        const Floor& floor = floors()[index];
        const Unit margin = std::min(brakingRoomOf(m_world), (floor.right - floor.left) / 2);
        for (const int side : {-1, 1})
            add(index, floor.end(side) - (floor.kindOfEnd(side) == FloorEnd::Wall ? 0 : side * margin),
                role::kLeaps);
    }

    /// Calls `visit(shrine, x + its reflection)` for the shrines that the light can get to from the floor
    /// before it forgets.
    template <class Visit>
    void forEachShrineNear(const Floor& floor, Visit visit)
    {
        m_budget.spend(std::ssize(m_result.m_shrines) / 16);
        for (const PieceIndex shrine : m_result.m_shrines)
            if (const Box& box = m_world.piece(shrine).box;
                box.overlaps(floor.room(m_world).grown(memoryRunOf(m_world))))
                visit(shrine, box.left + box.right);
    }

    void markReflections(FloorIndex index)
    {
        const Floor& floor = floors()[index];
        forEachShrineNear(floor, [&](PieceIndex, Unit sum) {
            const Box room = floor.room(m_world);
            const Box mirrored{std::max(sum - room.right, sum / 2 - memoryRunOf(m_world)),
                               room.top - m_light.rise(),
                               std::min(sum - room.left, sum / 2 + memoryRunOf(m_world)), room.bottom};
            if (mirrored.width() <= 0)
                return;
            for (const PieceIndex near : m_world.spatialIndex().itemsIn(mirrored))
                if (const Piece& plate = m_world.piece(near); plate.type == EntityType::Plate)
                    add(index, sum - plate.box.centre().x,
                        plate.box.sharesRows(room) ? role::kPresses : role::kReachesUp);
            for (const PieceIndex near :
                 m_world.spatialIndex().itemsIn({mirrored.left, floor.y, mirrored.right, floor.y + 1}))
                if (const Box& crumble = m_world.piece(near).box;
                    std::ranges::binary_search(m_result.m_obstructingCrumble, CrumbleRow{near, floor.y}))
                    for (const Unit x : {crumble.left + kUnitsPerTile / 2, crumble.right - kUnitsPerTile / 2})
                        add(index, sum - x, role::kPresses);
        });
    }

    /// Whether a jump from that end of the floor comes down on another one, as far as distance goes.
    bool hasFloorBeyond(const Floor& floor, int side) const
    {
        const Unit end = floor.end(side);
        const Unit far = end + side * m_scale.along(3 * kUnitsPerTile);
        return !floors()
                    .within({std::min(end + side, far), floor.y - m_light.rise(), std::max(end + side, far),
                             floor.y + m_highestClimb})
                    .empty();
    }

    /// Marks the floor below each edge of this one, from where it is climbed.
    void markTakeOffs(FloorIndex index)
    {
        const Floor& floor = floors()[index];
        for (const int side : {-1, 1}) {
            if (floor.kindOfEnd(side) == FloorEnd::Wall)
                continue;
            const Point beside{floor.end(side) + side * pixels(9), floor.y};
            const auto under = floors().below(beside, m_highestClimb);
            if (under && floor.kindOfEnd(side) == FloorEnd::Edge) {
                const bool tooHigh = floors()[*under].y - floor.y > m_leastRise;
                add(*under, beside.x, role::kLeaps | (tooHigh ? role::kStep : 0));
            }
            if (!hasFloorBeyond(floor, side))
                add(index, floor.end(side) - side * brakingRoomOf(m_world), role::kStep);
        }
        for (const PieceIndex near : m_world.spatialIndex().itemsIn(floor.room(m_world).moved({0, 1}))) {
            const Piece& ledge = m_world.piece(near);
            const Point middle{floor.nearest(ledge.box.centre().x), floor.y};
            if (!ledge.has(trait::kLedge))
                continue;
            if (const auto under = floors().below(middle, m_highestClimb))
                add(*under, middle.x,
                    role::kLeaps | (floors()[*under].y - floor.y > m_leastRise ? role::kStep : 0));
        }
    }

    /// Marks where to stand, so that the reflection stands at `halt` with its top from `highest` to
    /// `lowest`.
    void addDock(PieceIndex shrine, Unit halt, Unit highest, Unit lowest)
    {
        const Box& box = m_world.piece(shrine).box;
        const Unit x = box.left + box.right - halt;
        if (std::abs(halt - box.centre().x) > memoryRunOf(m_world) * 2 / 3)
            return;
        for (const FloorIndex near : floors().within(
                 {x - kUnitsPerTile, highest + m_light.height, x + kUnitsPerTile, lowest + m_light.height})) {
            const Point pose{floors()[near].nearest(x), floors()[near].y};
            if (!floors().at(reflected(pose, m_world.piece(shrine))))
                add(near, x, role::kDock).shrine = shrine;
        }
    }

    void markDocks(FloorIndex index)
    {
        const Floor& floor = floors()[index];
        forEachShrineNear(floor, [&](PieceIndex shrine, Unit sum) {
            const auto beyond = [&](Unit edge, int side) {
                if (sign(edge - sum / 2) != side)
                    return;
                for (const int out : {6, 24, 48})
                    addDock(shrine, edge + side * pixels(out), floor.y - m_light.rise(),
                            floor.y + 4 * kUnitsPerTile);
            };
            for (const int side : {-1, 1})
                if (floor.kindOfEnd(side) != FloorEnd::Wall &&
                    !floors().below({floor.end(side) + side * kLongestGap / 3, floor.y}, 3 * kUnitsPerTile))
                    beyond(floor.end(side), side);
            // A copy, since this adds landmarks.
            for (const Landmark& landmark : std::vector{m_byFloor[index]}) {
                if (landmark.has(role::kStep))
                    addDock(shrine, landmark.at.x, floor.y - m_light.rise(), floor.y - m_light.height - 1);
            }
        });
    }

    void finish(FloorIndex index)
    {
        std::vector<Landmark>& landmarks = m_byFloor[index];
        std::ranges::sort(landmarks, {}, [](const Landmark& landmark) { return landmark.at.x; });
        std::vector<Landmark>& all = m_result.m_landmarks;
        m_result.m_firstLandmarks.push_back(static_cast<LandmarkIndex>(all.size()));
        ++m_zone;
        for (const Landmark& landmark : landmarks) {
            if (&landmark != landmarks.data()) {
                const Unit from = all.back().at.x;
                const Unit parts = (landmark.at.x - from) / kLongestGap + 1;
                for (Unit part = 1; part < parts; ++part, ++m_count)
                    all.push_back(
                        {{from + (landmark.at.x - from) / parts * part, landmark.at.y}, index, m_zone});
            }
            m_zone += landmark.has(role::kInDoor) ? 1U : 0U;
            if (landmark.has(role::kStep))
                m_result.m_boardingSpots.push_back({landmark.at});
            if (landmark.has(role::kDock)) {
                const Point spot = reflected(landmark.at, m_world.piece(landmark.shrine));
                m_result.m_boardingSpots.push_back({spot, spot.x < landmark.at.x ? -1 : 1});
            }
            all.push_back(landmark);
            all.back().zone = m_zone;
        }
    }

    const SearchProblem& m_problem;
    const World& m_world;
    Budget& m_budget;
    const tuning::ActorTuning& m_light = m_world.tuningOf(Actor::Light);
    Scale m_scale{m_world, Actor::Light};
    /// The highest climb for which ghosts are tried as steps.
    Unit m_highestClimb = std::max(14 * kUnitsPerTile, m_scale.up(14 * kUnitsPerTile));
    /// The lowest jump among the level's actors.
    Unit m_leastRise = m_light.rise();
    Landmarks m_result;
    /// By floor.
    std::vector<std::vector<Landmark>> m_byFloor;
    /// By channel.
    std::vector<bool> m_opensTrapdoor;
    std::size_t m_count = 0;
    std::uint32_t m_zone = 0;
};

std::optional<Landmarks> Landmarks::make(const SearchProblem& problem, Budget& budget)
{
    std::optional<Floors> floors = Floors::make(problem.world(), budget);
    return floors ? LandmarkBuilder{problem, std::move(*floors), budget}.make() : std::nullopt;
}

LandmarkIndex Landmarks::nearestOn(FloorIndex floor, Unit x) const
{
    const std::span<const Landmark> landmarks = on(floor);
    auto next =
        std::ranges::lower_bound(landmarks, x, {}, [](const Landmark& landmark) { return landmark.at.x; });
    if (next == landmarks.end() || (next != landmarks.begin() && x - std::prev(next)->at.x < next->at.x - x))
        --next;
    return m_firstLandmarks[floor] + static_cast<LandmarkIndex>(next - landmarks.begin());
}

std::optional<LandmarkIndex> Landmarks::of(Point feet) const
{
    const auto floor = m_floors.at(feet);
    return floor ? std::optional{nearestOn(*floor, feet.x)} : std::nullopt;
}

} // namespace weaver::proof
