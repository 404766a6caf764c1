#pragma once

#include "editor/ui/Workspace.h"
#include "shared/qt/QtGeometry.h"
#include "shared/scene/DrawList.h"

#include <QColor>

#include <functional>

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
    const std::optional<Mending>& mending;
    const DragSurvey& dragSurvey;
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
using CanvasOverlay = std::function<void(QPainter&, const CanvasFrame&)>;

// Each has a file of its own. Those that keep buffers between frames are made for each canvas.
void paintGridOverlay(QPainter& painter, const CanvasFrame& frame);
CanvasOverlay makePiecesOverlay();
CanvasOverlay makeReachOverlay();
void paintVisitsOverlay(QPainter& painter, const CanvasFrame& frame);
CanvasOverlay makeSpotsOverlay();
void paintTrailOverlay(QPainter& painter, const CanvasFrame& frame);
CanvasOverlay makePlayheadOverlay();
void paintLinksOverlay(QPainter& painter, const CanvasFrame& frame);
void paintShrinesOverlay(QPainter& painter, const CanvasFrame& frame);
void paintAreasOverlay(QPainter& painter, const CanvasFrame& frame);
void paintCameraOverlay(QPainter& painter, const CanvasFrame& frame);
void paintArcsOverlay(QPainter& painter, const CanvasFrame& frame);
void paintSlackOverlay(QPainter& painter, const CanvasFrame& frame);
void paintChangesOverlay(QPainter& painter, const CanvasFrame& frame);
void paintDragPlacesOverlay(QPainter& painter, const CanvasFrame& frame);
void paintBlockerOverlay(QPainter& painter, const CanvasFrame& frame);
void paintMendOverlay(QPainter& painter, const CanvasFrame& frame);
void paintPatternsOverlay(QPainter& painter, const CanvasFrame& frame);
void paintSelectionOverlay(QPainter& painter, const CanvasFrame& frame);
void paintCutOverlay(QPainter& painter, const CanvasFrame& frame);
void paintBrushOverlay(QPainter& painter, const CanvasFrame& frame);
void paintGestureOverlay(QPainter& painter, const CanvasFrame& frame);

/// From back to front.
std::vector<CanvasOverlay> makeOverlays();

/// A few words on a dark pill.
void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour);
/// The same, kept on the canvas. If its place is off the canvas, an arrow says which way that lies.
void paintPinnedTag(QPainter& painter, const CanvasFrame& frame, QPointF centre, QString text,
                    const QColor& colour);
void paintTrail(QPainter& painter, const CanvasFrame& frame, const Trail& trail);
/// The window in which each decision still wins. The narrowest is named.
void paintSlackWindows(QPainter& painter, const CanvasFrame& frame, const Slack& slack);
/// A line through these places, in units, that leaves out what is off the canvas.
void paintPath(QPainter& painter, const CanvasFrame& frame, std::span<const Point> path, QPointF shift = {});

} // namespace weaver
