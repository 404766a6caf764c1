#pragma once

#include "shared/sim/Events.h"
#include "shared/sim/Requirements.h"
#include "shared/sim/World.h"

namespace weaver {

/// How and where a run has ended.
struct Ending {
    /// Hurt, Fall, Blocked or Alive.
    EndKind how = EndKind::Alive;
    Actor actor = Actor::Aria;
    /// What hurt or stopped the actor, or else the last floor that it stood on. It may be kNoPiece.
    PieceIndex piece = kNoPiece;
    Point feet;

    bool operator==(const Ending&) const = default;
};

/// Follows a run, to tell how it ends. Harm counts as the end until keys have been held for a second after
/// it.
class EndWatcher {
public:
    /// Call it after each tick.
    void add(const World& world, const State& state, const Events& events);

    /// As if the run ended in this state, which is the last one added.
    Ending ending(const World& world, const State& state) const;
    int hurts() const { return m_hurts; }

private:
    /// The last harm or push, while it still counts as the end.
    std::optional<Ending> m_last;
    PieceIndex m_floor = kNoPiece;
    Tick m_heldSinceHarm = 0;
    int m_hurts = 0;
};

/// Judges a run by a replay's requirements, which must outlive it.
class RequirementChecker {
public:
    RequirementChecker(const Requirements& requirements, const World& world);

    /// Call it after each tick.
    void add(const World& world, const State& state, const Events& events);

    /// What the run misses if it ends here, each as words that follow "but": "takes 2 shards, and must take
    /// all 3".
    std::vector<std::string> missed(const World& world, const State& state, Tick ticks) const;

private:
    const Requirements* m_required;
    /// Those of `touches` that the level has, and that the run has yet to touch.
    std::vector<PieceIndex> m_untouched;
    EndWatcher m_end;
};

} // namespace weaver
