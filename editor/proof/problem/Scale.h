#pragma once

#include "shared/sim/World.h"

namespace weaver::proof {

/// Stretches the times and lengths that the searches are tuned with, which suit an actor's default figures,
/// to its figures in this level. At the default figures each comes back as it is. The World must outlive it.
class Scale {
public:
    Scale(const World& world, Actor actor) : m_own(&world.tuningOf(actor)), m_usual(&defaultTuningOf(actor))
    {
    }

    const tuning::ActorTuning& figures() const { return *m_own; }
    bool isDefault() const { return *m_own == *m_usual; }

    /// A time on the way up, and a time in a whole jump.
    Tick rising(Tick ticks) const { return scaled(ticks, m_own->riseTicks(), m_usual->riseTicks()); }
    Tick flying(Tick ticks) const { return scaled(ticks, m_own->flightTicks, m_usual->flightTicks); }
    /// The time of a run from a stand.
    Tick running(Tick ticks) const
    {
        return scaled(ticks, ticksToGetGoing(*m_own), ticksToGetGoing(*m_usual));
    }
    /// A part of a jump's length, and of its height.
    Unit along(Unit length) const { return scaled(length, m_own->jumpLength(), m_usual->jumpLength()); }
    Unit up(Unit height) const { return scaled(height, m_own->rise(), m_usual->rise()); }

private:
    static int scaled(int value, int own, int usual)
    {
        return static_cast<int>((std::int64_t{value} * own + usual - 1) / usual);
    }

    /// The time to come to a full run, and to go four tiles at that.
    static Tick ticksToGetGoing(const tuning::ActorTuning& figures)
    {
        return figures.run / figures.speedingUp + 4 * kUnitsPerTile / figures.run;
    }

    const tuning::ActorTuning* m_own;
    const tuning::ActorTuning* m_usual;
};

/// Whether the actor needs more than a tile to gain or lose its run at that rate. At the default figures,
/// none does.
inline bool isSluggish(const tuning::ActorTuning& figures, Unit acceleration)
{
    return figures.wayToChangeSpeed(acceleration) > kUnitsPerTile;
}

} // namespace weaver::proof
