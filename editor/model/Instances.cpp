#include "editor/model/Instances.h"

#include "shared/level/PatternCatalogue.h"
#include "shared/level/PatternGround.h"
#include "shared/level/PatternPlan.h"

#include <unordered_set>

namespace weaver {
namespace {

/// So many instances are made again at each move of the mouse. The rest wait for the release.
constexpr std::size_t kMostLiveInstances = 2000;

void addGround(std::optional<Box>& area, const Entity& entity)
{
    if (isGround(entity.type))
        area = entity.rect.box().united(area.value_or(entity.rect.box()));
}

bool namesAny(const Pattern& mirror, const std::unordered_set<std::string_view>& ids)
{
    return !ids.empty() &&
           std::ranges::any_of(mirror.of, [&](const std::string& id) { return ids.contains(id); });
}

void measure(PatternYield& yield)
{
    yield.extents.clear();
    for (const Entity& entity : yield.entities) {
        const bool first = yield.extents.empty();
        const Box& extent = yield.extents.emplace_back(extentOf(entity));
        yield.extent = first ? extent : yield.extent.united(extent);
        yield.bounds = first ? entity.rect.box() : yield.bounds.united(entity.rect.box());
    }
}

} // namespace

void Instances::follow(const Change& change, const LevelEdit& inverse)
{
    m_outdated = m_outdated || change.properties || change.reordered || change.fields;
    if (m_entries.empty())
        return;

    std::unordered_set<std::string_view> ids;
    std::optional<Box> ground;
    for (const Entity& old : inverse.put) {
        ids.insert(old.id);
        addGround(ground, old);
    }
    for (const Row row : change.touched) {
        ids.insert(m_level.entities()[row].id);
        addGround(ground, m_level.entities()[row]);
    }
    if (ground)
        noteGround(*ground);
    for (auto& [id, entry] : m_entries)
        entry.changed = entry.changed || change.resized || namesAny(entry.pattern, ids);
    // An entity whose id looks like an instance's changes the ids of that pattern's instances.
    for (const std::string_view id : ids)
        if (const auto found = m_entries.find(id.substr(0, id.find('#'))); found != m_entries.end())
            found->second.changed = true;
    m_outdated = m_outdated || std::ranges::any_of(m_entries, [](const auto& named) {
                     return named.second.changed || named.second.groundChanged;
                 });
}

void Instances::noteGround(const Box& area)
{
    for (auto& [id, entry] : m_entries)
        if (specOf(entry.pattern.kind).random &&
            groundAreaOf(entry.pattern, m_level.properties().bounds()).overlaps(area))
            entry.groundChanged = true;
}

void Instances::update(bool hurried)
{
    if (!m_outdated && (hurried || !m_anyProvisional))
        return;
    m_outdated = false;
    m_anyProvisional = false;
    const std::vector<Pattern>& patterns = m_level.properties().patterns;
    const PatternPlan plan{patterns, m_level.entities()};
    std::vector<std::string> order;
    order.reserve(plan.order.size());
    for (const std::size_t index : plan.order)
        order.push_back(patterns[index].id);

    std::unordered_set<std::string_view> remade;
    const std::vector<std::string> oldOrder = std::exchange(m_order, std::move(order));
    if (oldOrder != m_order) {
        const std::unordered_set<std::string_view> planned{m_order.begin(), m_order.end()};
        for (const std::string& id : oldOrder)
            if (!planned.contains(id))
                remade.insert(id);
        std::erase_if(m_entries, [&](const auto& named) { return !planned.contains(named.first); });
        // Which ground comes before a random pattern may be different now.
        for (auto& [id, entry] : m_entries)
            entry.groundChanged = specOf(entry.pattern.kind).random;
    }

    GroundIndex earlier{m_level.properties()};
    PatternContext context = contextWith(earlier);
    context.most = hurried ? kMostLiveInstances : kMostEntities;
    std::optional<Box> movedGround;
    for (const std::size_t index : plan.order) {
        const Pattern& pattern = patterns[index];
        Entry& entry = m_entries[pattern.id];
        PatternYield& yield = entry.yield;
        if (entry.pattern != pattern) {
            entry.pattern = pattern;
            entry.changed = true;
        }
        entry.changed = entry.changed || namesAny(pattern, remade) || (yield.provisional && !hurried);
        entry.groundChanged =
            entry.groundChanged || (movedGround && specOf(pattern.kind).random &&
                                    groundAreaOf(pattern, context.bounds).overlaps(*movedGround));
        yield.wanted = plan.wanted[index];
        const bool tooLarge = yield.wanted > context.most;
        if (entry.changed || entry.groundChanged)
            yield.provisional = tooLarge;
        if (entry.changed || (entry.groundChanged && !tooLarge)) {
            std::vector<Entity> old = std::exchange(yield.entities, instancesOf(pattern, context));
            if (old != yield.entities) {
                measure(yield);
                remade.insert(pattern.id);
                for (const std::vector<Entity>* entities : {&old, &yield.entities})
                    for (const Entity& entity : *entities)
                        addGround(movedGround, entity);
            }
        }
        entry.changed = false;
        entry.groundChanged = false;
        m_anyProvisional = m_anyProvisional || yield.provisional;
        earlier.add(yield.entities);
    }
}

const PatternYield& Instances::of(std::string_view patternId) const
{
    static const PatternYield nothing;
    const auto found = m_entries.find(patternId);
    return found != m_entries.end() ? found->second.yield : nothing;
}

std::uint64_t Instances::wanted() const
{
    std::uint64_t total = 0;
    for (const auto& [id, entry] : m_entries)
        total += entry.yield.wanted;
    return total;
}

std::vector<Entity> Instances::preview(const Pattern& pattern) const
{
    GroundIndex none{LevelProperties{}};
    PatternContext context = contextWith(none);
    context.most = kMostLiveInstances;
    return instancesOf(pattern, context);
}

PatternContext Instances::contextWith(GroundIndex& earlier) const
{
    return {.entities = m_level.entities(),
            .bounds = m_level.properties().bounds(),
            .forEachGroundIn =
                [this, &earlier](const Box& area, const EntityVisitor& visit) {
                    m_places.forEachIn(area, [&](Row row) { visit(m_level.entities()[row]); });
                    earlier.forEachIn(area, visit);
                },
            .instancesOfPattern = [this](std::string_view id) { return std::span{of(id).entities}; }};
}

} // namespace weaver
