#pragma once

#include "editor/mend/Subject.h"
#include "editor/proof/Slack.h"

// A stretch of a route, made into a room of its own. Searching or measuring that is far quicker than the
// level.
namespace weaver::mend {

/// Where the active actor is after one tick of a route.
struct RoutePoint {
    Box body;
    Actor actor = Actor::Aria;
    bool isGrounded = false;
};

/// One for each tick.
std::vector<RoutePoint> momentsOf(const World& world, const Replay& route);

/// The state in which the replay ends.
Snapshot endOf(const World& world, const Replay& replay);

struct Excerpt {
    /// For the level with its patterns expanded, or for any edit of that.
    LevelEdit edit;
    Task task;
    /// The stretch's inputs.
    Replay route;
};

/// A room that begins in that state, and ends as the room of that name does, or else at the goal.
Excerpt excerptFrom(const World& world, const Snapshot& start, std::string_view room);

/// The winning route from a stand at or before the tick `first`, to one at or after `last`.
Excerpt excerptOf(const World& world, const Replay& route, Tick first, Tick last);

/// The kindest route that is found for the excerpt in that level.
Slack slackOf(const World& world, const Excerpt& excerpt, std::int64_t budget, const std::stop_token& stop);

} // namespace weaver::mend
