#pragma once

#include "editor/proof/reach/Terrain.h"

namespace weaver::proof {

using WaypointIndex = std::uint32_t;
constexpr WaypointIndex kNoWaypoint = std::numeric_limits<WaypointIndex>::max();

enum class WaypointKind : std::uint8_t {
    Floor,  ///< A tile or two of a floor.
    Ride,   ///< A stretch of a moving platform's way.
    Piece,  ///< Touching a piece, or standing in a door.
    Firing, ///< Where a throw hits a switch. It leads on to that Piece.
    Danger, ///< Where the actor can get hurt. It leads on to Harm.
    Harm,
};

enum class Traversal : std::uint8_t { Walk, Drop, Jump };

struct NavLink {
    WaypointIndex from = kNoWaypoint;
    WaypointIndex to = kNoWaypoint;
    /// In ticks: for the distance, and for how hard it is.
    int cost = 0;
    int penalty = 0;
    DoorPair doors;
    Traversal way = Traversal::Walk;
};

struct Waypoint {
    WaypointKind kind = WaypointKind::Floor;
    /// Of the feet, and the best point to make for.
    Box box;
    Point aim;
    PieceIndex piece = kNoPiece;
    /// Places that lead to each other share a region, and a area too if that is through no door. There is
    /// no way back to a region that has been left.
    std::uint32_t region = 0;
    std::uint32_t area = 0;
    std::vector<NavLink> links;
    /// The links that end here, as their waypoint and their index in it.
    std::vector<std::pair<WaypointIndex, std::uint32_t>> ways;

    bool bearsWeight() const { return kind == WaypointKind::Floor || kind == WaypointKind::Ride; }
};

/// Where one actor can stand, and what one walk, drop or jump may lead to from there. It knows nothing of
/// timing or of lanterns, so it guides a search and proves nothing.
class NavGraph {
public:
    /// Links the waypoints that can be come to from the problem's start or from a checkpoint. None if the
    /// budget runs out, or there are too many.
    static std::optional<NavGraph> make(const Terrain& terrain, Actor actor, Budget& budget);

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
    NavGraph(const World& world, const Space& space) : m_world(&world), m_space(&space) {}

    void numberComponents(std::uint32_t Waypoint::* number, bool throughDoors);

    const World* m_world;
    const Space* m_space;
    std::vector<Waypoint> m_waypoints;
    /// By cell.
    std::vector<WaypointIndex> m_floors;
    std::vector<WaypointIndex> m_rides;
    /// By PieceIndex.
    std::vector<WaypointIndex> m_pieces;
};

} // namespace weaver::proof
