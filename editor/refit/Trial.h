#pragma once

#include "editor/refit/Plan.h"
#include "shared/sim/RoomEnd.h"

namespace weaver::refit {

enum class Fault : std::uint8_t {
    None,   ///< It has made every decision, and ends as it should.
    Missed, ///< It has gone past a decision, or made another in its place.
    Hurt,
    Stuck,    ///< A leg does not come to its end.
    Ending,   ///< It has made every decision, and ends otherwise.
    TooSlow,  ///< It misses `maxTicks`.
    Escapes,  ///< It must lose, and wins or gets past what stopped it.
    Rejected, ///< It seemed to fit, and failed when it was judged as a whole.
};

/// A plan being played, between two ticks. It can be copied, to keep a place.
struct Cursor {
    State state;
    DecisionReader reader;
    Tick ticks = 0;
    /// The leg being played, the ticks since it began, and the latest of those with no move sideways.
    std::size_t leg = 0;
    Tick inLeg = 0;
    Tick stopped = 0;
    /// By Actor: its move sideways in the last tick.
    std::array<Unit, kActorCount> dx{};
    Tick lastCast = 0;

    /// How many decisions it has made, and the last tick of the old run that it has kept up with.
    std::size_t made = 0;
    Tick reached = 0;
    /// Those of its decisions that show progress: a key can be pressed anywhere.
    std::size_t madeOnTrail = 0;
    /// The nearest that it has come to what it is making for, since it last got further.
    Unit miss = 0;
    /// By Actor: how far from the old trail it was at the start, or at the last piece or place that it came
    /// to.
    std::array<Point, kActorCount> offsets;
    /// The leg in which it last got further.
    std::size_t lastGoodLeg = 0;
    /// Since then, the first time that it ran off an edge where the old run had a floor: the leg, and its
    /// tick.
    std::optional<std::pair<std::size_t, Tick>> slip;

    /// The pieces that it has taken or pressed, and the old run did not. With only inputs: all that it has.
    std::vector<PieceIndex> extras;
    std::vector<PieceIndex> ghostPlates;
    /// What it pushed against when a direction was last held.
    PieceIndex pushed = kNoPiece;
    bool landedSinceJump = false;
    /// How it stopped, and the piece to blame, if any.
    std::optional<Fault> fault;
    PieceIndex culprit = kNoPiece;
};

/// Plays plans on the edited level, and judges them by the old run. All three must outlive it.
class Trial {
public:
    Trial(const World& world, const Replay& replay, const OldRun& old);

    const World& world() const { return m_world; }
    const OldRun& old() const { return m_old; }
    const Cursor& start() const { return m_start; }
    /// The checkpoint or the nearest goal at which a win ends, or kNoPiece.
    PieceIndex finish() const { return m_finish; }

    /// From now on a piece that the old run left alone may not be taken or pressed.
    void forbidExtras() { m_forbidsExtras = true; }

    /// Whether a run that must lose has made every decision but those of its last fall.
    bool hasOnlyItsEndLeft(const Cursor& now) const;

    /// Plays one tick, and returns its input. The cursor must have no `fault` yet.
    Input step(const Plan& plan, Cursor& now);
    /// Plays on until there is a `fault`, which may be None.
    Cursor play(const Plan& plan, Cursor from);

private:
    void follow(const Plan& plan, const KeptDecision& decision, Cursor& now) const;
    bool isAwaited(const Plan& plan, const KeptDecision& decision, const Cursor& now) const;
    void followBlindly(const KeptDecision& decision, Cursor& now) const;
    void measureMiss(const Leg& leg, Cursor& now) const;
    void endLeg(const Plan& plan, Cursor& now) const;
    Fault judgeWin(const Plan& plan, Cursor& now) const;
    Fault judgeLoss(const Cursor& now) const;
    bool isOnTrail(const Cursor& now, Tick tick) const;
    bool isPast(const Cursor& now, Unit x) const;

    const World& m_world;
    const Replay& m_replay;
    const OldRun& m_old;
    RoomEnd m_roomEnd;
    PieceIndex m_finish = kNoPiece;
    Cursor m_start;
    bool m_forbidsExtras = false;
    /// The old run was carried by something, or may have been.
    bool m_rides = false;

    /// For a loss: the way that it was going at its end, the x beyond which it has got past what stopped it,
    /// and the tick from which the old run stayed short of that.
    int m_side = 0;
    std::optional<Unit> m_line;
    Tick m_lastApproach = 0;
    /// One who is lower than this is still in the pit, or under what stopped it.
    Unit m_lowestEscape = 0;
    /// For a loss by harm: the tick of its last jump, and whether it was hurt before it landed.
    Tick m_lastJump = 0;
    bool m_endsInFlight = false;

    Events m_events;
    Frame m_frame;
    std::vector<KeptDecision> m_fresh;
};

} // namespace weaver::refit
