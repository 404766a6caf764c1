#pragma once

#include "editor/audit/Survey.h"

// What a player sees, and from where.

namespace weaver {

/// Whether the piece gives a player something to look at: it is no actor, and not plain ground or wall.
bool isContent(const Piece& piece);

/// A box so many screens wide and high, centred on the place and then moved to fit within `bounds`.
Box screensAround(Point place, const Box& bounds, int screens);

/// What the game's camera shows of a player who stands there, in a window of the usual shape. Where areas
/// overlap, that of `room` comes first.
Box viewFrom(const World& world, Point place, const Room* room = nullptr);

/// The rooms' areas that the camera shows whole in that window.
std::vector<Box> framedAreasOf(const World& world);

/// Where a room begins and ends, as feet. It begins where its `start` puts the active actor.
struct RoomSpan {
    const Room* room = nullptr;
    Point from;
    Point to;
};

/// The rooms in the level's order, except those whose ends are missing. A level with none is one room.
std::vector<RoomSpan> roomSpansOf(const World& world);

/// The way through the level: of the shortest stored win, or else of each room's. A room with no stored win
/// is taken as a straight line. Each leg is unbroken; a swap or a respawn begins a new one.
std::vector<std::vector<Point>> routeOf(Survey& survey);

/// "12, 7": the tile that holds the place.
std::string tileText(Point place);

} // namespace weaver
