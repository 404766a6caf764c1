#include "editor/exchange/Reading.h"
#include "editor/exchange/mapping/Pieces.h"
#include "editor/exchange/mapping/Slabs.h"
#include "shared/format/DiagramLegend.h"
#include "shared/level/Limits.h"

#include <algorithm>

namespace weaver::exchange {
namespace {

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
    std::size_t size() { return m_stack.slabs().size() + m_loose.size(); }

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

    /// One that is not a row of whole cells, so it may come in any order.
    void addLoose(const Slab& slab) { m_loose.push_back(slab); }

    std::vector<Slab> finish(bool mayOverlap)
    {
        flush();
        std::vector<Slab> slabs = std::move(m_stack.slabs());
        slabs.insert(slabs.end(), m_loose.begin(), m_loose.end());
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
    std::vector<Slab> m_loose;
};

/// What one cell of a kind adds to a material.
struct CellShare {
    std::size_t material = 0;
    /// From the cell's top left corner. None if it is just the cell.
    std::optional<Slab> slab;
};

/// By kind, with those of the kinds that are its parts.
std::vector<std::vector<CellShare>> stampsOf(const SourceLevel& level, std::span<const Choice> choices,
                                             std::span<const std::size_t> counts, Shaper& shaper,
                                             std::vector<Material>& materials)
{
    std::vector<std::vector<CellShare>> stamps(choices.size());
    for (std::size_t index = 0, made = 0; index < choices.size(); ++index) {
        const SourceKind& kind = level.kinds[index];
        const Choice& choice = choices[index];
        if (!choice.target || kind.outline != Outline::Cell || repeatsItsTile(kind, choice, choices))
            continue;
        const Entity entity{.type = *choice.target, .stated = choice.fields};
        const auto material = static_cast<std::size_t>(
            std::ranges::find(materials, entity, &Material::entity) - materials.begin());
        if (material == materials.size())
            materials.emplace_back(entity);
        std::vector<CellShare>& own = stamps[kind.partOf != kNoKind ? kind.partOf : index];
        const double side = level.layers[kind.layer].cellSide;
        const TileRect cell{0, 0, side, side};
        const TilePlacement print =
            kind.footprint != kNoKind ? level.footprints[kind.footprint] : TilePlacement{cell};
        for (const TileRect& rect : shaper.rectsOf(print.box, false, print.contour, choice, counts[index])) {
            own.push_back({material, rect == cell ? std::nullopt : std::optional{Slab::of(rect)}});
            refusePast(kMostUnmerged, ++made);
        }
    }
    return stamps;
}

} // namespace

std::vector<Entity> piecesOfCells(const SourceLevel& level, std::span<const Choice> choices,
                                  std::span<const std::size_t> counts, Shaper& shaper)
{
    std::vector<Material> materials;
    const std::vector<std::vector<CellShare>> stamps = stampsOf(level, choices, counts, shaper, materials);
    const bool mayOverlap = level.grids.size() > 1 || std::ranges::any_of(stamps, [](const auto& ofKind) {
                                return ofKind.size() > 1 || (!ofKind.empty() && ofKind.front().slab);
                            });
    std::size_t made = 0;
    for (const SourceGrid& grid : level.grids) {
        if (grid.cellSide < kLeastSize || grid.cellSide > kMostTilesPerSide)
            throw Refusal{{"the cells of a layer are too small or too large beside the level's own grid"}};
        const Fine left = toFine(grid.offset.first);
        const Fine top = toFine(grid.offset.second);
        const Fine side = toFine(grid.cellSide);
        const auto edge = [&](int cell) { return toFine(cell * grid.cellSide); };
        grid.forEachStretch([&](std::uint32_t kind, int column, int row, int length) {
            for (const auto& [index, slab] : stamps[kind]) {
                Material& material = materials[index];
                const std::size_t before = material.size();
                const int step =
                    material.merges() && (!slab || slab->right - slab->left >= side) ? length : 1;
                const Fine y = top + edge(row);
                for (int x = column; x < column + length; x += step) {
                    if (slab)
                        material.addLoose({y + slab->top, y + slab->bottom, left + edge(x) + slab->left,
                                           left + edge(x + step - 1) + slab->right});
                    else
                        material.add({y, top + edge(row + 1), left + edge(x), left + edge(x + step)});
                }
                refusePast(mayOverlap ? kMostUnmerged : kMostEntities, made += material.size() - before);
            }
        });
    }

    std::vector<Entity> pieces;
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
        if (pieces.empty())
            pieces.reserve(slabs.size());
        // Shapes that nearly meet leave slivers, which are too thin for a piece.
        for (const Slab& slab : slabs)
            if (const TileRect rect = slab.rect(); std::min(rect.w, rect.h) >= kLeastSize)
                pieces.emplace_back(material.entity()).rect = rect;
    }
    return pieces;
}

} // namespace weaver::exchange
