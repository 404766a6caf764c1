#pragma once

#include "editor/diff/Review.h"

#include <QImage>

namespace weaver::exchange {

/// Green for what was added, red for what was removed, and gold for what was changed.
QColor colourOf(Difference::Kind kind);

/// Both versions in one picture, with the differences marked and numbered, and listed below. Of a large level
/// it shows the part that changed. It needs a QGuiApplication.
QImage renderReview(const Review& review);

} // namespace weaver::exchange
