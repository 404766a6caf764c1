#pragma once

#include "shared/core/Result.h"
#include "shared/level/Cut.h"
#include "shared/level/LevelEdit.h"

namespace weaver {

/// An edit that inserts or deletes columns and rows, and what the designer must be told about it. The ids are
/// those of the level before the edit.
struct Reshaping {
    LevelEdit edit;
    /// In the order in which they are made. Stored replays follow them through shared/sim/ReplayStructure.h.
    std::vector<Cut> cuts;
    /// The pieces and patterns that are deleted. Nothing refers to them afterwards.
    std::vector<std::string> lost;
    /// Pieces that stood in the deleted part, and were moved out of it because the level needs them: actors,
    /// the last goal, and checkpoints that rooms name.
    std::vector<std::string> displaced;
    /// Mirrors of ground that the cut made lopsided. Their copies are now plain pieces, with the same ids.
    std::vector<std::string> brokenUp;
};

/// Inserts or deletes columns or rows. What lies beyond the cut moves, and what crosses it stretches or
/// shrinks. A piece that does not stretch goes with its centre. Ground that meets at the cut is carried
/// across the new part. Patrols, travels, patterns and rooms follow. It fails if the cut is not in the level,
/// or if the level or a piece would pass a limit.
Result<Reshaping> cutLevel(const Level& level, const Cut& cut);

/// A sentence each for what is lost, displaced and broken up, if anything is. Each names the first few.
std::vector<std::string> notesOn(const Level& before, const Reshaping& reshaping);

/// Makes one reshaping out of several steps. The level must outlive it. A step that fails changes nothing.
class Reshaper {
public:
    explicit Reshaper(const Level& level) : m_first(level), m_level(level) {}

    /// The level after the steps so far.
    const Level& level() const { return m_level; }

    /// As `cutLevel`.
    Result<> cut(const Cut& cut);
    /// Grows the level at that edge or, below 0, shrinks it. A wall or a roof along the edge goes with it,
    /// and ground that reaches the edge goes on. At the bottom the floor thickens, and a row of it always
    /// stays.
    Result<> moveEdge(LevelEdge edge, int by);
    void apply(LevelEdit edit) { applyEdit(m_level, std::move(edit)); }

    Reshaping finish() const;

private:
    const Level& m_first;
    Level m_level;
    Reshaping m_done;
};

} // namespace weaver
