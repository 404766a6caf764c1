#pragma once

#include "editor/analysis/BackgroundMender.h"
#include "shared/qt/QtGeometry.h"

#include <QColor>

// Where a proposal is on the canvas, for drawing it and for pointing at it. Places are in pixels.

namespace weaver {

QColor colourOfProposal(std::size_t index);

/// The middle of each proposal's number. No two overlap.
std::vector<QPointF> numberPlacesOf(const Mending& mending, const QtViewport& viewport);

/// The one whose number is there; or else the smallest that puts something there.
std::optional<std::size_t> proposalAt(const Mending& mending, const QtViewport& viewport, QPointF pixels);

/// All that the proposal changes, in tiles.
QRectF boundsOf(const Proposal& proposal);

} // namespace weaver
