#pragma once

#include "editor/model/Change.h"
#include "shared/level/Level.h"

#include <map>
#include <span>

namespace weaver {

/// A channel or a lock: the field that ties entities together, and its value.
using LinkName = std::pair<Field, std::string>;

/// None for a type that takes no link, and for an entity whose channel is empty.
std::optional<LinkName> linkNameOf(const Entity& entity);

/// Which sources open which targets, in one state of a level.
class LinkIndex {
public:
    struct Ends {
        std::vector<Row> sources;
        std::vector<Row> targets;
    };

    explicit LinkIndex(const Level& level);

    const std::map<LinkName, Ends>& all() const { return m_links; }
    /// The targets of a source, or the sources of a target.
    std::span<const Row> partnersOf(const Entity& entity) const;

private:
    std::map<LinkName, Ends> m_links;
};

} // namespace weaver
