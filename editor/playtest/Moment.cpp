#include "editor/playtest/Moment.h"

#include "editor/playtest/Tile.h"
#include "shared/core/StableSort.h"

#include <algorithm>
#include <functional>
#include <map>

namespace weaver::playtest {
namespace {

/// How many tiles a spot reaches each way from its busiest one.
constexpr int kSpotReach = 2;

Spot spotOf(std::vector<Moment> moments)
{
    std::ranges::sort(moments, {}, [](const Moment& moment) { return std::pair{moment.run, moment.tick}; });
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::size_t runs = 0;
    for (const Moment* last = nullptr; const Moment& moment : moments) {
        x += moment.place.x;
        y += moment.place.y;
        runs += last == nullptr || last->run != moment.run ? 1 : 0;
        last = &moment;
    }
    const Point middle{static_cast<Unit>(x / std::ssize(moments)),
                       static_cast<Unit>(y / std::ssize(moments))};
    const Moment central = std::ranges::min(
        moments, {}, [&](const Moment& moment) { return lengthSquared(moment.place - middle); });
    return {central.kind, central.place, std::move(moments), runs};
}

} // namespace

std::vector<Spot> gatherSpots(std::span<const Moment> moments)
{
    using Key = std::pair<MomentKind, Tile>;
    std::map<Key, std::vector<Moment>> byTile;
    for (const Moment& moment : moments)
        byTile[{moment.kind, tileAt(moment.place)}].push_back(moment);
    std::vector<std::pair<std::size_t, Key>> busiest;
    busiest.reserve(byTile.size());
    for (const auto& [key, here] : byTile)
        busiest.emplace_back(here.size(), key);
    stableSort(busiest, std::greater{}, &std::pair<std::size_t, Key>::first);

    std::vector<Spot> spots;
    for (const auto& [count, key] : busiest) {
        if (!byTile.contains(key))
            continue;
        const auto& [kind, centre] = key;
        std::vector<Moment> near;
        for (int x = centre.x - kSpotReach; x <= centre.x + kSpotReach; ++x)
            for (int y = centre.y - kSpotReach; y <= centre.y + kSpotReach; ++y)
                if (const auto taken = byTile.extract({kind, {x, y}}))
                    near.insert(near.end(), taken.mapped().begin(), taken.mapped().end());
        spots.push_back(spotOf(std::move(near)));
    }
    stableSort(spots, std::greater{},
               [](const Spot& spot) { return std::pair{spot.runs, spot.moments.size()}; });
    return spots;
}

} // namespace weaver::playtest
