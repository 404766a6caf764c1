#include "editor/model/Document.h"

#include "editor/model/Edits.h"
#include "editor/model/Transaction.h"

#include <utility>

namespace weaver {
namespace {

/// Both lists are in rising order: `removed` holds old rows, and `added` new ones.
std::vector<Row> renumbering(std::size_t oldCount, std::span<const Row> removed, std::span<const Row> added)
{
    std::vector<Row> newRowOf(oldCount, kNoRow);
    auto nextRemoved = removed.begin();
    auto nextAdded = added.begin();
    Row row = 0;
    for (Row old = 0; old < oldCount; ++old) {
        if (nextRemoved != removed.end() && *nextRemoved == old) {
            ++nextRemoved;
            continue;
        }
        for (; nextAdded != added.end() && *nextAdded == row; ++nextAdded)
            ++row;
        newRowOf[old] = row++;
    }
    return newRowOf;
}

std::vector<Row> sortedRowsOf(const Level& level, std::span<const std::string> ids)
{
    std::vector<Row> rows;
    for (const std::string& id : ids)
        if (const auto index = level.indexOf(id))
            rows.push_back(static_cast<Row>(*index));
    std::ranges::sort(rows);
    return rows;
}

} // namespace

/// Holds the edit that leads to the other side of the step, so undo and redo are the same swap.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, LevelEdit inverse, QString mergeKey)
        : QUndoCommand(text),
          m_document(document),
          m_edit(std::move(inverse)),
          m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { swap(); }

    void redo() override
    {
        // QUndoStack calls this on a push, when the edit has been made already.
        if (std::exchange(m_pushed, true))
            swap();
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* later = static_cast<const Step*>(other);
        if (later->m_mergeKey != m_mergeKey || idsPutBy(later->m_edit) != idsPutBy(m_edit))
            return false;
        extendInverse(m_edit, later->m_edit);
        return true;
    }

private:
    void swap()
    {
        m_document.interrupt();
        const std::vector<std::string> ids = idsPutBy(m_edit);
        const bool wholeLevel = m_edit.properties.has_value();
        m_edit = m_document.perform(std::move(m_edit));
        if (!ids.empty() && !wholeLevel)
            m_document.selectIds(ids);
    }

    Document& m_document;
    LevelEdit m_edit;
    QString m_mergeKey;
    bool m_pushed = false;
};

Document::Document(Level level) : m_level(std::move(level)), m_places(m_level) {}

Document::~Document()
{
    // A QUndoStack announces that it is empty as it dies.
    m_history.disconnect();
}

Row Document::rowOf(std::string_view id) const
{
    const auto index = m_level.indexOf(id);
    return index ? static_cast<Row>(*index) : kNoRow;
}

bool Document::holds(EntityType type) const
{
    if (m_typesHeld.empty()) {
        m_typesHeld.resize(allTypes().size());
        for (const Entity& one : m_level.entities())
            m_typesHeld[static_cast<std::size_t>(one.type)] = true;
    }
    return m_typesHeld[static_cast<std::size_t>(type)];
}

Level Document::committedLevel() const
{
    Level level = m_level;
    if (m_transaction != nullptr)
        applyEdit(level, m_transaction->m_inverse);
    return level;
}

const LinkIndex& Document::links() const
{
    if (!m_links)
        m_links.emplace(m_level);
    return *m_links;
}

void Document::apply(const QString& text, LevelEdit edit, const QString& mergeKey)
{
    interrupt();
    dropWhatChangesNothing(edit);
    if (!edit.empty())
        record(text, perform(std::move(edit)), mergeKey);
}

void Document::applyAndSelect(const QString& text, LevelEdit edit)
{
    const std::vector<std::string> ids = idsPutBy(edit);
    apply(text, std::move(edit));
    selectIds(ids);
}

void Document::interrupt()
{
    if (m_transaction != nullptr)
        m_transaction->rollBack();
    emit interrupted();
}

void Document::select(std::vector<Row> rows)
{
    if (!std::ranges::is_sorted(rows))
        std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    if (rows == m_selection)
        return;
    m_selection = std::move(rows);
    emit selectionChanged();
}

void Document::selectIds(std::span<const std::string> ids)
{
    select(sortedRowsOf(m_level, ids));
}

std::vector<Entity> Document::selectedEntities() const
{
    std::vector<Entity> entities;
    entities.reserve(m_selection.size());
    for (const Row row : m_selection)
        entities.push_back(entity(row));
    return entities;
}

bool Document::has(Mark mark, const Entity& entity) const
{
    const auto& ids = m_marked[static_cast<std::size_t>(mark)];
    return !ids.empty() && ids.contains(entity.id);
}

void Document::setMark(Mark mark, std::span<const Row> rows, bool on)
{
    auto& ids = m_marked[static_cast<std::size_t>(mark)];
    for (const Row row : rows) {
        if (on)
            ids.insert(entity(row).id);
        else
            ids.erase(entity(row).id);
    }
    if (on) {
        std::vector<Row> left = m_selection;
        std::erase_if(left, [&](Row row) { return has(mark, entity(row)); });
        select(std::move(left));
    }
    emit marksChanged();
}

void Document::clearMarks()
{
    m_marked = {};
    emit marksChanged();
}

LevelEdit Document::perform(LevelEdit edit)
{
    const std::size_t oldCount = m_level.entities().size();
    const std::vector<Row> removedRows = sortedRowsOf(m_level, edit.remove);
    const std::vector<std::string> putIds = idsPutBy(edit);
    Change change{.removed = edit.remove, .properties = edit.properties.has_value()};
    LevelEdit inverse = applyEdit(m_level, std::move(edit));

    change.touched = sortedRowsOf(m_level, putIds);
    change.reordered = !removedRows.empty() || !inverse.remove.empty();
    change.fields = std::ranges::any_of(inverse.put, [&](const Entity& old) {
        const Entity* now = m_level.find(old.id);
        return now != nullptr && (now->type != old.type || now->stated != old.stated);
    });

    std::size_t deselected = 0;
    if (change.reordered) {
        change.newRowOf = renumbering(oldCount, removedRows, sortedRowsOf(m_level, inverse.remove));
        for (Row& row : m_selection)
            row = change.newRowOf[row];
        deselected = std::erase(m_selection, kNoRow);
    }
    if (change.reordered || change.fields) {
        m_links.reset();
        m_typesHeld.clear();
    }
    m_places.follow(m_level, change);

    emit changed(change);
    if (deselected > 0)
        emit selectionChanged();
    return inverse;
}

void Document::record(const QString& text, LevelEdit inverse, const QString& mergeKey)
{
    m_history.push(new Step{*this, text, std::move(inverse), mergeKey});
}

void Document::dropWhatChangesNothing(LevelEdit& edit) const
{
    std::erase_if(edit.put, [&](const Entity& entity) {
        const Entity* old = m_level.find(entity.id);
        return old != nullptr && *old == entity;
    });
    std::erase_if(edit.remove, [&](const std::string& id) { return !m_level.indexOf(id); });
    if (edit.properties == m_level.properties())
        edit.properties.reset();
}

} // namespace weaver
