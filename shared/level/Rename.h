#pragma once

#include "shared/core/Result.h"
#include "shared/level/LevelEdit.h"

#include <map>
#include <set>

// Renaming a piece, a pattern or a room, with every reference that the level holds. Stored replays follow
// through shared/sim/ReplayRename.h.

namespace weaver {

/// What each id becomes when one entity or pattern is renamed. The ids of instances change too: those of the
/// pattern, and those that mirrors make of it.
class IdMap {
public:
    /// The level is as it was written, before the rename.
    IdMap(const Level& level, std::string from, std::string to);

    const std::string& from() const { return m_from.id; }
    const std::string& to() const { return m_to.id; }
    /// The map that undoes it.
    IdMap reversed() const;

    std::string operator()(std::string_view id) const;
    /// Changes every id in it.
    void apply(Snapshot& snapshot) const;
    /// Keeps a comment on a snapshot's entry for the renamed piece with that entry.
    void apply(std::vector<Comment>& comments) const;

private:
    /// What the level is like before the rename, or after.
    struct Side {
        std::string id;
        /// The ids of its own entities that look like an instance's.
        std::set<std::string, std::less<>> marked;
        /// What the ids of each pattern's instances begin with, by the pattern's id.
        std::map<std::string, std::string, std::less<>> prefixes;
        std::set<std::string, std::less<>> mirrors;
    };

    Side m_from;
    Side m_to;
    bool m_isActor = false;
};

struct Renaming {
    /// Empty if the name stays the same.
    LevelEdit edit;
    IdMap ids;
};

/// Gives the entity or pattern with the id `from` another. Rooms, waivers and mirrors follow. It refuses a
/// name that is empty, taken, reserved for a room's ends, or more than one line.
Result<Renaming> renamePiece(const Level& level, const std::string& from, const std::string& to);

/// The same for the room at that index. Waivers follow.
Result<LevelEdit> renameRoom(const Level& level, std::size_t index, const std::string& to);

/// What the designer should be told of a rename of that level, a sentence each: that it moves the instances
/// of random patterns, or that the name looks like a generated id and so will not appear in messages.
std::vector<std::string> notesOnRenaming(const Level& level, const Renaming& renaming);

} // namespace weaver
