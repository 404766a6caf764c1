#pragma once

#include "editor/proof/reach/ReachModel.h"

namespace weaver::proof {

using WaypointIndex = std::uint32_t;
constexpr WaypointIndex kNoWaypoint = std::numeric_limits<WaypointIndex>::max();

enum class WaypointKind : std::uint8_t {
    Floor,  ///< A tile or two of a floor.
    Ride,   ///< A stretch of a moving platform's path.
    Piece,  ///< Touching a piece, or standing in a door.
    Firing, ///< Where a throw hits a switch. It leads on to that Piece.
    Danger, ///< Where the actor can get hurt. It leads on to Harm.
    Harm,
};

enum class Traversal : std::uint8_t { Walk, Drop, Jump };

struct NavLink {
    WaypointIndex from = kNoWaypoint;
    WaypointIndex to = kNoWaypoint;
    /// In ticks. The cost is for the distance and includes the penalty, which is for difficulty.
    int cost = 0;
    int penalty = 0;
    DoorPair doors;
    Traversal traversal = Traversal::Walk;
    /// It presses a plate only in passing, so whoever is to use that must be waiting at the door.
    bool isFleeting = false;
};

struct Waypoint {
    WaypointKind kind = WaypointKind::Floor;
    /// Where the feet can be, and the best point to steer for.
    Box box;
    Point aim;
    PieceIndex piece = kNoPiece;
    /// Its strongly connected component: `region` with every door open, and `area` with every door shut.
    std::uint32_t region = 0;
    std::uint32_t area = 0;
    std::vector<NavLink> links;
    /// The links that end here, as their waypoint and their index in it.
    std::vector<std::pair<WaypointIndex, std::uint32_t>> incoming;

    bool canBeStoodOn() const { return kind == WaypointKind::Floor || kind == WaypointKind::Ride; }
};

/// The navigation graph of one actor: where it can stand, linked by single walks, drops and jumps. It knows
/// nothing of timing or of lanterns, so it guides a search and proves nothing.
class NavGraph {
public:
    /// Links the waypoints that can be reached from the problem's start or from a checkpoint. None if the
    /// budget runs out, or there are too many.
    static std::optional<NavGraph> make(const ReachModel& model, Actor actor, Budget& budget);

    std::span<const Waypoint> waypoints() const { return m_waypoints; }
    const Waypoint& waypoint(WaypointIndex index) const { return m_waypoints[index]; }
    /// Where the actor stands, or would land if it fell straight down. May be kNoWaypoint.
    WaypointIndex waypointUnder(Point feet) const;
    /// Where a respawn at that checkpoint, or at kNoPiece, leaves the actor. May be kNoWaypoint.
    WaypointIndex waypointOfRespawn(PieceIndex checkpoint) const;
    /// kNoWaypoint if nothing leads to that piece.
    WaypointIndex waypointOfPiece(PieceIndex piece) const { return m_pieces[piece]; }
    static constexpr WaypointIndex kHarm = 0;

    /// About how many ticks the actor needs from there to that waypoint.
    int ticksBetween(Point feet, const Waypoint& to) const;

private:
    friend class NavGraphBuilder;
    NavGraph(const World& world, const ConfigSpace& space) : m_world(&world), m_space(&space) {}

    void numberComponents(std::uint32_t Waypoint::* number, bool throughDoors);

    const World* m_world;
    const ConfigSpace* m_space;
    std::vector<Waypoint> m_waypoints;
    /// By cell.
    std::vector<WaypointIndex> m_floors;
    std::vector<WaypointIndex> m_rides;
    /// By PieceIndex.
    std::vector<WaypointIndex> m_pieces;
};

} // namespace weaver::proof
