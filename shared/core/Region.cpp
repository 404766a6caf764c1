#include "shared/core/Region.h"

#include <limits>
#include <numeric>

namespace weaver {
namespace {

using Band = std::span<const Box>;

constexpr Unit kPastEveryEdge = std::numeric_limits<Unit>::max();

/// The band with which the boxes begin.
Band firstBandOf(std::span<const Box> boxes)
{
    std::size_t count = 0;
    // It gallops, so that a query does not pay for all of a long band.
    for (std::size_t step = 1; step > 0;)
        if (count + step <= boxes.size() && boxes[count + step - 1].top == boxes.front().top) {
            count += step;
            step *= 2;
        } else {
            step /= 2;
        }
    return boxes.first(count);
}

/// Calls `visit(boxes)` with those of each band that overlap the area, until it returns false.
template <class Visit>
void forEachBandIn(std::span<const Box> boxes, const Box& area, Visit visit)
{
    boxes = {std::ranges::upper_bound(boxes, area.top, {}, &Box::bottom), boxes.end()};
    while (!boxes.empty() && boxes.front().top < area.bottom) {
        const Band band = firstBandOf(boxes);
        const auto first = std::ranges::upper_bound(band, area.left, {}, &Box::right);
        const auto last = std::ranges::lower_bound(first, band.end(), area.right, {}, &Box::left);
        if (first != last && !visit(Band{first, last}))
            return;
        boxes = boxes.subspan(band.size());
    }
}

/// Calls `visit(x, inOne, inOther)` at each side of a box in either band, with what holds to the right of it.
template <class Visit>
void forEachSide(Band one, Band other, Visit visit)
{
    const auto sideOf = [](Band band, std::size_t side) {
        if (side == 2 * band.size())
            return kPastEveryEdge;
        return side % 2 == 0 ? band[side / 2].left : band[side / 2].right;
    };
    for (std::size_t first = 0, second = 0;;) {
        const Unit ofOne = sideOf(one, first);
        const Unit ofOther = sideOf(other, second);
        const Unit x = std::min(ofOne, ofOther);
        if (x == kPastEveryEdge)
            return;
        first += ofOne == x ? 1 : 0;
        second += ofOther == x ? 1 : 0;
        visit(x, first % 2 == 1, second % 2 == 1);
    }
}

/// Walks down a region's bands.
class BandCursor {
public:
    explicit BandCursor(std::span<const Box> boxes) : m_rest(boxes), m_band(firstBandOf(boxes)) {}

    /// The band that holds y, or an empty one. `y` must never decrease.
    Band at(Unit y)
    {
        while (!m_band.empty() && m_band.front().bottom <= y) {
            m_rest = m_rest.subspan(m_band.size());
            m_band = firstBandOf(m_rest);
        }
        return !m_band.empty() && m_band.front().top <= y ? m_band : Band{};
    }

    /// The next top or bottom below the y that `at` was last given.
    Unit edgeAfter(Unit y) const
    {
        if (m_band.empty())
            return kPastEveryEdge;
        return m_band.front().top > y ? m_band.front().top : m_band.front().bottom;
    }

private:
    std::span<const Box> m_rest;
    Band m_band;
};

bool hasArea(const Box& box)
{
    return box.left < box.right && box.top < box.bottom;
}

} // namespace

/// Takes boxes band by band, each band from the left, and joins what can be joined.
class Region::Builder {
public:
    void add(const Box& box)
    {
        if (m_boxes.size() > m_band && m_boxes.back().top != box.top)
            endBand();
        if (m_boxes.size() > m_band && m_boxes.back().right >= box.left)
            m_boxes.back().right = std::max(m_boxes.back().right, box.right);
        else
            m_boxes.push_back(box);
    }

    Region finish()
    {
        endBand();
        Region region;
        region.m_boxes = std::move(m_boxes);
        return region;
    }

private:
    void endBand()
    {
        const std::span above = std::span{m_boxes}.subspan(m_above, m_band - m_above);
        const std::span band = std::span{m_boxes}.subspan(m_band);
        const auto continues = [](const Box& upper, const Box& lower) {
            return upper.bottom == lower.top && upper.left == lower.left && upper.right == lower.right;
        };
        if (std::ranges::equal(above, band, continues)) {
            for (Box& box : above)
                box.bottom = band.front().bottom;
            m_boxes.resize(m_band);
        } else {
            m_above = m_band;
            m_band = m_boxes.size();
        }
    }

