#pragma once

#include "shared/level/Cut.h"
#include "shared/level/Entity.h"
#include "shared/level/PatternMath.h"

#include <map>

namespace weaver {

/// An interval on one axis, in millionths of a tile, so that edges which meet in a file meet exactly.
struct AxisSpan {
    Micro from = 0;
    Micro to = 0;

    Micro length() const { return to - from; }
    bool overlaps(AxisSpan other) const { return from < other.to && other.from < to; }
    bool operator==(const AxisSpan&) const = default;
};

constexpr CutAxis otherAxis(CutAxis axis)
{
    return axis == CutAxis::Columns ? CutAxis::Rows : CutAxis::Columns;
}

/// The half of a place or an offset that lies on the axis: x for columns.
constexpr double Pair::* halfAlong(CutAxis axis)
{
    return axis == CutAxis::Columns ? &Pair::first : &Pair::second;
}

AxisSpan spanAlong(const TileRect& rect, CutAxis axis);
void setSpan(TileRect& rect, CutAxis axis, AxisSpan span);

/// A set of places on one axis, held as the fewest spans.
class AxisSpans {
public:
    void add(AxisSpan span);
    void remove(AxisSpan span);

    /// What it has of that span, in rising order.
    std::vector<AxisSpan> within(AxisSpan span) const;
    std::vector<AxisSpan> all() const;
    bool covers(AxisSpan span) const;
    bool meets(AxisSpan span) const { return !within(span).empty(); }

    bool operator==(const AxisSpans&) const = default;

private:
    /// The end of each span, by its start.
    std::map<Micro, Micro> m_ends;
};

} // namespace weaver
