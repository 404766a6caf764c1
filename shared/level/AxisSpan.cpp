#include "shared/level/AxisSpan.h"

#include <limits>

namespace weaver {

AxisSpan spanAlong(const TileRect& rect, CutAxis axis)
{
    const bool columns = axis == CutAxis::Columns;
    const Micro from = toMicro(columns ? rect.x : rect.y);
    return {from, from + toMicro(columns ? rect.w : rect.h)};
}

void setSpan(TileRect& rect, CutAxis axis, AxisSpan span)
{
    const bool columns = axis == CutAxis::Columns;
    (columns ? rect.x : rect.y) = fromMicro(span.from);
    (columns ? rect.w : rect.h) = fromMicro(span.length());
}

void AxisSpans::add(AxisSpan span)
{
    auto next = m_ends.upper_bound(span.from);
    if (next != m_ends.begin() && std::prev(next)->second >= span.from)
        --next;
    for (; next != m_ends.end() && next->first <= span.to; next = m_ends.erase(next))
        span = {std::min(span.from, next->first), std::max(span.to, next->second)};
    m_ends[span.from] = span.to;
}

void AxisSpans::remove(AxisSpan span)
{
    add(span);
    const auto whole = std::prev(m_ends.upper_bound(span.from));
    if (whole->second > span.to)
        m_ends[span.to] = whole->second;
    if (whole->first < span.from)
        whole->second = span.from;
    else
        m_ends.erase(whole);
}

std::vector<AxisSpan> AxisSpans::within(AxisSpan span) const
{
    auto next = m_ends.upper_bound(span.from);
    if (next != m_ends.begin() && std::prev(next)->second > span.from)
        --next;
    std::vector<AxisSpan> parts;
    for (; next != m_ends.end() && next->first < span.to; ++next)
        parts.push_back({std::max(span.from, next->first), std::min(span.to, next->second)});
    return parts;
}

std::vector<AxisSpan> AxisSpans::all() const
{
    return within({std::numeric_limits<Micro>::min(), std::numeric_limits<Micro>::max()});
}

bool AxisSpans::covers(AxisSpan span) const
{
    const auto next = m_ends.upper_bound(span.from);
    return next != m_ends.begin() && std::prev(next)->second >= span.to;
}

} // namespace weaver
