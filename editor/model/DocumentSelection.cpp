// A document's selection and marks.

#include "editor/model/Document.h"

namespace weaver {
namespace {

template <class Value>
void sortWithoutRepeats(std::vector<Value>& values)
{
    if (!std::ranges::is_sorted(values))
        std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

} // namespace

bool Document::isSelected(const Pattern& pattern) const
{
    return std::ranges::binary_search(m_selectedPatterns, pattern.id);
}

void Document::select(std::vector<Row> rows, std::vector<std::string> patterns)
{
    sortWithoutRepeats(rows);
    sortWithoutRepeats(patterns);
    if (rows == m_selection && patterns == m_selectedPatterns && !m_selectedRoom)
        return;
    m_selectedRoom.reset();
    m_selection = std::move(rows);
    m_selectedPatterns = std::move(patterns);
    signalSelection();
}

std::optional<std::size_t> Document::selectedRoom() const
{
    return m_selectedRoom < m_level.properties().rooms.size() ? m_selectedRoom : std::nullopt;
}

void Document::selectRoom(std::size_t index)
{
    if (std::exchange(m_selectedRoom, index) != index)
        signalSelection();
}

void Document::selectIds(std::span<const std::string> ids)
{
    std::vector<Row> rows;
    std::vector<std::string> patterns;
    for (const std::string_view id : ids) {
        if (const Row row = rowOf(id); row != kNoRow)
            rows.push_back(row);
        else if (const Pattern* pattern = findPattern(m_level, id.substr(0, id.find('#'))))
            patterns.push_back(pattern->id);
    }
    select(std::move(rows), std::move(patterns));
}

std::vector<Entity> Document::selectedEntities() const
{
    std::vector<Entity> entities;
    entities.reserve(m_selection.size());
    for (const Row row : m_selection)
        entities.push_back(entity(row));
    return entities;
}

Clipping Document::selected() const
{
    Clipping pieces{selectedEntities()};
    std::ranges::copy_if(m_level.properties().patterns, std::back_inserter(pieces.patterns),
                         [&](const Pattern& pattern) { return isSelected(pattern); });
    return pieces;
}

bool Document::has(Mark mark, const std::string& id) const
{
    const auto& ids = m_marked[static_cast<std::size_t>(mark)];
    return !ids.empty() && ids.contains(id);
}

void Document::setMark(Mark mark, std::span<const Row> rows, bool on, std::span<const std::string> patterns)
{
    const auto set = [&ids = m_marked[static_cast<std::size_t>(mark)], on](const std::string& id) {
        if (on)
            ids.insert(id);
        else
            ids.erase(id);
    };
    for (const Row row : rows)
        set(entity(row).id);
    std::ranges::for_each(patterns, set);
    if (on) {
        std::vector<Row> rowsLeft = m_selection;
        std::vector<std::string> patternsLeft = m_selectedPatterns;
        std::erase_if(rowsLeft, [&](Row row) { return has(mark, entity(row)); });
        std::erase_if(patternsLeft, [&](const std::string& id) { return has(mark, id); });
        select(std::move(rowsLeft), std::move(patternsLeft));
    }
    emit marksChanged();
}

void Document::carryMarks(const IdChange& renamed, bool selected)
{
    // The new id may still have the marks of a deleted piece, which an undo brings back. So they are
    // exchanged.
    for (std::unordered_set<std::string>& ids : m_marked) {
        const bool oldHas = ids.erase(renamed.from) > 0;
        if (ids.erase(renamed.to) > 0)
            ids.insert(renamed.from);
        if (oldHas)
            ids.insert(renamed.to);
    }
    if (!selected)
        return;
    if (const Row row = rowOf(renamed.to); row != kNoRow)
        m_selection.push_back(row);
    else
        m_selectedPatterns.push_back(renamed.to);
    sortWithoutRepeats(m_selection);
    sortWithoutRepeats(m_selectedPatterns);
}

void Document::clearMarks()
{
    m_marked = {};
    emit marksChanged();
}

} // namespace weaver
