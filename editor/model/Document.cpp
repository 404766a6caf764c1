#include "editor/model/Document.h"

#include "editor/model/Edits.h"
#include "editor/model/ReplayShelf.h"
#include "editor/model/Transaction.h"

#include <QScopedValueRollback>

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

    Step(Document& document, const QString& text, LevelEdit inverse, std::shared_ptr<ReplayEdit> replays,
         std::optional<IdChange> renamed)
        : QUndoCommand(text),
          m_document(document),
          m_edit(std::move(inverse)),
          m_replays(std::move(replays)),
          m_renamed(std::move(renamed))
    {
    }

    void undo() override { cross(true); }

    void redo() override
    {
        // QUndoStack calls this on a push, when the edit has been made already.
        if (std::exchange(m_pushed, true))
            cross(false);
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
    void cross(bool undoing)
    {
        m_document.interrupt();
        std::vector<std::string> ids = idsPutBy(m_edit);
        const std::vector<std::string> patterns = patternsPutBy(m_edit, m_document.level());
        const bool wholeLevel =
            m_edit.properties && (patterns.empty() || resizes(m_edit, m_document.level()));
        ids.insert(ids.end(), patterns.begin(), patterns.end());
        if (m_renamed)
            std::swap(m_renamed->from, m_renamed->to);
        m_edit = m_document.perform(std::move(m_edit), m_renamed);
        if (m_replays)
            m_document.carryReplays(m_replays, undoing, m_edit);
        if (!ids.empty() && !wholeLevel && !m_renamed)
            m_document.selectIds(ids);
    }

    Document& m_document;
    LevelEdit m_edit;
    QString m_mergeKey;
    /// Null if the step leaves the replays alone.
    std::shared_ptr<ReplayEdit> m_replays;
    /// As it was last performed.
    std::optional<IdChange> m_renamed;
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

const Instances& Document::instances() const
{
    m_instances.update(inTransaction());
    return m_instances;
}

void Document::apply(const QString& text, LevelEdit edit, const QString& mergeKey)
{
    interrupt();
    dropWhatChangesNothing(edit);
    if (!edit.empty() && !m_isSignalling)
        record(text, perform(std::move(edit)), mergeKey);
}

void Document::applyAndSelect(const QString& text, LevelEdit edit)
{
    if (m_isSignalling)
        return;
    interrupt();
    std::vector<std::string> ids = idsPutBy(edit);
    std::ranges::copy_if(patternsPutBy(edit, m_level), std::back_inserter(ids),
                         [&](const std::string& id) { return findPattern(m_level, id) == nullptr; });
    apply(text, std::move(edit));
    selectIds(ids);
}

void Document::applyWithReplays(const QString& text, LevelEdit edit, ReplayEdit replays,
                                std::optional<IdChange> renamed)
{
    interrupt();
    dropWhatChangesNothing(edit);
    if ((edit.empty() && replays.swaps.empty()) || m_isSignalling)
        return;
    LevelEdit inverse = perform(std::move(edit), renamed);
    recordWithReplays(text, std::move(inverse), std::move(replays), std::move(renamed));
}

void Document::interrupt()
{
    if (m_isSignalling)
        return;
    if (m_transaction != nullptr)
        m_transaction->rollBack();
    emit interrupted();
}

LevelEdit Document::perform(LevelEdit edit, const std::optional<IdChange>& renamed)
{
    const QScopedValueRollback signalling{m_isSignalling, true};
    const bool renamesSelected = renamed && (isSelected(rowOf(renamed->from)) ||
                                             std::ranges::binary_search(m_selectedPatterns, renamed->from));
    const std::size_t oldCount = m_level.entities().size();
    const std::vector<Row> removedRows = sortedRowsOf(m_level, edit.remove);
    const std::vector<std::string> putIds = idsPutBy(edit);
    Change change{
        .removed = edit.remove, .properties = edit.properties.has_value(), .resized = resizes(edit, m_level)};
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
    if (change.properties)
        deselected += std::erase_if(
            m_selectedPatterns, [&](const std::string& id) { return findPattern(m_level, id) == nullptr; });
    if (renamed)
        carryMarks(*renamed, renamesSelected);
    m_places.follow(m_level, change);
    m_instances.follow(change, inverse);

    emit changed(change);
    if (deselected > 0)
        emit selectionChanged();
    return inverse;
}

void Document::record(const QString& text, LevelEdit inverse, const QString& mergeKey)
{
    m_history.push(new Step{*this, text, std::move(inverse), mergeKey});
}

void Document::recordWithReplays(const QString& text, LevelEdit inverse, ReplayEdit replays,
                                 std::optional<IdChange> renamed)
{
    auto shared = std::make_shared<ReplayEdit>(std::move(replays));
    carryReplays(shared, false, inverse);
    m_history.push(new Step{*this, text, std::move(inverse), std::move(shared), std::move(renamed)});
}

void Document::carryReplays(const std::shared_ptr<ReplayEdit>& replays, bool undoing,
                            const LevelEdit& inverse)
{
    if (m_replays == nullptr)
        return;
    Level left = m_level;
    applyEdit(left, inverse);
    m_replays->follow({replays, undoing, left, m_level});
}

void Document::signalSelection()
{
    const QScopedValueRollback signalling{m_isSignalling, true};
    emit selectionChanged();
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
