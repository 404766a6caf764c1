#include "editor/refit/Plan.h"

namespace weaver::refit {
namespace {

/// A shorter stop waits for nothing.
constexpr Tick kShortestWait = 12;
/// A tap, a held jump and the step between two taps are timed by feel, up to this long.
constexpr Tick kLongestTap = 40;
constexpr Tick kGhostLife = tuning::kMemoryTicks + tuning::kGhostStandTicks + tuning::kGhostFadeTicks;

constexpr Input kTaps{Button::Swap, Button::Act, Button::Mirror};

bool holdsAnyOf(Input keys, Input any)
{
    return keys.without(any) != keys;
}

/// Whether the leg's last tick is the first in which the actor has come to its last place.
bool endsAtItsPlace(const OldRun& run, const Leg& leg)
{
    const auto xAt = [&](Tick tick) { return run.at(tick).feet[indexOf(leg.actor)].x; };
    for (Tick tick = leg.from + 1; tick < leg.to; ++tick)
        if (leg.side * (xAt(tick) - xAt(tick - 1)) > 0 && leg.side * (xAt(tick) - leg.x) >= 0)
            return false;
    return leg.side != 0;
}

/// Makes a wait watch an actor who is carried, the active one if it can.
bool watchesARider(const World& world, const OldRun& run, Leg& leg)
{
    std::vector<Actor> actors{leg.actor};
    std::ranges::copy(world.actors(), std::back_inserter(actors));
    return std::ranges::any_of(actors, [&](Actor actor) {
        leg.actor = actor;
        leg.side = run.carriedAt(leg.to, actor);
        leg.x = run.at(leg.to).feet[indexOf(actor)].x;
        return endsAtItsPlace(run, leg);
    });
}

void chooseEnd(const World& world, const OldRun& run, Timing timing, Tick lastCast, Leg& leg)
{
    const bool takesOff = leg.to < run.length() && run.takesOffAt(leg.to + 1) &&
                          run.at(leg.to + 1).active == run.at(leg.to).active;
    const int direction = leg.keys.direction();
    leg.needsGround = takesOff || (leg.keys.empty() && run.standsAt(leg.to) && run.standsAt(leg.to - 1));
    leg.actor = run.at(leg.to).active;
    leg.side = sign(run.moveAt(leg.to).x);
    leg.x = run.at(leg.to).activeFeet().x;

    const bool isTap = holdsAnyOf(leg.keys, kTaps.with({Button::Jump})) && leg.ticks <= kLongestTap;
    const bool followsTap = holdsAnyOf(run.at(leg.from).held, kTaps) && leg.ticks < kShortestWait;
    if (isTap || (followsTap && !takesOff))
        return;
    if (direction != 0 && leg.side == direction && endsAtItsPlace(run, leg)) {
        leg.until = Until::Place;
    } else if (direction != 0 && leg.side == 0 && run.standsAt(leg.to)) {
        leg.until = Until::Stalled;
        for (leg.ticks = 0; leg.to - leg.ticks > leg.from && run.moveAt(leg.to - leg.ticks).x == 0;)
            ++leg.ticks;
    } else if (direction == 0 && leg.ticks >= kShortestWait && timing == Timing::PlacesAndClocks) {
        leg.sinceCast = lastCast > 0 && leg.to - lastCast < kGhostLife && lastCast < leg.from;
        leg.clock = leg.to - (leg.sinceCast ? lastCast : 0);
        if (watchesARider(world, run, leg))
            leg.until = Until::Place;
        else if (leg.sinceCast || !world.paths().empty() || !world.lanterns().empty())
            leg.until = Until::Clock;
    }
}

} // namespace

Plan planOf(const World& world, const OldRun& run, Timing timing)
{
    Plan plan;
    const bool hasTrail = run.knowledge != Knowledge::Inputs;
    Tick lastCast = 0;
    for (Tick from = 0; from < run.length(); from = plan.back().to) {
        Leg leg{.keys = run.at(from + 1).held, .from = from, .to = from};
        Tick stop = 0;
        do {
            ++leg.to;
            stop = hasTrail && run.moveAt(leg.to).x != 0 ? 0 : stop + 1;
            leg.longestStop = std::max(leg.longestStop, stop);
        } while (leg.to < run.length() && run.at(leg.to + 1).held == leg.keys && !run.at(leg.to).hurt);
        leg.ticks = leg.to - leg.from;

        if (run.at(leg.to).hurt)
            leg.until = Until::Hurt;
        else if (run.wins && leg.to == run.length())
            leg.until = Until::Won;
        else if (hasTrail && timing != Timing::Ticks)
            chooseEnd(world, run, timing, lastCast, leg);
        if (leg.keys.without(run.at(from).held).has(Button::Act) && run.at(from + 1).active == Actor::Light)
            lastCast = from + 1;
        plan.push_back(leg);
    }
    return plan;
}

} // namespace weaver::refit
