#pragma once

#include "shared/scene/DrawList.h"
#include "shared/scene/Viewport.h"

class QPainter;

namespace weaver {

/// Draws the list with QPainter. `viewport` is in the painter's own pixels, which must not be turned or
/// scaled; edges are snapped to the device's. The painter is left as it was.
void paint(QPainter& painter, const DrawList& list, const Viewport& viewport);

} // namespace weaver
