#pragma once

#include "editor/model/Document.h"
#include "shared/core/Result.h"

// Renames in a document. Each is one undo step that takes the stored replays along. A refusal changes
// nothing.

namespace weaver {

struct RenameReport {
    std::size_t replaysChanged = 0;
    /// Sentences for the designer: a replay that cannot be read or plays differently, or pieces that have
    /// moved.
    std::vector<std::string> warnings;
};

/// `from` is an entity's id or a pattern's.
Result<RenameReport> renamePieceIn(Document& document, const std::string& from, const std::string& to);
Result<RenameReport> renameRoomIn(Document& document, std::size_t index, const std::string& to);

} // namespace weaver
