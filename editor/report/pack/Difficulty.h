#pragma once

#include "editor/check/CheckSources.h"
#include "editor/proof/Slack.h"
#include "editor/proof/Solver.h"
#include "editor/report/pack/Mechanics.h"

namespace weaver {

/// The most that one decision adds to a difficulty.
constexpr double kHardestDecision = 4;

/// The sum of each decision's bar over its window. So a decision at the bar adds 1, and one with twice the
/// room adds a half.
double difficultyOf(std::span<const SlackWindow> decisions);

/// What the solution of a level asks of a player.
struct LevelMeasures {
    /// To one decimal. None if any part of the level could not be measured; `whyUnknown` then says why.
    std::optional<double> difficulty;
    std::string whyUnknown;
    std::size_t decisions = 0;
    /// The decision with the least window for its bar, and its room. None if the difficulty is unknown, or
    /// the level needs no decision.
    std::optional<SlackWindow> narrowest;
    std::string narrowestRoom;
    /// Of the routes that were measured.
    Mechanics mechanics;
};

/// Measures room by room if the rooms lead from the start to the goal, and otherwise the level as a whole.
/// It takes the easiest stored win that meets the bar, or else the easiest route that is stored or found.
/// `proof` is the check's, and `budget` is for each search.
LevelMeasures measureLevel(const World& world, const CheckSources& sources, const Proof& proof,
                           std::optional<std::int64_t> budget = {});

} // namespace weaver
