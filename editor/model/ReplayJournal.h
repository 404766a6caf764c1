#pragma once

#include "editor/model/ReplayEdit.h"
#include "shared/level/LevelEdit.h"

namespace weaver {

/// One passage through an undo step that changes replays, in either direction.
class StepCrossing {
public:
    /// `from` is the level that is left, and `to` the one that is reached. Both must outlive it.
    StepCrossing(std::shared_ptr<ReplayEdit> edit, bool undoing, const Level& from, const Level& to);

    /// The replay as it is on the far side. One that is not on the shelf has no name.
    std::shared_ptr<const Replay> carry(const QString& name, const std::shared_ptr<const Replay>& replay);

private:
    friend class ReplayJournal;

    std::shared_ptr<ReplayEdit> m_edit;
    bool m_undoing;
    const Level& m_from;
    const Level& m_to;
    /// Null until a follower needs them.
    std::shared_ptr<const World> m_fromWorld;
    std::shared_ptr<const World> m_toWorld;
};

/// The steps that have changed replays since the level was last read or saved. The files on disk belong to
/// the level before all of them, and the shelf to the level after.
class ReplayJournal {
public:
    bool empty() const { return m_entries.empty(); }
    /// A crossing that reverses the last one takes that away.
    void add(const StepCrossing& crossing);

    /// Brings a replay of the saved level to the edited one.
    std::shared_ptr<const Replay> advance(const QString& name, std::shared_ptr<const Replay> replay) const;
    /// The reverse.
    std::shared_ptr<const Replay> rewind(const QString& name, std::shared_ptr<const Replay> replay) const;

private:
    struct Entry {
        std::shared_ptr<ReplayEdit> edit;
        bool undoing = false;
        /// From the level that it reached to the one that it left.
        LevelEdit back;
        /// From there to the level that the entry before it reached.
        LevelEdit toEarlier;
    };

    std::vector<Entry> m_entries;
    /// The level that the last entry reached. The others are kept as differences, to save memory.
    Level m_newest;
};

} // namespace weaver
