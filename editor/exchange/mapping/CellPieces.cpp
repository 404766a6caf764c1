#include "editor/exchange/Reading.h"
#include "editor/exchange/mapping/Pieces.h"
#include "shared/format/DiagramLegend.h"
#include "shared/level/Limits.h"

#include <algorithm>
#include <cmath>

namespace weaver::exchange {
namespace {

/// Millionths of a tile, so that edges which meet are equal.
using Fine = std::int64_t;
constexpr double kFinePerTile = 1e6;

struct Slab {
    Fine top = 0;
    Fine bottom = 0;
    Fine left = 0;
    Fine right = 0;

    auto operator<=>(const Slab&) const = default;
};

/// Takes strips from the top down and from left to right. A strip extends the slab above if that has its
/// ends.
class SlabStack {
public:
    void add(const Slab& strip)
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

    std::vector<Slab>& slabs() { return m_slabs; }

private:
    std::vector<Slab> m_slabs;
    std::vector<std::size_t> m_above;
    std::vector<std::size_t> m_current;
    std::size_t m_next = 0;
};

/// Chunks and layers are merged only at the end, so a map within the limit may pass it for a while.
constexpr std::size_t kMostUnmerged = 2 * kMostEntities;

void refusePast(std::size_t most, std::size_t slabs)
{
    if (slabs > most)
        throw Refusal{{"its cells make too many pieces, " + pastTheEntityLimit()}};
}

/// Joins those of one row that touch or overlap. They must be sorted.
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

/// The same area less `holes`, cut anew so that nothing overlaps. Both must be sorted.
std::vector<Slab> unionOf(const std::vector<Slab>& slabs, const std::vector<Slab>& holes = {})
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

/// All the cells that become the same type with the same fields.
class Material {
public:
    explicit Material(Entity entity) : m_entity(std::move(entity))
    {
        const Glyph* glyph = glyphFor(m_entity);
        m_merging = glyph != nullptr                  ? glyph->merging
                    : specOf(m_entity.type).stretches ? Merging::BothWays
                                                      : Merging::Never;
    }

    const Entity& entity() const { return m_entity; }
    bool merges() const { return m_merging != Merging::Never; }
    std::size_t size() { return m_stack.slabs().size(); }

    /// A strip is held back, since the next may go on from it.
    void add(const Slab& strip)
    {
        if (merges() && m_held && m_held->top == strip.top && m_held->bottom == strip.bottom &&
            m_held->right == strip.left) {
            m_held->right = strip.right;
            return;
        }
        flush();
        m_held = strip;
    }

    std::vector<Slab> finish(bool mayOverlap)
    {
        flush();
        std::vector<Slab> slabs = std::move(m_stack.slabs());
        if (!mayOverlap)
            return slabs;
        std::ranges::sort(slabs);
        if (m_merging == Merging::BothWays)
            return unionOf(slabs);
        if (m_merging == Merging::Sideways)
            joinSideways(slabs);
        slabs.erase(std::ranges::unique(slabs).begin(), slabs.end());
        return slabs;
    }

private:
    void flush()
    {
        if (m_held && m_merging == Merging::BothWays)
            m_stack.add(*m_held);
        else if (m_held)
            m_stack.slabs().push_back(*m_held);
        m_held.reset();
    }

    Entity m_entity;
    Merging m_merging;
    SlabStack m_stack;
    std::optional<Slab> m_held;
};

} // namespace

std::vector<Entity> piecesOfCells(const SourceLevel& level, std::span<const Choice> choices)
{
    std::vector<Material> materials;
    std::vector<std::size_t> materialOf(choices.size());
    for (std::size_t kind = 0; kind < choices.size(); ++kind) {
        if (!choices[kind].target)
            continue;
        const Entity entity{.type = *choices[kind].target, .stated = choices[kind].fields};
        materialOf[kind] = static_cast<std::size_t>(std::ranges::find(materials, entity, &Material::entity) -
                                                    materials.begin());
        if (materialOf[kind] == materials.size())
            materials.emplace_back(entity);
    }

    const bool mayOverlap = level.grids.size() > 1;
    std::size_t made = 0;
    for (const SourceGrid& grid : level.grids) {
        const auto edge = [&](double offset, int cell) {
            return std::llround(offset * kFinePerTile) + std::llround(cell * grid.cellSide * kFinePerTile);
        };
        if (grid.cellSide < kLeastSize || grid.cellSide > kMostTilesPerSide)
            throw Refusal{{"the cells of a layer are too small or too large beside the level's own grid"}};
        grid.forEachStretch([&](std::uint32_t kind, int column, int row, int length) {
            if (!choices[kind].target)
                return;
            Material& material = materials[materialOf[kind]];
            const std::size_t before = material.size();
            const int step = material.merges() ? length : 1;
            for (int x = column; x < column + length; x += step)
                material.add({edge(grid.offset.second, row), edge(grid.offset.second, row + 1),
                              edge(grid.offset.first, x), edge(grid.offset.first, x + step)});
            refusePast(mayOverlap ? kMostUnmerged : kMostEntities, made += material.size() - before);
        });
    }

    std::vector<Entity> pieces;
    const auto tiles = [](Fine length) { return static_cast<double>(length) / kFinePerTile; };
    // Platforms and walls are the same solid, so where layers cross, the later one leaves out the earlier's
    // cells.
    std::vector<Slab> solid;
    for (Material& material : materials) {
        std::vector<Slab> slabs = material.finish(mayOverlap);
        const Entity& entity = material.entity();
        if (mayOverlap && entity.stated.empty() &&
            (entity.type == EntityType::Platform || entity.type == EntityType::Wall)) {
            std::ranges::sort(slabs);
            if (solid.empty())
                solid = slabs;
            else
                slabs = unionOf(slabs, solid);
        }
        refusePast(kMostEntities, pieces.size() + slabs.size());
        for (const auto& [top, bottom, left, right] : slabs)
            pieces.emplace_back(material.entity()).rect = {tiles(left), tiles(top), tiles(right - left),
                                                           tiles(bottom - top)};
    }
    return pieces;
}

} // namespace weaver::exchange
