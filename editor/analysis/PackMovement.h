#pragma once

#include "editor/check/WhatIf.h"
#include "editor/model/DocumentFile.h"
#include "shared/format/PackJson.h"

// Gives the levels of a pack the figures of one level.

namespace weaver {

/// The pack that lists the level, in its folder or one above it; or else the pack in its folder.
Result<Pack> packAround(const std::filesystem::path& level);

/// An open level, copied so that another thread can read it.
struct LevelInTab {
    std::filesystem::path path;
    Level level;
    std::vector<KeptReplay> replays;
};

/// What would become of one level of the pack.
struct MovementChange {
    std::filesystem::path path;
    /// Its name and its file's.
    std::string title;
    bool isOpen = false;
    /// A diagram cannot hold figures, so it cannot be changed.
    bool isDiagram = false;
    Figures before;
    /// Empty if it has the figures already, or none of the actors.
    std::vector<FigureSetting> settings;
    /// The names of its stored replays that the settings make fail. With no settings, all that fail.
    std::vector<std::string> failingReplays;
};

/// Says what giving each level the figures of `source`'s actors would change. It writes nothing, and may run
/// on any thread. It fails if a level cannot be read.
Result<std::vector<MovementChange>> planMovement(const Pack& pack, const Level& source,
                                                 std::span<const LevelInTab> open,
                                                 const std::stop_token& stop);

/// Makes all the changes, or none. A level that is one of `open` gets an undo step, and any other is saved.
/// It fails if a level's figures are no longer those of the plan.
Result<> applyMovement(std::span<const MovementChange> changes, std::span<DocumentFile* const> open);

} // namespace weaver
