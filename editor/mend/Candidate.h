#pragma once

#include "editor/mend/Measures.h"
#include "shared/level/LevelEdit.h"

namespace weaver::mend {

/// An edit that may be a mend. It only changes and adds pieces: no mend removes one.
struct Candidate {
    /// Never empty. The chief piece comes first.
    std::vector<Entity> put;
    /// What stands on the chief piece and moves with it.
    std::vector<Entity> riders;
    /// What counts against it if it works: its size and its looks.
    Score demerit = 0;
    /// The order in which to try it, the lowest first.
    Score priority = 0;
    /// How often a search has left it undecided.
    int round = 0;

    LevelEdit edit() const;
    bool changes(std::string_view id) const;
};

/// Candidates of one family are versions of one idea, and at most one of them is shown.
std::string familyOf(const Level& level, const Candidate& candidate);

/// Tiles moved, plus cells added or removed. `before` is null for a new piece.
double costOf(const Entity* before, const Entity& after);
double costOf(const Level& level, const LevelEdit& edit);

/// Where the level differs once the piece is put.
Box changedArea(const Entity* before, const Entity& after);
Box changedArea(const Level& level, const Candidate& candidate);

/// "move `step-3` down 1 tile"
std::string summaryOf(const Level& level, const Candidate& candidate);

} // namespace weaver::mend
