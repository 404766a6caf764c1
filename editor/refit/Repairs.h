#pragma once

#include "editor/refit/Trial.h"

namespace weaver::refit {

/// One change to a plan.
struct Repair {
    enum class Kind : std::uint8_t {
        Shift,  ///< The leg ends `amount` later, and the next ones fall back into step.
        Onward, ///< The same, and all that follows moves with it.
        Timed,  ///< The leg lasts as long as it did, wherever that ends.
        Pause,  ///< A wait of `amount` ticks comes before the leg.
        Walk,   ///< A walk of so many ticks does, to the left if negative.
        Leap,   ///< So many ticks of a jump on the spot do.
        Halt,   ///< It stops `amount` units short of the wall that it ran to, and stands for as long as it
                ///< pushed.
        Hop,    ///< A jump is made `amount` ticks into the leg.
        Turn,   ///< It turns back `amount` ticks into the leg, once it stands.
    };

    Kind kind = Kind::Shift;
    std::size_t leg = 0;
    /// In units along x for a leg that ends at a place, and otherwise in ticks.
    int amount = 0;
};

/// A plan that has been played, with the cursor at the start of each leg that it came to.
struct PlayedPlan {
    Plan plan;
    std::vector<Cursor> starts;
    Cursor end;

    /// The cursor as that leg ended.
    const Cursor& after(std::size_t leg) const { return leg + 1 < starts.size() ? starts[leg + 1] : end; }
    Tick ticksOf(std::size_t leg) const { return after(leg).ticks - starts[leg].ticks; }
};

/// Repairs are listed in rounds, the likeliest first.
constexpr std::size_t kRepairRounds = 9;

/// The repairs of one round for a plan that fails, the smallest first.
std::vector<Repair> repairsOf(const Trial& trial, const PlayedPlan& played, std::size_t round);

/// The repaired plan. Its legs before `repair.leg` are as they were.
Plan repaired(const Trial& trial, const PlayedPlan& played, const Repair& repair);

/// How far a tick's run takes the actor of that leg if it ends at a place, or else 1.
int amountOfATick(const Trial& trial, const PlayedPlan& played, std::size_t leg);

} // namespace weaver::refit
