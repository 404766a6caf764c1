#pragma once

#include "shared/core/Random.h"
#include "shared/level/Level.h"
#include "shared/level/PatternCatalogue.h"

namespace weaver::test {

/// A pattern of any kind, with each option at random. A mirror names some of `sources`.
inline Pattern randomPattern(Random& random, std::string id, const std::vector<std::string>& sources)
{
    using enum EntityType;
    const auto tiles = [&](int least, int most) { return random.between(least * 100, most * 100) / 100.0; };
    const PatternSpec& kind = allPatternKinds()[random.next() % allPatternKinds().size()];
    const Pattern any{.count = random.between(0, 20),
                      .origin = {tiles(0, 60), tiles(0, 30)},
                      .radius = {tiles(0, 3), tiles(3, 14)},
                      .angle = tiles(-360, 360),
                      .to = {tiles(0, 60), tiles(0, 30)},
                      .columns = random.between(1, 4),
                      .rows = random.between(1, 4),
                      .spacing = {tiles(0, 5), tiles(0, 5)},
                      .spread = tiles(0, 9),
                      .thinning = tiles(0, 1),
                      .minSpacing = random.oneIn(3) ? 0 : tiles(0, 3),
                      .size = random.oneIn(2) ? Pair{1, 1} : Pair{0.5, tiles(1, 2)},
                      .dropToFloor = random.oneIn(3),
                      .seed = static_cast<std::uint32_t>(random.next()),
                      .axis = random.oneIn(2) ? PatternAxis::Upright : PatternAxis::Level};
    Pattern pattern{.id = std::move(id), .kind = kind.kind};
    for (const PatternOption& option : kind.options)
        option.set(pattern, option.get(any));

    constexpr std::array kTypes{Shard, Shard, Platform, Ledge, Spikes, Lantern};
    for (int count = kind.random || kind.kind == PatternKind::Mirror ? random.between(1, 3) : 1; count > 0;
         --count) {
        if (kind.kind == PatternKind::Mirror)
            pattern.of.push_back(sources[random.next() % sources.size()]);
        else
            pattern.items.push_back(
                {.type = kTypes[random.next() % kTypes.size()], .rect = {0, 0, tiles(1, 3), 1}});
    }
    while (kind.random && random.oneIn(2))
        pattern.exclude.push_back({{tiles(0, 60), tiles(0, 30)}, tiles(1, 8)});
    return pattern;
}

/// A floor, some platforms and six patterns. Mirrors may name each other, in a circle too.
inline Level patternedLevel(std::uint64_t seed)
{
    Random random{seed};
    std::vector<Entity> entities{{"aria", EntityType::Aria, {2, 27}},
                                 {"floor", EntityType::Platform, {0, 28, 60, 2}}};
    std::vector<std::string> ids;
    for (int index = 0; index < 6; ++index) {
        const TileRect rect{random.between(0, 55) * 1.0, random.between(0, 26) * 1.0,
                            random.between(1, 9) * 1.0};
        entities.push_back({"block" + std::to_string(index), EntityType::Platform, rect});
        ids.insert(ids.end(), {entities.back().id, "pattern" + std::to_string(index)});
    }
    LevelProperties properties{.width = 60, .height = 30};
    for (int index = 0; index < 6; ++index)
        properties.patterns.push_back(randomPattern(random, "pattern" + std::to_string(index), ids));
    return {std::move(properties), std::move(entities)};
}

} // namespace weaver::test
