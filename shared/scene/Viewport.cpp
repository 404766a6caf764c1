#include "shared/scene/Viewport.h"

#include <algorithm>
#include <cmath>

namespace weaver {

QRect Viewport::snapped(const QRectF& tiles) const
{
    // The bias keeps an edge that falls on half a pixel from going two ways for its two neighbours.
    const auto nearest = [](double pixels) { return static_cast<int>(std::floor(pixels + 0.5001)); };
    const QRectF exact = toPixels(tiles);
    const int left = nearest(exact.left());
    const int top = nearest(exact.top());
    return {left, top, std::max(1, nearest(exact.right()) - left),
            std::max(1, nearest(exact.bottom()) - top)};
}

} // namespace weaver
