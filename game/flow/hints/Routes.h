#pragma once

#include "shared/format/HintsJson.h"
#include "shared/session/Demonstration.h"

namespace weaver {

/// The route that the hints of a room are about, fitted to where the player stands.
struct RoomRoute {
    /// Null for the whole level. It points into the World's level.
    const Room* room = nullptr;
    Walkthrough walkthrough;
    /// It begins before the room, since the room needs something from there that the player lacks.
    bool goesBack = false;
    /// The player has come into the room without touching the checkpoint at which it begins.
    bool isAhead = false;
};

/// A level's wins, each of which has been played and has won. The World must outlive it.
class Routes {
public:
    Routes(const World& world, const std::vector<Replay>& replays);

    /// For a player who is in `own`, and stands in the room `standing`, if in any. It has been played, and
    /// has won. None if no win is known there.
    std::optional<RoomRoute> routeFor(const State& own, const Room* standing) const;

private:
    /// A state from which the guide may begin, after that many ticks of a route.
    struct Entry {
        Tick tick = 0;
        State state;
    };

    struct Route {
        Replay replay;
        const Room* room = nullptr;
        /// It begins at a fresh load, and wins the level.
        bool isWhole = false;
        /// Its start, and then its first touch of each checkpoint.
        std::vector<Entry> entries;
    };

    const Room* roomBeginningAt(PieceIndex checkpoint) const;
    /// The room that a player who last touched that checkpoint has still to win.
    const Room* roomAfter(PieceIndex checkpoint) const;
    /// The route from that entry to the room's end, if it wins. With `own`, it has what that player has.
    std::optional<Replay> cut(const Route& route, const Entry& entry, const Room* room,
                              const State* own) const;

    const World* m_world;
    std::vector<Route> m_routes;
};

/// Whether those inputs, from the replay's start, win the room, or the level if it is null.
bool winsRoom(const World& world, const Replay& replay, const Room* room);

} // namespace weaver
