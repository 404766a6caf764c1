#pragma once

#include "editor/playtest/Playtest.h"
#include "shared/qt/QtGeometry.h"

#include <QImage>

class QPainter;

// A playtest drawn over its level, for the editor's canvas and for a picture. Size and shape say all that
// colour does. It needs a QGuiApplication but no display.

namespace weaver::playtest {

/// Where a spot is drawn, in pixels.
struct Marker {
    /// An index of Playtest::spots.
    std::size_t spot = 0;
    QPointF place;
    QRectF rect;
    /// The busiest spots of each kind in view are tags that show their count. The rest show only their shape.
    bool isTag = false;
};

/// The markers within `screen`. None overlaps another, so a lesser spot may have none until the view is
/// closer.
std::vector<Marker> layOutMarkers(const Playtest& playtest, const QtViewport& viewport, const QRectF& screen);

/// Where players went: a disc on each tile, which is larger and brighter the more runs came there.
void paintVisits(QPainter& painter, const Playtest& playtest, const QtViewport& viewport,
                 const QRectF& screen);
void paintMarkers(QPainter& painter, const Playtest& playtest, std::span<const Marker> markers,
                  const std::function<bool(const Marker&)>& isLit = {});
void paintMomentShape(QPainter& painter, MomentKind kind, QPointF centre, double radius);

/// A picture of the legend, with as many rows as it needs in that width. `ratio` is the device's pixel ratio.
QImage legendOf(const Playtest& playtest, int mostWidth, double ratio = 1);

/// The whole level, with a title, the legend and a row for each room. With no `pixelsPerTile` it suits a
/// screen.
QImage heatMapOf(const Playtest& playtest, std::optional<int> pixelsPerTile = std::nullopt);

} // namespace weaver::playtest
