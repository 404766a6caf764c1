#include "shared/scene/Viewport.h"

#include <algorithm>
#include <cmath>

namespace weaver {

Rect Viewport::snapped(const Rect& tiles) const
{
    // The bias keeps an edge that falls on half a pixel from going two ways for its two neighbours.
    const auto nearest = [](double pixels) { return std::floor(pixels + 0.5001); };
    const Rect exact = toPixels(tiles);
    const double left = nearest(exact.left());
    const double top = nearest(exact.top());
    return {left, top, std::max(1.0, nearest(exact.right()) - left),
            std::max(1.0, nearest(exact.bottom()) - top)};
}

} // namespace weaver
