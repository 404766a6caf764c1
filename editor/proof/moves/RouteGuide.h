#pragma once

#include "editor/proof/moves/Move.h"

#include <functional>

namespace weaver::proof {

/// Routes that won before an edit, cut into short legs that a search plays as moves. The search follows each
/// from the start for as long as it goes where it went before, and joins it again past the damage.
class RouteGuide {
public:
    /// Plays a move from the last run that it returned, keeps the result, and returns that; or null, to stop.
    using Advance = std::function<const Run*(const Move&)>;

    /// A route that has no tracks is left out. The guide must outlive the moves that it gives.
    RouteGuide(const World& world, std::span<const Replay* const> routes);

    std::size_t routeCount() const { return m_firstLegs.size(); }
    /// Follows that route from its beginning, if `start` is there.
    void follow(std::size_t route, const State& start, const Advance& advance);
    /// Walks to the earliest leg that begins near `state` and has seldom been tried, and follows from there.
    void join(const State& state, const Advance& advance);

private:
    struct Leg {
        std::vector<Input> inputs;
        /// Where it began: who was active, where, and which way that actor was running.
        Actor actor = Actor::Aria;
        Point feet;
        int direction = 0;
        int triesLeft = 0;
        bool isLast = false;
    };

    static bool beginsAt(const Leg& leg, const State& state);
    void addLegs(const World& world, const Replay& route);
    /// `approach` leads to the first leg, and `cost` is taken off the tries of each leg that is passed.
    void followFrom(std::size_t first, Move approach, int cost, const Advance& advance);

    std::vector<Leg> m_legs;
    std::vector<std::size_t> m_firstLegs;
};

} // namespace weaver::proof
