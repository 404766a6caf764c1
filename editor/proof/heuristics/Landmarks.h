#pragma once

#include "editor/proof/heuristics/Floors.h"
#include "editor/proof/problem/SearchProblem.h"
#include "editor/proof/reach/Arc.h"

namespace weaver::proof {

using LandmarkRoles = std::uint8_t;

/// Why a player would stop at a place.
namespace role {
constexpr LandmarkRoles kLeaps = 1U << 0U;     ///< Another floor may be a jump or a drop away.
constexpr LandmarkRoles kPresses = 1U << 1U;   ///< A body here presses a plate, or its reflection does.
constexpr LandmarkRoles kDock = 1U << 2U;      ///< The reflection of a body here is worth standing on.
constexpr LandmarkRoles kStep = 1U << 3U;      ///< A ghost here may help to a floor that no jump reaches.
constexpr LandmarkRoles kReachesUp = 1U << 4U; ///< Something hangs within a jump above it.
constexpr LandmarkRoles kInDoor = 1U << 5U;
constexpr LandmarkRoles kBeforeRisk =
    1U << 6U; ///< The floor next to it may give way, or has a plate that makes one.
constexpr LandmarkRoles kUnderCrumble = 1U << 7U;
} // namespace role

using LandmarkIndex = std::uint32_t;

/// A place on a floor that is worth walking to. Unlike a landmark in planning, a win need not pass it.
struct Landmark {
    Point at;
    FloorIndex floor = 0;
    /// Landmarks of one floor share a zone unless a door is between them.
    std::uint32_t zone = 0;
    LandmarkRoles roles = 0;
    /// For kInDoor the door, for kDock the shrine, and for kUnderCrumble the crumble.
    PieceIndex door = kNoPiece;
    PieceIndex shrine = kNoPiece;
    PieceIndex crumble = kNoPiece;

    bool has(LandmarkRoles any) const { return (roles & any) != 0; }
};

/// Where a ghost is worth standing on: at or above a step, or at the reflection of a dock.
struct BoardingSpot {
    Point at;
    /// For a ferry, the direction away from its shrine. 0 for a step.
    int outward = 0;
};

/// One row of a crumble's tiles. A ghost breaks it by standing at `top`, inside the piece or on it.
struct CrumbleRow {
    PieceIndex piece = kNoPiece;
    Unit top = 0;

    auto operator<=>(const CrumbleRow&) const = default;
};

/// The landmarks of a level, worked out from its pieces alone.
class Landmarks {
public:
    /// None if the budget runs out, or the level is too large.
    static std::optional<Landmarks> make(const SearchProblem& problem, Budget& budget);

    const Floors& floors() const { return m_floors; }
    const Arc& arcOf(Actor actor) const { return m_arcs[indexOf(actor)]; }
    const Landmark& operator[](LandmarkIndex index) const { return m_landmarks[index]; }
    /// The landmarks of a floor, from the left. Each floor has at least one.
    std::span<const Landmark> on(FloorIndex floor) const
    {
        return std::span{m_landmarks}.subspan(m_firstLandmarks[floor],
                                              m_firstLandmarks[floor + 1] - m_firstLandmarks[floor]);
    }
    LandmarkIndex nearestOn(FloorIndex floor, Unit x) const;
    /// The nearest landmark on the floor that these feet are on, if they are on one.
    std::optional<LandmarkIndex> of(Point feet) const;

    /// The plates that have a door. They, the shrines and the boarding spots are listed from the left.
    std::span<const PieceIndex> plates() const { return m_plates; }
    Unit widestPlate() const { return m_widestPlate; }
    /// The rows that are in the way from some floor, so that a ghost may be sent to break them. Sorted.
    std::span<const CrumbleRow> obstructingCrumble() const { return m_obstructingCrumble; }
    std::span<const PieceIndex> shrines() const { return m_shrines; }
    std::span<const BoardingSpot> boardingSpots() const { return m_boardingSpots; }

private:
    friend class LandmarkBuilder;

    Floors m_floors;
    std::vector<Arc> m_arcs;
    std::vector<Landmark> m_landmarks;
    /// Where each floor's landmarks begin, and then where the last floor's end.
    std::vector<LandmarkIndex> m_firstLandmarks;
    std::vector<PieceIndex> m_plates;
    Unit m_widestPlate = 0;
    std::vector<CrumbleRow> m_obstructingCrumble;
    std::vector<PieceIndex> m_shrines;
    std::vector<BoardingSpot> m_boardingSpots;
};

/// The room that the light needs to stop in, before an edge or spikes: 7 px, or more if it slides further.
inline Unit brakingRoomOf(const World& world)
{
    const tuning::ActorTuning& light = world.tuningOf(Actor::Light);
    return std::max(tuning::pixels(7), light.wayToChangeSpeed(light.slowing) + light.run);
}

/// How far the light can run in the time that it remembers.
inline Unit memoryRunOf(const World& world)
{
    return tuning::kMemoryTicks * world.tuningOf(Actor::Light).run;
}

} // namespace weaver::proof
