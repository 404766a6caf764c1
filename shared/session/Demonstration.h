#pragma once

#include "shared/session/Session.h"

namespace weaver {

class Controls;

/// A route for the guide to play.
struct Walkthrough {
    /// Its inputs end with the win of a room, or of the level.
    Replay route;
    /// Its `start` holds just what the player has gained, so that any moment of it may become the player's.
    bool mayBeTaken = false;
};

/// How long a run had lasted when its recording began, if it began by taking over from the guide.
std::optional<Tick> timeBeforeTakeOver(const Replay& run);

/// Finishes a jump that the player took over in mid-air. It holds the guide's buttons until the landing, but
/// gives up the steering at the player's first.
class JumpAssist {
public:
    JumpAssist() = default;
    explicit JumpAssist(std::vector<Input> untilLanding) : m_inputs(std::move(untilLanding)) {}

    /// The input for the tick that follows `state`.
    Input complete(Input own, const State& state);

private:
    std::vector<Input> m_inputs;
    std::size_t m_next = 0;
    bool m_steers = true;
};

/// The guide playing a walkthrough, while the player's own run waits.
class Demonstration {
public:
    Demonstration(std::shared_ptr<const World> world, Walkthrough walkthrough);

    Session& session() { return m_session; }
    const Session& session() const { return m_session; }

    /// One tick. The guide stands for a moment before it begins.
    Events step();
    bool isOver() const { return m_session.finished(); }
    bool mayBeTaken() const { return m_mayBeTaken && m_session.state().outcome == Outcome::Running; }
    /// Whether that input takes over. Buttons that have been down since the guide began do not.
    bool isTakenBy(Input input);

    /// A run from this very moment, for a player whose own run is in `own` after `time`.
    Recorder handOver(const State& own, Tick time) const;
    JumpAssist jumpAssist() const;

    /// Adds the panel of its buttons. See `drawGuidePanel`.
    Rect drawPanel(DrawList& list, const Controls& controls, const Rect& area, double scale) const;

private:
    std::span<const Input> inputsLeft() const;

    std::vector<Input> m_inputs;
    bool m_mayBeTaken;
    Session m_session;
    Tick m_waited = 0;
    /// By Button: for how many more ticks it shows as down. A tap of one tick would not be seen.
    std::array<Tick, kAllButtons.size()> m_lit{};
    bool m_listens = false;
};

} // namespace weaver
