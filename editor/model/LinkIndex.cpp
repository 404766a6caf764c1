#include "editor/model/LinkIndex.h"

namespace weaver {

std::optional<LinkName> linkNameOf(const Entity& entity)
{
    const TypeSpec& spec = specOf(entity.type);
    if (spec.linkRole == LinkRole::None || entity.text(spec.linkField).empty())
        return std::nullopt;
    return LinkName{spec.linkField, entity.text(spec.linkField)};
}

LinkIndex::LinkIndex(const Level& level)
{
    const std::span<const Entity> entities = level.entities();
    for (Row row = 0; row < entities.size(); ++row) {
        if (const auto name = linkNameOf(entities[row])) {
            Ends& ends = m_links[*name];
            const bool source = specOf(entities[row].type).linkRole == LinkRole::Source;
            (source ? ends.sources : ends.targets).push_back(row);
        }
    }
}

std::span<const Row> LinkIndex::partnersOf(const Entity& entity) const
{
    const auto name = linkNameOf(entity);
    const auto found = name ? m_links.find(*name) : m_links.end();
    if (found == m_links.end())
        return {};
    return specOf(entity.type).linkRole == LinkRole::Source ? found->second.targets : found->second.sources;
}

} // namespace weaver
