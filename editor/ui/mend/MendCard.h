#pragma once

namespace weaver {

class Canvas;
class Workspace;

/// Adds the card that lists a search's mends in a corner of the canvas, and lets the mouse point at their
/// outlines and apply them.
void addMendCard(Canvas& canvas, Workspace& workspace);

} // namespace weaver
