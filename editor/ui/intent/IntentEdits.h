#pragma once

#include "editor/audit/Finding.h"
#include "editor/ui/Workspace.h"

#include <functional>

// What the panels do to a level's properties: its intent, its rooms and its rules.

namespace weaver {

/// Changes the current level's properties as one undo step. See Document::apply for `mergeKey`.
void editProperties(Workspace& workspace, const QString& label,
                    const std::function<void(LevelProperties&)>& change, const QString& mergeKey = {});

/// A merge key that no earlier step has, for one visit to a field.
QString newMergeKey();

/// Whether an entity, a pattern or an instance of one may have that id.
bool isKnownId(const Level& level, const std::string& id);

/// The ids of the level's checkpoints, the nearest to the start first.
std::vector<std::string> checkpointsOf(const Level& level);

/// "Room 3", or the next number that is free.
std::string newRoomName(std::span<const Room> rooms);

/// Makes the waivers stop covering the finding. One that also names other entities keeps those.
void unwaive(std::vector<Waiver>& waivers, const Finding& finding);

} // namespace weaver
