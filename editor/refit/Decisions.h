#pragma once

#include "shared/sim/Contacts.h"

namespace weaver::refit {

/// What a run shows at the end of one tick. A recording's tracks give the same as a live state does.
struct Frame {
    std::array<Point, kActorCount> feet;
    Actor active = Actor::Aria;
    Realm realm = Realm::Normal;
    Input held;
    bool hurt = false;
    std::vector<Contact> contacts;

    Point activeFeet() const { return feet[indexOf(active)]; }
    /// Copies all but `contacts` and `hurt`.
    void show(const State& state);
};

enum class Deed : std::uint8_t {
    Press, ///< Steps on a plate.
    Rest,  ///< Waits on one.
    Enter, ///< Goes into a door.
    Board, ///< Gets on a moving platform.
    Take,  ///< A shard, key, switch or locked door.
    Swap,
    Flip,
    Throw,
    Cast,
    Hurt,
};

/// One thing that a run does, which a refit must do again.
struct KeptDecision {
    Deed deed = Deed::Press;
    Actor actor = Actor::Aria;
    /// What is touched, or hurts. For a swap or a cast: the shrine, plate or door in which it is made, if
    /// any.
    PieceIndex piece = kNoPiece;
    /// How many ticks have been played once it is made, and where the actor's feet were a tick before.
    Tick tick = 0;
    Point feet;

    /// Only a key or harm brings it about. The others can also happen in passing.
    bool isAction() const { return deed >= Deed::Swap; }
};

/// "the light casts on plate `a`"
std::string describe(const World& world, const KeptDecision& decision);

/// Finds the decisions in a run's frames.
class DecisionReader {
public:
    DecisionReader() = default;
    explicit DecisionReader(Frame first) : m_last(std::move(first)) {}

    /// Takes the frame of the next tick, and appends its decisions.
    void read(const World& world, const Frame& frame, std::vector<KeptDecision>& decisions);

private:
    Frame m_last;
    Tick m_ticks = 0;
    /// For how long the active actor has been on a plate with no direction held.
    Tick m_resting = 0;
};

} // namespace weaver::refit
