#include "shared/level/PatternPlan.h"

#include "shared/level/PatternCatalogue.h"
#include "shared/level/PatternInstances.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace weaver {
namespace {

struct PlanEntry {
    int stage = 0;
    /// How many mirrors deep it is.
    int depth = 0;
    std::uint64_t textBytes = 0;
    std::size_t sourcesAwaited = 0;
    std::vector<std::size_t> mirrors;
};

/// Far past every limit, and far from overflow. Mirrors of mirrors double at each step.
std::uint64_t saturated(std::uint64_t amount)
{
    return std::min(amount, std::uint64_t{1} << 30U);
}

std::uint64_t textBytesOf(const Entity& entity)
{
    std::uint64_t bytes = entity.id.size();
    for (const StatedField& stated : entity.stated)
        if (const auto* text = std::get_if<std::string>(&stated.value))
            bytes += text->size();
    return bytes;
}

std::uint64_t countAskedBy(const Pattern& pattern)
{
    const std::int64_t count =
        pattern.kind == PatternKind::Grid ? std::int64_t{pattern.columns} * pattern.rows : pattern.count;
    return saturated(static_cast<std::uint64_t>(std::max<std::int64_t>(count, 0)));
}

} // namespace

PatternPlan::PatternPlan(std::span<const Pattern> patterns, std::span<const Entity> entities,
                         std::size_t unread)
    : wanted(patterns.size())
{
    for (std::size_t index = 0; index < patterns.size(); ++index)
        indexOfId.emplace(patterns[index].id, index);

    std::vector<PlanEntry> entries(patterns.size());
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        const Pattern& pattern = patterns[index];
        PlanEntry& entry = entries[index];
        if (pattern.kind != PatternKind::Mirror) {
            wanted[index] = countAskedBy(pattern);
            for (const Entity& item : pattern.items)
                entry.textBytes = std::max(entry.textBytes, saturated(textBytesOf(item) * wanted[index]));
            if (specOf(pattern.kind).random)
                entry.stage = std::ranges::any_of(pattern.items, isGround, &Entity::type) ? 1 : 2;
        }
        for (const std::string_view id : std::set<std::string_view>{pattern.of.begin(), pattern.of.end()}) {
            if (const Entity* source = entityWithId(entities, id)) {
                wanted[index] += specOf(source->type).isActor ? 0 : 1;
                entry.textBytes += textBytesOf(*source);
            } else if (const auto found = indexOfId.find(id); found != indexOfId.end()) {
                entries[found->second].mirrors.push_back(index);
                ++entry.sourcesAwaited;
            }
        }
        if (entry.sourcesAwaited == 0)
            order.push_back(index);
    }

    // A mirror joins the list once all its sources have.
    for (std::size_t next = 0; next < order.size(); ++next) {
        const std::size_t index = order[next];
        PlanEntry& source = entries[index];
        if (patterns[index].kind == PatternKind::Mirror)
            ++source.depth;
        source.textBytes =
            saturated(source.textBytes + instancePrefixOf(patterns[index], entities).size() * wanted[index]);
        for (const std::size_t mirror : source.mirrors) {
            PlanEntry& entry = entries[mirror];
            wanted[mirror] = saturated(wanted[mirror] + wanted[index]);
            entry.textBytes += source.textBytes;
            entry.stage = std::max(entry.stage, source.stage);
            entry.depth = std::max(entry.depth, source.depth);
            if (--entry.sourcesAwaited == 0)
                order.push_back(mirror);
        }
    }
    std::ranges::sort(order, {}, [&](std::size_t index) {
        return std::tie(entries[index].stage, entries[index].depth, patterns[index].id);
    });

    std::uint64_t total = entities.size() + unread;
    std::uint64_t textBytes = 0;
    for (std::size_t next = 0; next < order.size(); ++next) {
        total += wanted[order[next]];
        textBytes += entries[order[next]].textBytes;
        if (total > kMostEntities || textBytes > kMostInstanceMegabytes << 20U) {
            pastLimit = order[next];
            tooMuchText = total <= kMostEntities;
            order.resize(next);
        }
    }
}

} // namespace weaver
