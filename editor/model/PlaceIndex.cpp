#include "editor/model/PlaceIndex.h"

namespace weaver {
namespace {

constexpr SpatialIndex::Item kNoItem = std::numeric_limits<SpatialIndex::Item>::max();

} // namespace

Box extentOf(const Entity& entity)
{
    const Box box = entity.rect.box();
    Box extent = box;
    for (const Field field : specOf(entity.type).fields) {
        const FieldKind kind = specOf(field).kind;
        if (kind == FieldKind::Offset) {
            const Pair offset = entity.pair(field);
            extent = extent.united(box.moved({toUnits(offset.first), toUnits(offset.second)}));
        } else if (kind == FieldKind::Span) {
            const auto [from, to] = entity.pair(field);
            extent = extent.united(box.swept({toUnits(from), 0})).united(box.swept({toUnits(to), 0}));
        } else if (field == Field::Vision) {
            extent = extent.united(box.grown(toUnits(entity.number(field))));
        }
    }
    return extent;
}

PlaceIndex::PlaceIndex(const Level& level) : m_itemOfRow(level.entities().size(), kNoItem)
{
    m_rowOfItem.reserve(m_itemOfRow.size());
    m_extentOfItem.reserve(m_itemOfRow.size());
    for (Row row = 0; row < m_itemOfRow.size(); ++row)
        place(level, row);
}

void PlaceIndex::follow(const Level& level, const Change& change)
{
    if (change.reordered)
        renumber(change, level.entities().size());
    for (const Row row : change.touched)
        place(level, row);
}

std::vector<Row> PlaceIndex::rowsIn(const Box& area) const
{
    // For a tenth of the level or more, one pass in order is quicker than the tree and a sort.
    const auto shared = [](Unit from, Unit to, Unit least, Unit most) {
        return std::max(0.0, static_cast<double>(std::min(to, most)) - std::max(from, least)) /
               (most - least + 1);
    };
    const double share = shared(area.left, area.right, m_whole.left, m_whole.right) *
                         shared(area.top, area.bottom, m_whole.top, m_whole.bottom);
    std::vector<Row> rows;
    if (share < 0.1) {
        forEachIn(area, [&](Row row) { rows.push_back(row); });
        std::ranges::sort(rows);
        return rows;
    }
    for (Row row = 0; row < m_itemOfRow.size(); ++row)
        if (m_extentOfItem[m_itemOfRow[row]].overlaps(area))
            rows.push_back(row);
    return rows;
}

void PlaceIndex::renumber(const Change& change, std::size_t count)
{
    std::vector<SpatialIndex::Item> items(count, kNoItem);
    for (Row old = 0; old < m_itemOfRow.size(); ++old) {
        const SpatialIndex::Item item = m_itemOfRow[old];
        const Row row = change.newRowOf[old];
        m_rowOfItem[item] = row;
        if (row != kNoRow) {
            items[row] = item;
        } else {
            m_tree.remove(item);
            m_freeItems.push_back(item);
        }
    }
    m_itemOfRow = std::move(items);
}

void PlaceIndex::place(const Level& level, Row row)
{
    SpatialIndex::Item& item = m_itemOfRow[row];
    if (item == kNoItem && m_freeItems.empty()) {
        item = static_cast<SpatialIndex::Item>(m_rowOfItem.size());
        m_rowOfItem.push_back(row);
        m_extentOfItem.emplace_back();
    } else if (item == kNoItem) {
        item = m_freeItems.back();
        m_freeItems.pop_back();
        m_rowOfItem[item] = row;
    }
    const Box extent = extentOf(level.entities()[row]);
    m_extentOfItem[item] = extent;
    m_whole = m_whole.united(extent);
    m_tree.place(item, extent);
}

} // namespace weaver
