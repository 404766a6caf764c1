#pragma once

#include "editor/model/Document.h"

#include <QPointF>

namespace weaver {

/// What becomes of the copy of an actor whom the level has already.
enum class SecondActor : std::uint8_t { LeaveOut, MoveTheFirst };

/// Copies of the entities, with new ids, for this document. A trigger that is copied with its door gets a new
/// channel, and one that is copied alone keeps the old one. The parts of a locked door get a new group.
std::vector<Entity> copiesOf(const Document& document, std::vector<Entity> entities, SecondActor secondActor);

/// The same, with patterns. A mirror that is copied with its sources mirrors their copies. One with no source
/// in this level is left out. A copy of a whole outline group is a new group.
Clipping copiesOf(const Document& document, Clipping pieces, SecondActor secondActor);

/// A new entity of that type at the origin, at its palette size and with a travel that shows what it does.
Entity freshEntity(EntityType type);

} // namespace weaver