    std::vector<Box> m_boxes;
    /// Where the last finished band begins, and where the open one does.
    std::size_t m_above = 0;
    std::size_t m_band = 0;
};

Region::Region(const Box& box)
{
    if (hasArea(box))
        m_boxes.push_back(box);
}

Region::Region(std::vector<Box> boxes)
    : Region(*unionOf(std::move(boxes), std::numeric_limits<std::size_t>::max()))
{
}

std::optional<Region> Region::unionOf(std::vector<Box> boxes, std::size_t mostSteps)
{
    std::erase_if(boxes, [](const Box& box) { return !hasArea(box); });
    std::ranges::sort(boxes, [](const Box& one, const Box& other) {
        return one.top != other.top ? one.top < other.top : one.left < other.left;
    });
    Builder builder;
    std::vector<Box> open;
    std::vector<Box> merged;
    std::size_t steps = 0;
    Unit top = 0;
    for (std::span<const Box> rest = boxes; !rest.empty() || !open.empty();) {
        if (open.empty())
            top = rest.front().top;
        if (!rest.empty() && rest.front().top == top) {
            const Band starting = firstBandOf(rest);
            merged.resize(open.size() + starting.size());
            std::ranges::merge(open, starting, merged.begin(), {}, &Box::left, &Box::left);
            open.swap(merged);
            rest = rest.subspan(starting.size());
        }
        steps += open.size();
        if (steps > mostSteps)
            return std::nullopt;
        const Unit bottom = std::min(std::ranges::min(open, {}, &Box::bottom).bottom,
                                     rest.empty() ? kPastEveryEdge : rest.front().top);
        for (const Box& box : open)
            builder.add({box.left, top, box.right, bottom});
        std::erase_if(open, [bottom](const Box& box) { return box.bottom == bottom; });
        top = bottom;
    }
    return builder.finish();
}

Box Region::bounds() const
{
    Box bounds = empty() ? Box{} : m_boxes.front();
    for (const Box& box : m_boxes)
        bounds = bounds.united(box);
    return bounds;
}

bool Region::overlaps(const Box& box) const
{
    bool found = false;
    if (hasArea(box))
        forEachBandIn(m_boxes, box, [&](Band /*band*/) {
            found = true;
            return false;
        });
    return found;
}

bool Region::contains(const Box& box) const
{
    Unit reached = box.top;
    forEachBandIn(m_boxes, box, [&](Band band) {
        const Box& first = band.front();
        const bool covers = first.top <= reached && first.left <= box.left && first.right >= box.right;
        if (covers)
            reached = first.bottom;
        return covers;
    });
    return reached >= box.bottom;
}

Region Region::operator&(const Box& box) const
{
    Builder builder;
    if (hasArea(box))
        forEachBandIn(m_boxes, box, [&](Band band) {
            for (const Box& part : band)
                builder.add(intersection(part, box));
            return true;
        });
    return builder.finish();
}

template <class Keep>
Region Region::combined(const Region& other, Keep keep) const
{
    Builder builder;
    BandCursor ours{m_boxes};
    BandCursor theirs{other.m_boxes};
    for (Unit top = std::numeric_limits<Unit>::min(); top != kPastEveryEdge;) {
        const Band one = ours.at(top);
        const Band another = theirs.at(top);
        const Unit bottom = std::min(ours.edgeAfter(top), theirs.edgeAfter(top));
        bool kept = false;
        Unit left = 0;
        forEachSide(one, another, [&](Unit x, bool inOurs, bool inTheirs) {
            if (kept)
                builder.add({left, top, x, bottom});
            kept = keep(inOurs, inTheirs);
            left = x;
        });
        top = bottom;
    }
    return builder.finish();
}

Region Region::operator|(const Region& other) const
{
    return combined(other, [](bool ours, bool theirs) { return ours || theirs; });
}

Region Region::operator&(const Region& other) const
{
    return combined(other, [](bool ours, bool theirs) { return ours && theirs; });
}

Region Region::operator-(const Region& other) const
{
    return other.empty() ? *this : combined(other, [](bool ours, bool theirs) { return ours && !theirs; });
}

Region Region::partAt(Point point) const
{
    const Box spot{point.x, point.y, point.x + 1, point.y + 1};
    const auto seed = std::ranges::find_if(m_boxes, [&](const Box& box) { return box.overlaps(spot); });
    if (seed == m_boxes.end())
        return {};

    // Union-find over the boxes. `upper` trails `lower` by one band.
    std::vector<std::size_t> parents(m_boxes.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](std::size_t index) {
        while (parents[index] != index)
            index = parents[index] = parents[parents[index]];
        return index;
    };
    for (std::size_t lower = 0, upper = 0; lower < m_boxes.size(); ++lower) {
        const Box& box = m_boxes[lower];
        while (m_boxes[upper].bottom < box.top ||
               (m_boxes[upper].bottom == box.top && m_boxes[upper].right <= box.left))
            ++upper;
        for (std::size_t above = upper; m_boxes[above].bottom == box.top && m_boxes[above].left < box.right;
             ++above) {
            const std::size_t root = rootOf(above);
            parents[rootOf(lower)] = root;
        }
    }

    Builder builder;
    const std::size_t wanted = rootOf(static_cast<std::size_t>(seed - m_boxes.begin()));
    for (std::size_t index = 0; index < m_boxes.size(); ++index)
        if (rootOf(index) == wanted)
            builder.add(m_boxes[index]);
    return builder.finish();
}

std::vector<Corner> Region::corners() const
{
    std::vector<Corner> corners;
    BandCursor cursor{m_boxes};
    Band above;
    for (Unit y = std::numeric_limits<Unit>::min(); y != kPastEveryEdge; y = cursor.edgeAfter(y)) {
        const Band below = cursor.at(y);
        bool upperLeft = false;
        bool lowerLeft = false;
        forEachSide(above, below, [&](Unit x, bool upperRight, bool lowerRight) {
            const bool edgeToTheLeft = upperLeft != lowerLeft;
            const bool edgeToTheRight = upperRight != lowerRight;
            const int dy = upperLeft != upperRight ? -1 : 1;
            if (edgeToTheLeft != edgeToTheRight) {
                corners.push_back(
                    {{x, y}, edgeToTheLeft ? -1 : 1, dy, edgeToTheLeft ? upperRight : upperLeft});
            } else if (edgeToTheLeft && upperLeft != upperRight) {
                // Two boxes meet only here.
                corners.push_back({{x, y}, -1, upperLeft ? -1 : 1});
                corners.push_back({{x, y}, 1, upperRight ? -1 : 1});
            }
            upperLeft = upperRight;
            lowerLeft = lowerRight;
        });
        above = below;
    }
    return corners;
}

} // namespace weaver
