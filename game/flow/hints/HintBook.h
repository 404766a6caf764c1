#pragma once

#include "game/flow/Journey.h"
#include "game/flow/hints/Hint.h"

#include <map>

namespace weaver {

/// The hints of the level in play, and how many steps of them the player has seen in each room.
class HintBook {
public:
    /// Turns to the journey's level. What was seen is kept if that is the same level, begun again.
    void open(const LevelSource& levels, const Journey& journey);

    /// Whether the player may ask. If the level's hints cannot be used, asking says why.
    bool isOffered() const { return !m_stored || !m_stored->routes.empty(); }
    /// For a player in that state, who stands in that room. The error is for the player to read.
    Result<Hint> hintFor(const State& state, const Room* standing) const;

    /// From 0 to 3.
    int& stepsSeen(const Room* room) { return m_stepsSeen[room]; }

private:
    std::shared_ptr<const World> m_world;
    Result<LevelHints> m_stored;
    std::map<const Room*, int> m_stepsSeen;
};

} // namespace weaver
