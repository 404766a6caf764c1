#pragma once

#include "editor/model/Document.h"

#include <set>

namespace weaver {

/// Whether one is a source and the other a target of the same kind of link.
bool canLink(const Entity& one, const Entity& other);

/// Ties the two together. `from` joins the channel of `to` if that has one; if neither has, they get a new
/// one. They must be able to link.
LevelEdit linked(const Document& document, Entity from, Entity to);

/// Takes each entity off its channel, or back to the usual lock.
LevelEdit unlinked(std::vector<Entity> entities);

/// Hands out the names a, b, ... z, aa, ab, ... less those that the level uses.
class FreshNames {
public:
    explicit FreshNames(const Document& document);

    void avoid(const std::string& name) { m_taken.insert(name); }
    std::string next();

private:
    std::set<std::string> m_taken;
    std::size_t m_count = 0;
};

} // namespace weaver
