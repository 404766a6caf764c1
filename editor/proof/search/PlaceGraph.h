#pragma once

#include "editor/proof/reach/Terrain.h"

namespace weaver::proof {

using PlaceIndex = std::uint32_t;
constexpr PlaceIndex kNoPlace = std::numeric_limits<PlaceIndex>::max();

enum class PlaceKind : std::uint8_t {
    Floor,  ///< A tile or two of a floor.
    Ride,   ///< A stretch of a moving platform's way.
    Piece,  ///< Touching a piece, or standing in a door.
    Firing, ///< Where a throw hits a switch. It leads on to that Piece.
    Danger, ///< Where the actor can get hurt. It leads on to Harm.
    Harm,
};

enum class Way : std::uint8_t { Walk, Drop, Jump };

struct Link {
    PlaceIndex from = kNoPlace;
    PlaceIndex to = kNoPlace;
    /// In ticks: for the distance, and for how hard it is.
    int cost = 0;
    int toll = 0;
    DoorPair doors;
    Way way = Way::Walk;
};

struct Place {
    PlaceKind kind = PlaceKind::Floor;
    /// Of the feet, and the best point to make for.
    Box box;
    Point aim;
    PieceIndex piece = kNoPiece;
    /// Places that lead to each other share a region, and a district too if that is through no door. There is
    /// no way back to a region that has been left.
    std::uint32_t region = 0;
    std::uint32_t district = 0;
    std::vector<Link> links;
    /// The links that end here, as their place and their index in it.
    std::vector<std::pair<PlaceIndex, std::uint32_t>> ways;

    bool bearsWeight() const { return kind == PlaceKind::Floor || kind == PlaceKind::Ride; }
};

/// Where one actor can stand, and what one walk, drop or jump may lead to from there. It knows nothing of
/// timing or of lanterns, so it guides a search and proves nothing.
class PlaceGraph {
public:
    /// Links the places that can be come to from the problem's start or from a checkpoint. None if the budget
    /// runs out, or there are too many.
    static std::optional<PlaceGraph> make(const Terrain& terrain, Actor actor, Budget& budget);

    std::span<const Place> places() const { return m_places; }
    const Place& place(PlaceIndex index) const { return m_places[index]; }
    /// Where the actor stands, or would land if it fell straight down. May be kNoPlace.
    PlaceIndex placeUnder(Point feet) const;
    /// Where a respawn at that checkpoint, or at kNoPiece, leaves the actor. May be kNoPlace.
    PlaceIndex placeOfRespawn(PieceIndex checkpoint) const;
    /// kNoPlace if nothing leads to that piece.
    PlaceIndex placeOfPiece(PieceIndex piece) const { return m_pieces[piece]; }
    static constexpr PlaceIndex kHarm = 0;

    /// About how many ticks the actor needs from there to that place.
    int ticksBetween(Point feet, const Place& to) const;

private:
    friend class PlaceGraphMaker;
    PlaceGraph(const World& world, const Space& space) : m_world(&world), m_space(&space) {}

    void numberComponents(std::uint32_t Place::* number, bool throughDoors);

    const World* m_world;
    const Space* m_space;
    std::vector<Place> m_places;
    /// By cell.
    std::vector<PlaceIndex> m_floors;
    std::vector<PlaceIndex> m_rides;
    /// By PieceIndex.
    std::vector<PlaceIndex> m_pieces;
};

} // namespace weaver::proof
