#include "editor/tools/PatternEdits.h"

#include "editor/tools/Arrange.h"
#include "editor/tools/Placement.h"
#include "shared/format/PatternJson.h"
#include "shared/level/BreakUp.h"
#include "shared/level/Limits.h"
#include "shared/level/PatternCatalogue.h"

#include <QRandomGenerator>

#include <cmath>

namespace weaver {
namespace {

std::vector<Pattern>& patternsOf(LevelEdit& edit, const Level& level)
{
    if (!edit.properties)
        edit.properties = level.properties();
    return edit.properties->patterns;
}

/// Calls `change` on each of its places in the level.
template <class Change>
void changePlaces(Pattern& pattern, Change change)
{
    change(pattern.origin);
    if (pattern.kind == PatternKind::Line)
        change(pattern.to);
    for (Exclusion& circle : pattern.exclude)
        change(circle.centre);
}

} // namespace

Pattern freshPattern(PatternKind kind)
{
    Pattern pattern{.kind = kind, .items = {Entity{.type = EntityType::Shard}}, .origin = {0.5, 0.5}};
    switch (kind) {
    case PatternKind::Ring:
        pattern.count = 8;
        pattern.radius = {0, 3};
        break;
    case PatternKind::Grid:
        pattern.columns = 4;
        pattern.rows = 3;
        pattern.spacing = {2, 2};
        break;
    case PatternKind::Line:
        pattern.count = 5;
        pattern.to = {8.5, 0.5};
        break;
    case PatternKind::Scatter:
        pattern.count = 12;
        pattern.radius = {0, 6};
        pattern.minSpacing = 1.5;
        break;
    case PatternKind::Cluster:
        pattern.count = 7;
        pattern.spread = 3;
        pattern.minSpacing = 1.25;
        break;
    case PatternKind::Mirror:
        pattern.items.clear();
        break;
    }
    return pattern;
}

std::string newPatternId(const Level& level, PatternKind kind)
{
    for (;;) {
        std::string id = level.newId(EntityType::Shard);
        id.replace(0, id.find('-'), specOf(kind).name);
        if (level.find(id) == nullptr && findPattern(level, id) == nullptr)
            return id;
    }
}

Pattern legalPattern(Pattern pattern)
{
    for (const PatternOption& option : specOf(pattern.kind).options)
        option.set(pattern, legalValue(option.spec, option.get(pattern)));
    for (Exclusion& circle : pattern.exclude) {
        const TileRect place = legalRect({pointOf(circle.centre), QSizeF{1, 1}});
        circle = {{place.x, place.y}, tidy(std::clamp<double>(circle.radius, 0, kMostTilesPerSide))};
    }
    return pattern;
}

Pattern movedPattern(Pattern pattern, QPointF by)
{
    changePlaces(pattern, [&](Pair& place) { place = pairOf(pointOf(place) + by); });
    return legalPattern(std::move(pattern));
}

Pattern flippedPattern(Pattern pattern, Qt::Orientation orientation, QPointF middle)
{
    const bool sideways = orientation == Qt::Horizontal;
    double Pair::* const along = sideways ? &Pair::first : &Pair::second;
    changePlaces(pattern, [&](Pair& place) { place.*along = 2 * (pairOf(middle).*along) - place.*along; });
    if (pattern.kind == PatternKind::Ring)
        pattern.angle = std::remainder((sideways ? 180 : 0) - pattern.angle, 360);
    if (pattern.kind == PatternKind::Grid)
        pattern.origin.*along -= ((sideways ? pattern.columns : pattern.rows) - 1) * (pattern.spacing.*along);
    for (Entity& item : pattern.items)
        item.stated = flipped({item}, orientation).put.front().stated;
    return legalPattern(std::move(pattern));
}

Pattern rerolled(Pattern pattern)
{
    constexpr std::uint32_t kSeeds = 100'000;
    if (specOf(pattern.kind).random)
        pattern.seed = (pattern.seed % kSeeds + QRandomGenerator::global()->bounded(1U, kSeeds)) % kSeeds;
    return pattern;
}

Pattern withExclusion(Pattern pattern)
{
    if (!specOf(pattern.kind).random || pattern.exclude.size() >= kMostExclusions)
        return pattern;
    // Each new one is in another quarter, clear of the pattern's own handles.
    constexpr std::array kQuarters{QPointF{1, -1}, QPointF{-1, 1}, QPointF{-1, -1}, QPointF{1, 1}};
    const double reach = pattern.kind == PatternKind::Cluster ? pattern.spread : pattern.radius.second;
    const double step = std::max(1.0, std::round(reach / 3));
    const QPointF centre =
        pointOf(pattern.origin) + step * kQuarters[pattern.exclude.size() % kQuarters.size()];
    pattern.exclude.push_back({pairOf(centre), step});
    return legalPattern(std::move(pattern));
}

LevelEdit withPatterns(LevelEdit edit, const Level& level, std::vector<Pattern> patterns)
{
    for (Pattern& pattern : patterns) {
        std::vector<Pattern>& all = patternsOf(edit, level);
        if (const auto old = std::ranges::find(all, pattern.id, &Pattern::id); old != all.end()) {
            *old = std::move(pattern);
            continue;
        }
        // By id rather than last, so that patterns added on two branches merge.
        const auto place = std::ranges::find_if(all, [&](const Pattern& one) { return one.id > pattern.id; });
        all.insert(place, std::move(pattern));
    }
    return edit;
}

LevelEdit withoutPatterns(LevelEdit edit, const Level& level, std::vector<std::string> ids)
{
    if (level.properties().patterns.empty())
        return edit;
    std::vector<Pattern>& all = patternsOf(edit, level);
    ids.insert(ids.end(), edit.remove.begin(), edit.remove.end());
    while (!ids.empty()) {
        const std::unordered_set<std::string> gone{ids.begin(), ids.end()};
        ids.clear();
        std::erase_if(all, [&](const Pattern& pattern) { return gone.contains(pattern.id); });
        for (Pattern& pattern : all)
            if (std::erase_if(pattern.of, [&](const std::string& id) { return gone.contains(id); }) > 0 &&
                pattern.of.empty())
                ids.push_back(pattern.id);
    }
    return edit;
}

LevelEdit brokenUp(const Document& document, std::span<const Pattern> patterns)
{
    LevelEdit edit{.properties = document.level().properties()};
    for (const Pattern& pattern : patterns)
        breakUp(edit, pattern, document.instances().of(pattern.id).entities);
    return edit;
}

LevelEdit repeatedAs(const Level& level, std::vector<Entity> entities, PatternKind kind)
{
    constexpr std::size_t kMostChoices = 12;
    const QRectF first = rectOf(entities.front());
    Pattern pattern = freshPattern(kind);
    pattern.id = newPatternId(level, kind);
    if (kind == PatternKind::Grid)
        pattern.spacing = {std::ceil(first.width()) + 1, std::ceil(first.height()) + 1};
    if (kind == PatternKind::Line)
        pattern.to.first = pattern.origin.first + (pattern.count - 1) * (std::ceil(first.width()) + 1);

    LevelEdit edit;
    pattern.items.clear();
    for (Entity& entity : std::span{entities}.first(specOf(kind).random ? entities.size() : 1)) {
        const std::string id = std::exchange(entity.id, {});
        if (pattern.outlineGroup.empty())
            pattern.outlineGroup = entity.text(Field::OutlineGroup);
        entity.unset(Field::OutlineGroup);
        entity.rect.x = 0;
        entity.rect.y = 0;
        if (std::ranges::find(pattern.items, entity) == pattern.items.end()) {
            if (pattern.items.size() == kMostChoices)
                continue;
            pattern.items.push_back(entity);
        }
        edit.remove.push_back(id);
    }
    const QPointF shift = first.center() - pointOf(pattern.origin);
    return withPatterns(withoutPatterns(std::move(edit), level, {}), level,
                        {movedPattern(std::move(pattern), shift)});
}

std::string obstacleTo(const Level& level, const LevelEdit& edit)
{
    return edit.properties ? faultOfPatterns(edit.properties->patterns, level.entities()) : "";
}

} // namespace weaver
