#pragma once

#include "editor/mend/Mend.h"
#include "tests/editor/proof/EditedLevel.h"

namespace weaver::test {

/// A level with a flaw, beside the level that the designer meant.
struct FlawedLevel {
    std::string name;
    Flaw flaw = Flaw::NoWin;
    Level original;
    Level level;
    /// Recorded on `original`.
    std::vector<KeptReplay> replays;
    /// Of the edit that broke it: tiles moved, plus cells added or removed.
    double cost = 0;
};

/// The `editedLevel` of that seed, unless a short search still wins it. Half come with stored replays: a
/// shipped level with its own, and a generated one with the solver's route.
std::optional<FlawedLevel> brokenLevel(LevelFamily family, std::uint64_t seed);

/// A hall with one tight jump, trap or way to cheese in it, between ordinary steps and gaps. The seed chooses
/// among four kinds of each, and their sizes. A few seeds give a level in which no search finds the flaw.
/// Its `original` is the level itself.
FlawedLevel plantedLevel(Flaw flaw, std::uint64_t seed);

} // namespace weaver::test
