#pragma once

#include "editor/ui/Workspace.h"
#include "shared/qt/QtGeometry.h"
#include "shared/scene/DrawList.h"

#include <QColor>

class QPainter;

namespace weaver {

struct ShownInstance {
    const Entity* entity = nullptr;
    /// Of its pattern.
    bool selected = false;
    bool hovered = false;
};

/// All that an overlay may look at while one frame of the canvas is painted.
struct CanvasFrame {
    const Workspace& workspace;
    const Document& document;
    const Analysis& analysis;
    const Proving& proving;
    QtViewport viewport;
    /// The canvas, in its pixels and in tiles.
    QRectF screen;
    QRectF visible;
    /// The entities in view that are not hidden.
    std::span<const Row> rows;
    /// The same of the instances of patterns.
    std::span<const ShownInstance> instances;
    /// Too many are in view to draw each with its own look.
    bool crowded = false;
    /// None while the mouse is elsewhere.
    std::optional<Pointer> pointer;
    Row hovered = kNoRow;
    std::string hoveredPattern;
    /// Null unless a gesture is under way.
    const Feedback* feedback = nullptr;

    QPointF onScreen(Point point) const { return viewport.toPixels(toQt(inTiles(point))); }
    /// Cut off a little outside the canvas, as QPainter is slow on huge shapes.
    QRectF onScreen(const QRectF& tiles) const { return viewport.toPixels(tiles) & grown(screen, 50); }
    QRectF onScreen(const Entity& entity) const;
};

/// One layer of the canvas. It paints in the canvas's pixels, and need not restore the painter.
class CanvasOverlay {
public:
    CanvasOverlay() = default;
    virtual ~CanvasOverlay() = default;
    CanvasOverlay(const CanvasOverlay&) = delete;
    CanvasOverlay& operator=(const CanvasOverlay&) = delete;

    virtual void paint(QPainter& painter, const CanvasFrame& frame) = 0;
};

/// From back to front. Each has a file of its own.
std::unique_ptr<CanvasOverlay> makeGridOverlay();
std::unique_ptr<CanvasOverlay> makePiecesOverlay();
std::unique_ptr<CanvasOverlay> makeReachOverlay();
std::unique_ptr<CanvasOverlay> makeTrailOverlay();
std::unique_ptr<CanvasOverlay> makePlayheadOverlay();
std::unique_ptr<CanvasOverlay> makeLinksOverlay();
std::unique_ptr<CanvasOverlay> makeShrinesOverlay();
std::unique_ptr<CanvasOverlay> makeCameraOverlay();
std::unique_ptr<CanvasOverlay> makeArcsOverlay();
std::unique_ptr<CanvasOverlay> makeSlackOverlay();
std::unique_ptr<CanvasOverlay> makePatternsOverlay();
std::unique_ptr<CanvasOverlay> makeSelectionOverlay();
std::unique_ptr<CanvasOverlay> makeGestureOverlay();

std::vector<std::unique_ptr<CanvasOverlay>> makeOverlays();

/// A few words on a dark pill.
void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour);
/// A line through these places, in units, that leaves out what is off the canvas.
void paintPath(QPainter& painter, const CanvasFrame& frame, std::span<const Point> path, QPointF shift = {});

} // namespace weaver
