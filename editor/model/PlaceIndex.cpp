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
            const Pair span = entity.pair(field);
            extent = extent.united(box.moved({toUnits(span.first), 0}))
                         .united(box.moved({toUnits(span.second), 0}));
        } else if (field == Field::Vision) {
            extent = extent.united(box.grown(toUnits(entity.number(field))));
        }
    }
    return extent;
}

PlaceIndex::PlaceIndex(const Level& level) : m_itemOfRow(level.entities().size(), kNoItem)
{
    m_rowOfItem.reserve(m_itemOfRow.size());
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
    // In a wide view, marking and sweeping is several times quicker than sorting.
    constexpr std::size_t kMostToSort = 2048;
    std::vector<Row> rows;
    forEachIn(area, [&](Row row) { rows.push_back(row); });
    if (rows.size() <= kMostToSort) {
        std::ranges::sort(rows);
        return rows;
    }
    std::vector<std::uint8_t> found(m_itemOfRow.size());
    for (const Row row : rows)
        found[row] = 1;
    rows.clear();
    for (Row row = 0; row < found.size(); ++row)
        if (found[row] != 0)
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
    } else if (item == kNoItem) {
        item = m_freeItems.back();
        m_freeItems.pop_back();
        m_rowOfItem[item] = row;
    }
    m_tree.place(item, extentOf(level.entities()[row]));
}

} // namespace weaver
