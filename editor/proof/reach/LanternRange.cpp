#include "editor/proof/reach/LanternRange.h"

#include "shared/sim/Cover.h"

#include <algorithm>

namespace weaver::proof {

LanternRanges::Range LanternRanges::of(const Piece& lantern, Budget& budget)
{
    const Box& home = lantern.box;
    if (const auto known = m_walks.lower_bound({home.bottom, home.right}); known != m_walks.end())
        if (auto& [range, floor] = known->second; floor.united(home) == floor) {
            ++range.sharers;
            return range;
        }

    Walk walk = walkFrom(home, true, budget);
    if (walk.first.mayBeEnclosed)
        walk = walkFrom(home, false, budget);
    m_walks.insert({{home.bottom, walk.second.right}, walk});
    return walk.first;
}

bool LanternRanges::isAlwaysSolid(const Piece& piece) const
{
    return !piece.has(kChanges) && (piece.realms & m_realms) == m_realms;
}

bool LanternRanges::mayBeEnclosedIn(const Box& area, const Box& home) const
{
    bool found = false;
    forEachInBothWorlds(m_world, area, trait::kSolid, [&](const Piece& piece) {
        found = found || coverOf(piece, m_world.paths()).overlaps(isAlwaysSolid(piece) ? home : area);
    });
    return found;
}

LanternRanges::Walk LanternRanges::walkFrom(const Box& home, bool stopsAtWalls, Budget& budget) const
{
    constexpr Unit kStride = 8 * kUnitsPerTile;
    Box floor = home;
    Box walls{std::numeric_limits<Unit>::min(), home.top, std::numeric_limits<Unit>::max(), home.bottom};
    std::vector<Box> enclosers;
    const auto lookAt = [&](Unit left, Unit right) {
        const Box near{left, home.top, right, home.bottom + 1};
        forEachInBothWorlds(m_world, near, trait::kSolid | trait::kLedge, [&](const Piece& piece) {
            const Box box = coverOf(piece, m_world.paths());
            budget.spend(1);
            if (!box.overlaps(near))
                return;
            floor = floor.united({box.left, home.top, box.right, home.bottom});
            if (!stopsAtWalls || !piece.has(trait::kSolid) || !box.sharesRows(home))
                return;
            if (!isAlwaysSolid(piece) || box.overlaps(home))
                enclosers.push_back(box);
            else if (box.left >= home.right)
                walls.right = std::min(walls.right, box.left);
            else
                walls.left = std::max(walls.left, box.right);
        });
    };
    const auto rangeSoFar = [&] {
        return intersection({floor.left - home.width(), home.top, floor.right + home.width(), home.bottom},
                            walls);
    };

    // A stride at a time, so that a wall ends the walk before the rest of a long floor is looked at.
    for (Unit left = home.left, right = home.left; budget.spend(1);) {
        if (const Box range = rangeSoFar(); right < range.right) {
            const Unit from = std::exchange(right, std::min(range.right, right + kStride));
            lookAt(from, right);
        } else if (left > range.left) {
            const Unit to = std::exchange(left, std::max(range.left, left - kStride));
            lookAt(left, to);
        } else {
            break;
        }
    }
    const Box range = rangeSoFar();
    const auto isInRange = [&](const Box& box) { return box.overlaps(range); };
    return {{range, !stopsAtWalls || std::ranges::any_of(enclosers, isInRange)}, intersection(floor, walls)};
}

} // namespace weaver::proof
