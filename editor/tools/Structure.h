#pragma once

#include "editor/model/Document.h"
#include "editor/tools/Pointer.h"
#include "shared/level/Cuts.h"
#include "shared/level/SplitMerge.h"

#include <QPoint>

// Applies the edits that change a level's structure, each as one undo step that the stored replays follow.

namespace weaver {

/// Returns what the designer should be told, or nothing. The reshaping is of the level as it stands.
QString applyReshaping(Document& document, const QString& text, Reshaping reshaping);

/// The sentences of `notesOn`, as one text.
QString noticeOf(const Level& before, const Reshaping& reshaping);

/// The crossing of grid lines in the level that is nearest to the pointer.
QPoint gridCrossingAt(const LevelProperties& level, const Pointer& pointer);

enum class Splitting : std::uint8_t {
    Across,     ///< A floor into left and right, and a wall into top and bottom.
    Lengthwise, ///< The other way.
};

/// Splits the selected pieces on the grid line nearest to the pointer, or in the middle if it is not on them.
/// With nothing selected, it splits the piece under the pointer. The parts are then selected.
Result<> splitSelection(Document& document, const ToolOptions& options, const std::optional<Pointer>& pointer,
                        Splitting way);
Result<> mergeSelection(Document& document);
Result<> retypeSelection(Document& document, EntityType type);

} // namespace weaver
