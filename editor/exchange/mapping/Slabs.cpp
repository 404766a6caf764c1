#include "editor/exchange/mapping/Slabs.h"

#include "editor/exchange/Reading.h"

#include <algorithm>
#include <cmath>

namespace weaver::exchange {
namespace {

constexpr double kFinePerTile = 1e6;

/// Goes down through sorted slabs, a band at a time.
class BandSweep {
public:
    explicit BandSweep(const std::vector<Slab>& slabs) : m_next(slabs.begin()), m_end(slabs.end()) {}

    /// What they cover of the band, from the left. No slab may begin or end inside it.
    std::vector<Slab> stripsOf(Fine top, Fine bottom)
    {
        std::erase_if(m_crossing, [&](const Slab& slab) { return slab.bottom <= top; });
        const auto old = std::ssize(m_crossing);
        for (; m_next != m_end && m_next->top == top; ++m_next)
            m_crossing.push_back(*m_next);
        std::ranges::sort(m_crossing.begin() + old, m_crossing.end(), {}, &Slab::left);
        std::ranges::inplace_merge(m_crossing, m_crossing.begin() + old, {}, &Slab::left);
        std::vector<Slab> strips;
        strips.reserve(m_crossing.size());
        for (const Slab& slab : m_crossing)
            strips.push_back({top, bottom, slab.left, slab.right});
        joinSideways(strips);
        return strips;
    }

private:
    std::vector<Slab>::const_iterator m_next;
    std::vector<Slab>::const_iterator m_end;
    std::vector<Slab> m_crossing;
};

} // namespace

Fine toFine(double tiles)
{
    // Far past any limit, so the level is refused either way.
    constexpr double kBeyond = 1e11;
    return std::llround(std::clamp(tiles, -kBeyond, kBeyond) * kFinePerTile);
}

Slab Slab::of(const TileRect& rect)
{
    return {toFine(rect.y), toFine(rect.y + rect.h), toFine(rect.x), toFine(rect.x + rect.w)};
}

TileRect Slab::rect() const
{
    const auto tiles = [](Fine length) { return static_cast<double>(length) / kFinePerTile; };
    return {tiles(left), tiles(top), tiles(right - left), tiles(bottom - top)};
}

void SlabStack::add(const Slab& strip)
{
    if (m_current.empty() || strip.bottom != m_slabs[m_current.back()].bottom) {
        m_above = std::exchange(m_current, {});
        m_next = 0;
    }
    while (m_next < m_above.size() && m_slabs[m_above[m_next]].left < strip.left)
        ++m_next;
    if (m_next < m_above.size()) {
        if (Slab& slab = m_slabs[m_above[m_next]];
            slab.left == strip.left && slab.right == strip.right && slab.bottom == strip.top) {
            slab.bottom = strip.bottom;
            m_current.push_back(m_above[m_next]);
            return;
        }
    }
    m_current.push_back(m_slabs.size());
    m_slabs.push_back(strip);
}

void refusePast(std::size_t most, std::size_t slabs)
{
    if (slabs > most)
        throw Refusal{{"its cells make too many pieces, " + pastTheEntityLimit()}};
}

void joinSideways(std::vector<Slab>& slabs)
{
    std::size_t kept = 0;
    for (const Slab& slab : slabs) {
        Slab* last = kept > 0 ? &slabs[kept - 1] : nullptr;
        if (last != nullptr && last->top == slab.top && last->bottom == slab.bottom &&
            slab.left <= last->right)
            last->right = std::max(last->right, slab.right);
        else
            slabs[kept++] = slab;
    }
    slabs.resize(kept);
}

std::vector<Slab> unionOf(const std::vector<Slab>& slabs, const std::vector<Slab>& holes)
{
    std::vector<Fine> edges;
    for (const std::vector<Slab>* list : {&slabs, &holes})
        for (const Slab& slab : *list)
            edges.insert(edges.end(), {slab.top, slab.bottom});
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());

    SlabStack stack;
    BandSweep solid{slabs};
    BandSweep hollow{holes};
    for (std::size_t edge = 0; edge + 1 < edges.size(); ++edge) {
        const std::vector<Slab> gaps = hollow.stripsOf(edges[edge], edges[edge + 1]);
        for (Slab strip : solid.stripsOf(edges[edge], edges[edge + 1])) {
            for (auto gap = std::ranges::upper_bound(gaps, strip.left, {}, &Slab::right);
                 gap != gaps.end() && gap->left < strip.right; ++gap) {
                if (gap->left > strip.left)
                    stack.add({strip.top, strip.bottom, strip.left, gap->left});
                strip.left = gap->right;
            }
            if (strip.left < strip.right)
                stack.add(strip);
        }
        refusePast(kMostUnmerged, stack.slabs().size());
    }
    return std::move(stack.slabs());
}

} // namespace weaver::exchange
