#pragma once

#include "editor/ui/actions/Shell.h"

namespace weaver {

/// Adds the Pattern menu, and to the canvas's menu what applies to the selection.
void addPatternActions(const Shell& shell, QMenu& context);

using PatternChange = std::function<void(Pattern&)>;

/// Changes each selected pattern, as one undo step. A change that would pass a limit is announced, and not
/// made. With `merges`, steps of that name in a row on the same patterns become one.
void changeSelectedPatterns(Workspace& workspace, const QString& text, const PatternChange& change,
                            bool merges = false);

void rerollSelectedPatterns(Workspace& workspace);
void addExclusionToSelected(Workspace& workspace);
void breakSelectedPatterns(Workspace& workspace);

} // namespace weaver
