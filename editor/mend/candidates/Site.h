#pragma once

#include "editor/mend/Subject.h"
#include "editor/proof/Solver.h"

namespace weaver::mend {

/// What the evidence says about where a cure lies. It decides which edits are tried, and in which order.
struct Site {
    struct Focus {
        Box place;
        /// How much less it is trusted than the best evidence.
        Score doubt = 0;
    };

    /// A jump that falls short: the ends of its two floors.
    struct Miss {
        Point from;
        Point to;
    };

    /// Never empty. The first is the chief one.
    std::vector<Focus> foci;
    /// The ids of the pieces that the evidence names.
    std::set<std::string> suspects;
    std::optional<Miss> miss;
    /// Other jumps that would lead on, and fall short.
    std::vector<Miss> otherMisses;
    /// The floors from which those jumps could be made, each as a box of no height.
    std::vector<Box> footholds;
    /// Where a recorded win stood, and now there is no floor. Each is a box of no height.
    std::vector<Box> lostFloors;
    /// That win had just flipped into the Mirror World.
    bool isLostInTheMirror = false;

    /// Adds a piece and, for a door, what opens it. An id that the level lacks is ignored.
    void suspect(const Subject& subject, const std::string& id, Score doubt);
    void add(const Subject& subject, const Blocker& blocker);
    void add(const Subject& subject, const Furthest& furthest);

    /// Adds the jumps from floors that are reached to the floors that are not, and lie nearest to that place.
    void addMissesTowards(const Subject& subject, const Box& target);

    /// How unlikely a change in that place is to be the cure.
    Score doubtOf(const Box& place) const;
    /// The same for ground that would lie at `now`, by whether the missed jump could then be made. `was` is
    /// where it lay, if it is not new.
    Score doubtOfLanding(const Subject& subject, const std::optional<Box>& was, const Box& now) const;
};

} // namespace weaver::mend
