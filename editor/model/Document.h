#pragma once

#include "editor/model/Instances.h"
#include "editor/model/LinkIndex.h"
#include "editor/model/PlaceIndex.h"
#include "shared/format/Clipping.h"
#include "shared/level/LevelEdit.h"
#include "shared/level/Patterns.h"

#include <QObject>
#include <QUndoStack>

#include <unordered_set>

namespace weaver {

class ReplayShelf;
class Transaction;
struct ReplayEdit;

/// A piece or a pattern whose id an edit changes.
struct IdChange {
    std::string from;
    std::string to;
};

/// What the outline can do to an entity without changing the level.
enum class Mark : std::uint8_t { Hidden, Locked };

/// A level that is being edited, with its undo history and its selection. It knows nothing of files.
///
/// It takes no edit while it signals a change to the level or the selection. Such an edit is a side effect of
/// the window following the change, as when a half-typed field is hidden or the canvas is resized in a drag.
/// It was made for another state, and would reach the history before the change that caused it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Level level);
    ~Document() override;

    /// With whatever an unfinished gesture has done to it.
    const Level& level() const { return m_level; }
    const Entity& entity(Row row) const { return m_level.entities()[row]; }
    /// kNoRow if there is no entity of that id.
    Row rowOf(std::string_view id) const;
    /// Whether any entity is of that type.
    bool holds(EntityType type) const;
    /// A copy of the level without what an unfinished gesture has done.
    Level committedLevel() const;

    const PlaceIndex& places() const { return m_places; }
    const LinkIndex& links() const;
    /// What its patterns make. Good until the next edit.
    const Instances& instances() const;

    /// Makes the edit as one undo step. One that changes nothing makes no step. Steps in a row that have the
    /// same `mergeKey`, unless it is empty, become one: a held arrow key, or typing in a field.
    void apply(const QString& text, LevelEdit edit, const QString& mergeKey = {});
    /// The same, and then selects what the edit put, and the patterns that it added.
    void applyAndSelect(const QString& text, LevelEdit edit);
    /// Makes the edit, and changes the stored replays with it, as one undo step. The replays' files change
    /// when the level is saved. With an empty edit there is a step only if `replays` has swaps. What is
    /// `renamed` keeps its marks and stays selected.
    void applyWithReplays(const QString& text, LevelEdit edit, ReplayEdit replays,
                          std::optional<IdChange> renamed = std::nullopt);
    /// The replays that such steps change, or null. The shelf must live as long as steps are made or undone.
    const ReplayShelf* replays() const { return m_replays; }
    void setReplays(ReplayShelf& shelf) { m_replays = &shelf; }
    QUndoStack& history() { return m_history; }
    const QUndoStack& history() const { return m_history; }

    bool inTransaction() const { return m_transaction != nullptr; }
    /// Rolls back an unfinished gesture. Every other kind of change does this first.
    void interrupt();

    /// In rising order.
    std::span<const Row> selection() const { return m_selection; }
    bool isSelected(Row row) const { return std::ranges::binary_search(m_selection, row); }
    /// The ids of the selected patterns, in rising order.
    std::span<const std::string> selectedPatterns() const { return m_selectedPatterns; }
    bool isSelected(const Pattern& pattern) const;
    /// Entities and patterns together.
    std::size_t selectionSize() const { return m_selection.size() + m_selectedPatterns.size(); }
    /// In any order.
    void select(std::vector<Row> rows, std::vector<std::string> patterns = {});
    /// The id of an instance selects its pattern.
    void selectIds(std::span<const std::string> ids);
    std::vector<Entity> selectedEntities() const;
    Clipping selected() const;

    /// The room whose area has handles while no piece is selected, by its place in the list. Every `select`
    /// drops it.
    std::optional<std::size_t> selectedRoom() const;
    /// It leaves the selected pieces as they are.
    void selectRoom(std::size_t index);

    /// `id` is an entity's or a pattern's.
    bool has(Mark mark, const std::string& id) const;
    bool has(Mark mark, const Entity& entity) const { return has(mark, entity.id); }
    bool anyHas(Mark mark) const { return !m_marked[static_cast<std::size_t>(mark)].empty(); }
    void setMark(Mark mark, std::span<const Row> rows, bool on, std::span<const std::string> patterns = {});
    void clearMarks();

signals:
    /// After every change to the level, each step of a gesture included.
    void changed(const weaver::Change& change);

    /// Whoever holds a gesture must drop it now.
    void interrupted();
    void selectionChanged();
    void marksChanged();

private:
    friend class Transaction;
    class Step;

    /// The one place where the level changes. Returns the edit that undoes it.
    LevelEdit perform(LevelEdit edit, const std::optional<IdChange>& renamed = std::nullopt);
    /// Enters an edit that has been performed into the history, by its inverse.
    void record(const QString& text, LevelEdit inverse, const QString& mergeKey);
    /// The same, for a step that the replays have yet to follow.
    void recordWithReplays(const QString& text, LevelEdit inverse, ReplayEdit replays,
                           std::optional<IdChange> renamed = std::nullopt);
    /// Takes the replays through a step that has just been performed, and that `inverse` would reverse.
    void carryReplays(const std::shared_ptr<ReplayEdit>& replays, bool undoing, const LevelEdit& inverse);
    /// Moves the marks to the new id, and adds it to the selection if `selected`.
    void carryMarks(const IdChange& renamed, bool selected);
    void dropWhatChangesNothing(LevelEdit& edit) const;
    void signalSelection();

    Level m_level;
    PlaceIndex m_places;
    mutable Instances m_instances{m_level, m_places};
    mutable std::optional<LinkIndex> m_links;
    /// By EntityType; empty until it is asked for.
    mutable std::vector<bool> m_typesHeld;
    QUndoStack m_history;
    Transaction* m_transaction = nullptr;
    bool m_isSignalling = false;
    ReplayShelf* m_replays = nullptr;
    std::vector<Row> m_selection;
    std::vector<std::string> m_selectedPatterns;
    std::optional<std::size_t> m_selectedRoom;
    std::array<std::unordered_set<std::string>, 2> m_marked;
};

} // namespace weaver
