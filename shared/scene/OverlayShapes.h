#pragma once

#include "shared/scene/DrawList.h"

// What the parts of the overlay share: the HUD, the toasts and the touch controls. Lengths are in pixels.

namespace weaver {

/// How much larger than at 1280 by 720 to draw, in a window of this size. Text stays large enough to read.
double overlayScale(Vec2 window);

/// Adds a shape with a line of this width along its edge, half inside and half outside.
void addFramed(DrawList& list, Shape shape, Colour line, double width);

/// Adds a dark, rounded, translucent panel.
void addPanel(DrawList& list, const Rect& rect, double radius);

/// Adds one line of text, with its middle at the height of `place`, and returns its width. `anchor` is the
/// share of it that lies left of `place`.
double addLabel(DrawList& list, Vec2 place, const std::string& text, Font font, Colour tint,
                double anchor = 0);

} // namespace weaver
