#pragma once

#include "editor/proof/problem/SearchProblem.h"
#include "editor/proof/search/echo/Floors.h"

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

using MarkIndex = std::uint32_t;

struct Landmark {
    Point at;
    FloorIndex floor = 0;
    /// The same for the marks of a floor that no door parts.
    std::uint32_t zone = 0;
    Roles roles = 0;
    /// For kInDoor the door, for kDock the shrine, and for kUnderCrumble the crumble.
    PieceIndex door = kNoPiece;
    PieceIndex shrine = kNoPiece;
    PieceIndex crumble = kNoPiece;

    bool has(Roles any) const { return (roles & any) != 0; }
};

/// Where a ghost is worth standing on: at or above a step, or at the reflection of a dock.
struct Mooring {
    Point at;
    bool isFerry = false;
};

/// The places of a level that are worth walking to, worked out from its pieces alone.
class Landmarks {
public:
    /// None if the budget runs out, or the level is too large.
    static std::optional<Landmarks> make(const SearchProblem& problem, Budget& budget);

    const Floors& floors() const { return m_floors; }
    const Landmark& operator[](MarkIndex index) const { return m_marks[index]; }
    /// From the left. Each floor has at least one.
    std::span<const Landmark> on(FloorIndex floor) const
    {
        return std::span{m_marks}.subspan(m_firstMarks[floor], m_firstMarks[floor + 1] - m_firstMarks[floor]);
    }
    MarkIndex nearestOn(FloorIndex floor, Unit x) const;
    /// The nearest on the floor that these feet are on, if they are on one.
    std::optional<MarkIndex> of(Point feet) const;

    /// From the left: the plates that have a door, the shrines, and the places for ghosts.
    std::span<const PieceIndex> plates() const { return m_plates; }
    /// Crumble that is in the way from some floor, so that a reflection may be sent to break it.
    std::span<const PieceIndex> lids() const { return m_lids; }
    std::span<const PieceIndex> shrines() const { return m_shrines; }
    std::span<const Mooring> moorings() const { return m_moorings; }

private:
    friend class LandmarkMaker;

    Floors m_floors;
    std::vector<Landmark> m_marks;
    /// By floor, and one more.
    std::vector<MarkIndex> m_firstMarks;
    std::vector<PieceIndex> m_plates;
    std::vector<PieceIndex> m_lids;
    std::vector<PieceIndex> m_shrines;
    std::vector<Mooring> m_moorings;
};

/// How far the light can run in the time that it remembers.
constexpr Unit kMemoryRun = tuning::kMemoryTicks * tuning::of(Actor::Light).run;

} // namespace weaver::proof
