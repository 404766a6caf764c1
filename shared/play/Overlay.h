#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

// What the HUD, the toasts and the game's cards have in common.

namespace weaver {

/// How much larger than at 1280 by 720 to draw, in a window of this size. Never so small that text is hard to
/// read.
double overlayScale(QSize window);

QFont overlayFont(double pixelSize, bool bold = false);

/// A dark, rounded, translucent panel.
void paintPanel(QPainter& painter, const QRectF& rect, double radius);

} // namespace weaver
