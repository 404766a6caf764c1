#pragma once

#include "editor/proof/heuristics/Floors.h"
#include "editor/proof/problem/SearchProblem.h"

namespace weaver::proof {

using Roles = std::uint8_t;

/// Why a player would stop at a place.
namespace role {
constexpr Roles kLeaps = 1U << 0U;     ///< Another floor may be a jump or a drop away.
constexpr Roles kPresses = 1U << 1U;   ///< A body here presses a plate, or its reflection does.
constexpr Roles kDock = 1U << 2U;      ///< The reflection of a body here is worth standing on.
constexpr Roles kStep = 1U << 3U;      ///< A ghost here may help to a floor that no jump reaches.
constexpr Roles kReachesUp = 1U << 4U; ///< Something hangs within a jump above it.
constexpr Roles kInDoor = 1U << 5U;
constexpr Roles kBeforeRisk = 1U << 6U; ///< The floor next to it may give way, or has a plate that makes one.
constexpr Roles kUnderCrumble = 1U << 7U;
} // namespace role

using LandmarkIndex = std::uint32_t;

struct Landmark {
    Point at;
    FloorIndex floor = 0;
    /// The same for the landmarks of a floor that no door parts.
    std::uint32_t zone = 0;
    Roles roles = 0;
    /// For kInDoor the door, for kDock the shrine, and for kUnderCrumble the crumble.
    PieceIndex door = kNoPiece;
    PieceIndex shrine = kNoPiece;
    PieceIndex crumble = kNoPiece;

    bool has(Roles any) const { return (roles & any) != 0; }
};

/// Where a ghost is worth standing on: at or above a step, or at the reflection of a dock.
struct BoardingSpot {
    Point at;
    bool isFerry = false;
};

/// The places of a level that are worth walking to, worked out from its pieces alone.
class Landmarks {
public:
    /// None if the budget runs out, or the level is too large.
    static std::optional<Landmarks> make(const SearchProblem& problem, Budget& budget);

    const Floors& floors() const { return m_floors; }
    const Landmark& operator[](LandmarkIndex index) const { return m_landmarks[index]; }
    /// From the left. Each floor has at least one.
    std::span<const Landmark> on(FloorIndex floor) const
    {
        return std::span{m_landmarks}.subspan(m_firstLandmarks[floor],
                                              m_firstLandmarks[floor + 1] - m_firstLandmarks[floor]);
    }
    LandmarkIndex nearestOn(FloorIndex floor, Unit x) const;
    /// The nearest on the floor that these feet are on, if they are on one.
    std::optional<LandmarkIndex> of(Point feet) const;

    /// From the left: the plates that have a door, the shrines, and the places for ghosts.
    std::span<const PieceIndex> plates() const { return m_plates; }
    /// Crumble that is in the way from some floor, so that a reflection may be sent to break it.
    std::span<const PieceIndex> obstructingCrumble() const { return m_obstructingCrumble; }
    std::span<const PieceIndex> shrines() const { return m_shrines; }
    std::span<const BoardingSpot> boardingSpots() const { return m_boardingSpots; }

private:
    friend class LandmarkBuilder;

    Floors m_floors;
    std::vector<Landmark> m_landmarks;
    /// By floor, and one more.
    std::vector<LandmarkIndex> m_firstLandmarks;
    std::vector<PieceIndex> m_plates;
    std::vector<PieceIndex> m_obstructingCrumble;
    std::vector<PieceIndex> m_shrines;
    std::vector<BoardingSpot> m_boardingSpots;
};

/// How far the light can run in the time that it remembers.
constexpr Unit kMemoryRun = tuning::kMemoryTicks * tuning::of(Actor::Light).run;

} // namespace weaver::proof
