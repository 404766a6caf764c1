#pragma once

#include "shared/level/Level.h"

// How every message and report names a piece: by the designer's name for it, or else by its place. An id that
// a program made up says nothing to a designer, so it is never shown there.

namespace weaver {

/// Whether the id has a form that a program gives: `plate-ybdr80r10r` from the editor, `door-11-0` from a
/// diagram or a map's cells, `door-12` and `door-3f2a9c1b` from a map's objects, or an instance's `halo#3`.
/// Any type's name may lead, since a piece keeps its id when its type changes.
bool isGeneratedId(std::string_view id);

/// "plate", "shadow wall", "light".
std::string nounOf(EntityType type);

/// What follows the type: "`gate`", or "at 14, 14" for a generated id. The place is the top left corner.
std::string nameOrPlaceOf(const Entity& entity);

/// "door `gate`", "plate at 14, 14", and "Aria" for an actor that has no name of its own.
std::string describeEntity(const Entity& entity);
/// "pattern `halo`", or "ring at 20, 6".
std::string describePattern(const Pattern& pattern);

/// The same for an entity's or a pattern's id. An instance has a place only in a level whose patterns are
/// expanded; in another it is "piece 3 of ring at 20, 6". An id that the level lacks is "`gate`", or "a
/// deleted plate".
std::string describeId(const Level& level, std::string_view id);

/// The designer's name with no type before it, or else what `describeId` says. `mentionId` is for a sentence,
/// and puts the name in backticks. `nameOfId` is for a list, and also takes a room's "start" and "goal".
std::string mentionId(const Level& level, std::string_view id);
std::string nameOfId(const Level& level, std::string_view id);

/// Says that the level lacks the `what` whose id a file's `field` holds: "the level has no checkpoint
/// `midway`", or "the level no longer has the checkpoint that `from` names".
std::string describeMissing(std::string_view what, std::string_view id, std::string_view field);

} // namespace weaver
